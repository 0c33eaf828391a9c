#include "core/ingest/screening/screening.h"

#include "core/ingest/screening/checks.h"

#include <QHash>

#include <algorithm>

namespace ductus {

QStringList ScreenedCase::ids(const Positions& positions) const {
    QStringList result;
    for (const int position : positions)
        result += documents[position].id;
    return result;
}

QString name_a_few(const QStringList& names) {
    constexpr qsizetype shown = 4;
    if (names.size() <= shown + 1)
        return names.join(", ");
    return Tr::tr("%1 and %2 more").arg(names.first(shown).join(", "), QString::number(names.size() - shown));
}

std::vector<Concern> screen_documents(std::span<const Document> documents, const Progress& progress) {
    ScreenedCase screened{documents, read_wordings(documents, progress.part(0, 0.3)), {}, {}};
    for (int position = 0; position < std::ssize(documents); ++position) {
        if (documents[position].role == Role::Known)
            screened.candidates[documents[position].author].push_back(position);
        else if (documents[position].role == Role::Questioned)
            screened.questioned.push_back(position);
    }
    std::vector<Concern> concerns;
    check_copies(screened, concerns, progress.part(0.3, 0.7));
    check_names(screened, concerns, progress.part(0.7, 0.8));
    check_sign_offs(screened, concerns, progress.part(0.8, 0.9));
    check_languages(screened, concerns, progress.part(0.9, 1));
    check_genres(screened, concerns);
    check_amounts(screened, concerns);
    std::ranges::stable_sort(concerns, std::greater(), &Concern::serious);
    return concerns;
}

void group_duplicates(std::span<Document> documents, const Progress& progress) {
    // "Thanks, will do" recurs in every thread of a mailbox, and would make one group of them all.
    constexpr std::size_t least_words_to_join_groups = 30;
    const Wordings wordings = read_wordings(documents, progress.part(0, 0.4));
    DocumentSets sets(documents.size());
    // The group of each set, kept at its first member.
    std::vector<QString> groups(documents.size());
    QHash<QString, int> first_in_group;
    for (int position = 0; position < std::ssize(documents); ++position) {
        groups[position] = documents[position].group;
        if (groups[position].isEmpty())
            continue;
        if (!first_in_group.contains(groups[position]))
            first_in_group.insert(groups[position], position);
        sets.join(position, first_in_group.value(groups[position]));
    }
    for (const Overlap& pair : duplicate_pairs(find_copies(wordings, progress.part(0.4, 1)))) {
        const int first = std::min(sets.first_of(pair.part), sets.first_of(pair.whole));
        const int second = std::max(sets.first_of(pair.part), sets.first_of(pair.whole));
        const bool both_grouped = !groups[first].isEmpty() && !groups[second].isEmpty();
        if (both_grouped && wordings[pair.part].size() < least_words_to_join_groups)
            continue;
        sets.join(first, second);
        if (groups[first].isEmpty())
            groups[first] = groups[second];
    }
    for (int position = 0; position < std::ssize(documents); ++position) {
        const int first = sets.first_of(position);
        if (first == position)
            continue;
        // Not translated: a group's name is data, and a result must not depend on the user's language.
        if (groups[first].isEmpty())
            groups[first] = QStringLiteral("copies:%1:%2").arg(first).arg(documents[first].id);
        documents[position].group = documents[first].group = groups[first];
    }
}

} // namespace ductus
