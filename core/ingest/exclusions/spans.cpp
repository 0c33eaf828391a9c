#include "core/ingest/exclusions/exclusions.h"

#include <algorithm>

namespace ductus {

std::vector<Exclusion> with_exclusions(std::span<const Exclusion> existing, std::span<const Exclusion> added) {
    const auto by_start = [](const Exclusion& exclusion) { return exclusion.span.start; };
    std::vector<Exclusion> sorted(added.begin(), added.end());
    std::ranges::stable_sort(sorted, {}, by_start);

    std::vector<Exclusion> result;
    auto next = existing.begin();
    int covered = 0;
    for (const Exclusion& addition : sorted) {
        covered = std::max(covered, addition.span.start);
        while (covered < addition.span.end) {
            if (next != existing.end() && next->span.start <= covered) {
                covered = std::max(covered, next->span.end);
                result.push_back(*next++);
                continue;
            }
            const int end = next == existing.end() ? addition.span.end : std::min(addition.span.end, next->span.start);
            result.push_back({{covered, end}, addition.reason});
            covered = end;
        }
    }
    result.insert(result.end(), next, existing.end());
    return result;
}

std::vector<Exclusion> without_span(std::span<const Exclusion> existing, Span span) {
    std::vector<Exclusion> result;
    for (const Exclusion& exclusion : existing) {
        if (span.length() <= 0 || exclusion.span.end <= span.start || exclusion.span.start >= span.end) {
            result.push_back(exclusion);
            continue;
        }
        if (exclusion.span.start < span.start)
            result.push_back({{exclusion.span.start, span.start}, exclusion.reason});
        if (exclusion.span.end > span.end)
            result.push_back({{span.end, exclusion.span.end}, exclusion.reason});
    }
    return result;
}

} // namespace ductus
