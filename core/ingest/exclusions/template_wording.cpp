#include "core/base/tr.h"
#include "core/ingest/exclusions/exclusions.h"
#include "core/ingest/screening/wording.h"

#include <algorithm>

namespace ductus {

std::vector<Exclusion> template_exclusions(QStringView text, QStringView form, const QString& form_name) {
    // Shorter runs are shared by chance.
    constexpr std::size_t shortest_run = 6;
    const std::vector<WordHash> form_words = hash_words(normalise(form));
    const std::size_t run = std::min(shortest_run, form_words.size());
    if (run == 0)
        return {};
    std::vector<std::uint64_t> form_runs;
    for (std::size_t first = 0; first + run <= form_words.size(); ++first)
        form_runs.push_back(hash_phrase(std::span(form_words).subspan(first, run)));
    std::ranges::sort(form_runs);

    const LocatedWords words(text, {});
    std::vector<Span> matches;
    for (int first = 0; first + run <= words.hashes.size(); ++first) {
        if (!std::ranges::binary_search(form_runs, hash_phrase(std::span(words.hashes).subspan(first, run))))
            continue;
        if (matches.empty() || matches.back().end < first)
            matches.push_back({first, first});
        matches.back().end = first + int(run);
    }
    std::vector<Exclusion> exclusions;
    const QString reason = Tr::tr("Wording of the template %1").arg(form_name);
    exclusions.reserve(matches.size());
    for (const Span match : matches)
        exclusions.push_back({words.source_with_punctuation(match), reason});
    return exclusions;
}

} // namespace ductus
