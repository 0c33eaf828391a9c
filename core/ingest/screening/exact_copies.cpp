#include "core/ingest/screening/exact_copies.h"

#include <QHash>
#include <boost/unordered/unordered_flat_map.hpp>

#include <algorithm>
#include <set>

namespace ductus {

std::vector<int> repeated_texts(std::span<const Document> documents, const Wordings& wordings,
                                std::span<const int> positions) {
    // Without a time of day, nothing tells a second "yes" from a copy of the first.
    constexpr int least_untimed_words = 3;
    const auto occasion = [&](int text) {
        return std::ssize(wordings[text]) < least_words_of_a_copy ? documents[text].date : QString();
    };
    // The texts themselves are compared only where these hashes meet.
    const auto likeness = [&](int text) {
        return qHashMulti(hash_phrase(wordings[text]), documents[text].author, occasion(text));
    };
    boost::unordered_flat_map<std::size_t, int> alike;
    for (const int text : positions)
        ++alike[likeness(text)];
    std::set<std::tuple<Role, QString, QString, QString>> seen;
    std::vector<int> repeats;
    for (const int text : positions) {
        const Document& document = documents[text];
        if (alike[likeness(text)] < 2 || document.author.isEmpty() ||
            (std::ssize(wordings[text]) < least_untimed_words && !document.date.contains(u'T')))
            continue;
        const QString analysed = analysed_text(document);
        if (!analysed.isEmpty() && !seen.emplace(document.role, document.author, occasion(text), analysed).second)
            repeats.push_back(text);
    }
    return repeats;
}

void drop_repeated_texts(std::vector<Document>& documents, const Progress& progress) {
    std::vector<int> all(documents.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<int> repeats = repeated_texts(documents, read_wordings(documents, progress), all);
    std::vector<Document> kept;
    for (const int text : all)
        if (!std::ranges::binary_search(repeats, text))
            kept.push_back(std::move(documents[text]));
    documents = std::move(kept);
}

} // namespace ductus
