#pragma once

#include "core/base/span.h"

#include <QHash>
#include <QStringList>

#include <vector>

namespace ductus {

/// A text in which names have been replaced.
struct RewrittenText {
    struct Change {
        Span before;
        Span after;
    };

    QString text;
    /// In order.
    std::vector<Change> changes;

    /// Where a span of the original now lies. One that touches a replaced name covers all of the pseudonym.
    Span moved(Span span) const;
};

/// Replaces people's names and each part of them, whatever their letter case and accents, and every e-mail address.
class Pseudonyms {
public:
    /// In an identifier, such as a file name, even a short name is found inside a longer word.
    enum class Kind { Prose, Identifier };

    /// Each person's names, the usual one first. A list that repeats an earlier name adds to that person's names.
    explicit Pseudonyms(const std::vector<QStringList>& people);

    RewrittenText rewrite(const QString& text, Kind kind = Kind::Prose) const;
    /// The same, but a text that is just one name gives its pseudonym with no brackets.
    QString hide(const QString& text, Kind kind = Kind::Prose) const;

    /// Each person's pseudonym, followed by their names.
    std::vector<QStringList> key() const;

private:
    class Search;
    struct Name {
        int person = 0;
        int parts = 0;
    };
    struct Part {
        /// Indices into `names_`, ascending.
        std::vector<int> names;
        /// An initial, a number or a particle, which counts only within the whole name.
        bool weak = true;
    };

    void add_name(const QString& name, int person);
    void add_part(const QString& folded, bool weak);

    std::vector<QStringList> people_;
    QHash<QString, int> person_called_;
    std::vector<Name> names_;
    QHash<QString, Part> parts_;
    qsizetype longest_part_ = 0;
};

} // namespace ductus
