#include "core/explain/encoder_estimates.h"

#include "core/explain/text_units.h"
#include "core/statistics/summaries.h"

namespace ductus {
namespace {

/// Two cores encode about so much in half a second.
constexpr qsizetype units_scored_in_full = 30'000;
constexpr qsizetype least_checked_copies = 2;
constexpr qsizetype most_checked_copies = 32;

/// At even steps of the weights' running total.
std::vector<std::size_t> spread_by_weight(std::span<const double> weights, std::size_t count) {
    std::vector<double> totals(weights.size());
    std::partial_sum(weights.begin(), weights.end(), totals.begin());
    std::vector<std::size_t> chosen(count);
    for (std::size_t i = 0; i < count; ++i)
        chosen[i] =
            std::ranges::lower_bound(totals, totals.back() * (double(i) + 0.5) / double(count)) - totals.begin();
    return chosen;
}

} // namespace

void encode_document(const Subject& subject, const Progress& progress) {
    TextUnits text(subject.document, subject.layout, UnitKind::Word);
    text.copies.count = 1;
    text.copies.kept.assign(text.units.size(), 1);
    subject.model.score_copies(text.copies, subject.candidate, progress);
}

EstimateCheck check_estimates(const Subject& subject, const HiddenCopies& copies, std::span<const float> estimates,
                              std::span<const double> weights, const Progress& progress) {
    const qsizetype count =
        std::clamp(units_scored_in_full / (copies.text.size() + 1), least_checked_copies, most_checked_copies);
    std::vector<std::size_t> chosen = spread_by_weight(weights, count);
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    HiddenCopies checked{copies.text, copies.pieces, chosen.size()};
    for (std::size_t row = 0; row < copies.kept.size(); row += copies.count)
        for (const std::size_t copy : chosen)
            checked.kept.push_back(copies.kept[row + copy]);
    const std::vector<float> exact = subject.score_copies_in_full(checked, progress);

    double squares = 0;
    for (std::size_t i = 0; i < chosen.size(); ++i)
        squares += std::pow(double(estimates[chosen[i]]) - exact[i], 2);
    Moments all;
    for (std::size_t copy = 0; copy < copies.count; ++copy)
        all.add(estimates[copy], weights[copy]);
    return {int(chosen.size()), std::sqrt(squares / double(chosen.size())), std::sqrt(all.scatter() / all.weight)};
}

} // namespace ductus
