#include "core/explore/selection.h"

#include "core/base/error.h"
#include "core/base/first_few.h"

namespace ductus {
namespace {

const QStringList& selection_fields() {
    static const QStringList fields{"role", "author", "group", "doc", "genre"};
    return fields;
}

} // namespace

std::pair<SelectBy, QString> parse_selection_term(const QString& term) {
    const qsizetype field = selection_fields().indexOf(term.section(u':', 0, 0));
    const QString value = term.section(u':', 1);
    if (field < 0 || value.isEmpty())
        throw Error(Tr::tr("\"%1\" names no documents. Write role:ROLE, author:NAME, group:NAME, doc:ID or genre:NAME.")
                        .arg(term));
    return {SelectBy(field), value};
}

QString role_set_label(Role role) {
    switch (role) {
    case Role::Known:
        return Tr::tr("Known texts");
    case Role::Questioned:
        return Tr::tr("Questioned texts");
    case Role::Reference:
        return Tr::tr("Reference texts");
    case Role::Unassigned:
        break;
    }
    return Tr::tr("Unassigned texts");
}

QString selection_term(SelectBy field, const QString& value) {
    return selection_fields()[int(field)] + u':' + value;
}

TextSet whole_role(Role role) {
    return {selection_term(SelectBy::Role, role_key(role))};
}

QString selection_label(const TextSet& selection) {
    constexpr qsizetype most_named = 4;
    QStringList sets;
    QStringList genres;
    for (const QString& term : selection) {
        const auto [field, value] = parse_selection_term(term);
        const std::optional<Role> role = field == SelectBy::Role ? parse_role(value) : std::nullopt;
        (field == SelectBy::Genre ? genres : sets).append(role ? role_set_label(*role) : value);
    }
    QString label = sets.isEmpty() ? Tr::tr("All documents") : first_few(sets, most_named);
    return genres.isEmpty() ? label : QString("%1 (%2)").arg(label, genres.join(", "));
}

Selector::Selector(const TextSet& selection) {
    for (const QString& term : selection)
        (parse_selection_term(term).first == SelectBy::Genre ? genres_ : sets_).insert(term);
}

bool Selector::holds(const Document& document) const {
    if (sets_.isEmpty() && genres_.isEmpty())
        return true;
    const TextSet terms = terms_of(document);
    const auto names_it = [&terms](const QSet<QString>& wanted) {
        return wanted.isEmpty() ||
               std::ranges::any_of(terms, [&](const QString& term) { return wanted.contains(term); });
    };
    return names_it(sets_) && names_it(genres_);
}

TextSet Selector::terms_of(const Document& document) {
    TextSet terms{selection_term(SelectBy::Role, role_key(document.role)),
                  selection_term(SelectBy::Document, document.id)};
    // A text in question never joins anybody's known writing, whatever its author field says.
    if (is_undisputed(document.role) && !document.author.isEmpty())
        terms << selection_term(SelectBy::Author, document.author);
    if (!document.group.isEmpty())
        terms << selection_term(SelectBy::Group, document.group);
    if (!document.genre.isEmpty())
        terms << selection_term(SelectBy::Genre, document.genre);
    return terms;
}

} // namespace ductus
