#pragma once

#include "core/base/document.h"

#include <QSet>
#include <QStringList>

namespace ductus {

/// Names a set of documents in terms such as "author:Madison". It holds the documents of all its role, author, group
/// and doc terms, or every document if there are none; genre terms then narrow that to their genres.
using TextSet = QStringList;

enum class SelectBy { Role, Author, Group, Document, Genre };

/// Such as "Reference texts".
QString role_set_label(Role role);

QString selection_term(SelectBy field, const QString& value);
/// The set of all documents in that role.
TextSet whole_role(Role role);
/// Throws an Error for a term of no known form.
std::pair<SelectBy, QString> parse_selection_term(const QString& term);
/// In words, such as "Madison, Jay (mail)".
QString selection_label(const TextSet& selection);

class Selector {
public:
    /// Throws an Error for a term of no known form.
    explicit Selector(const TextSet& selection);

    bool holds(const Document& document) const;
    /// The terms that name this document.
    static TextSet terms_of(const Document& document);

private:
    QSet<QString> sets_;
    QSet<QString> genres_;
};

} // namespace ductus
