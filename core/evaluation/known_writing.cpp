#include "core/evaluation/known_writing.h"

#include "core/base/parallel.h"
#include "core/text/tokens.h"

namespace ductus {

void require_comparison(const QStringList& candidates, bool has_references) {
    if (candidates.isEmpty())
        throw Error(Tr::tr("The case has no known texts. Import texts that each candidate undisputedly wrote, with the "
                           "role \"known\"."));
    if (candidates.size() == 1 && !has_references)
        throw Error(Tr::tr("The case has one candidate, %1, and no reference texts, so there is nothing to compare "
                           "with. Collect known texts by other candidates, or reference texts of the same genre by ten "
                           "or more other people.")
                        .arg(candidates.front()));
}

KnownWriting gather_known_writing(std::span<const Document> documents, Layout layout, const Progress& progress) {
    std::vector<QString> texts(documents.size());
    std::vector<int> words(documents.size());
    parallel_for(documents.size(), progress, [&](std::size_t i) {
        if (is_undisputed(documents[i].role)) {
            texts[i] = analysed_text(documents[i], layout);
            words[i] = count_words(texts[i]);
        }
    });

    KnownWriting known;
    for (std::size_t i = 0; i < documents.size(); ++i)
        if (documents[i].role == Role::Known && !texts[i].isEmpty())
            known.candidates.append(documents[i].author);
    known.candidates.removeDuplicates();
    known.candidates.sort();
    known.set.candidates = int(known.candidates.size());

    QHash<QString, int> writers;
    QHash<QString, int> groups;
    const auto number = [](QHash<QString, int>& numbers, const QString& name) {
        return numbers.contains(name) ? numbers[name] : *numbers.insert(name, int(numbers.size()));
    };
    for (const QString& candidate : known.candidates)
        number(writers, "author " + candidate);
    std::vector<QString> dates;
    for (std::size_t i = 0; i < documents.size(); ++i) {
        const Document& document = documents[i];
        if (texts[i].isEmpty())
            continue;
        const QString group = document.group.isEmpty() ? "alone " + QString::number(i) : "group " + document.group;
        const bool unnamed = document.role == Role::Reference && document.author.isEmpty();
        const int writer = number(writers, unnamed ? group : "author " + document.author);
        if (document.role == Role::Reference && writer < known.set.candidates)
            throw Error(Tr::tr("The reference text %1 is by the candidate %2. Make it a known text, or withdraw it.")
                            .arg(document.id, document.author));
        known.has_unnamed_references |= unnamed;
        known.texts_by_writer.resize(writers.size());
        known.genres.resize(writers.size());
        known.texts_by_writer[writer].push_back(int(known.set.texts.size()));
        if (!document.genre.isEmpty() && !known.genres[writer].contains(document.genre.toCaseFolded()))
            known.genres[writer].append(document.genre.toCaseFolded());
        known.set.texts.push_back({texts[i], writer, number(groups, group)});
        known.words.push_back(words[i]);
        dates.push_back(document.date);
    }
    require_comparison(known.candidates, known.reference_writers() > 0);
    for (std::vector<int>& own : known.texts_by_writer)
        if (std::ranges::none_of(own, [&](int text) { return dates[text].isEmpty(); }))
            std::ranges::stable_sort(own, {}, [&](int text) { return dates[text]; });
    return known;
}

} // namespace ductus
