#include "core/explain/sampling.h"

#include <chrono>

namespace ductus {
namespace {

std::vector<std::size_t> strongest_units(std::span<const double> weights) {
    std::vector<std::size_t> order(weights.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t unit) { return std::abs(weights[unit]); });
    order.resize(std::min(order.size(), compared_units));
    return order;
}

} // namespace

HiddenCopies some_copies(const HiddenCopies& copies, std::size_t first, std::size_t last) {
    HiddenCopies some{copies.text, copies.pieces, last - first};
    some.kept.reserve(copies.kept.size() / copies.count * some.count);
    for (std::size_t row = 0; row < copies.kept.size(); row += copies.count)
        some.kept.insert(some.kept.end(), copies.kept.data() + row + first, copies.kept.data() + row + last);
    return some;
}

void score_in_rounds(const Subject& subject, const HiddenCopies& copies, std::size_t grain, std::vector<float>& scores,
                     const Progress& progress, const std::function<void()>& interim) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds readable(400);
    // A quick model pays more for each round than for the copies in it.
    const std::size_t smallest = subject.slow ? 128 : 1024;
    const std::size_t largest = std::max<std::size_t>(subject.slow ? 512 : 4096, copies.count / 16);
    const auto total = double(copies.count);
    Clock::time_point shown = Clock::now();
    for (std::size_t done = 0; done < copies.count; done = scores.size()) {
        if (done > 0 && Clock::now() - shown > readable) {
            interim();
            shown = Clock::now();
        }
        const std::size_t wanted = std::clamp(2 * done, smallest, largest);
        const std::size_t last = std::min(copies.count, done + (wanted + grain - 1) / grain * grain);
        const std::vector<float> round = subject.score_copies(
            some_copies(copies, done, last), progress.part(double(done) / total, double(last) / total));
        scores.insert(scores.end(), round.begin(), round.end());
    }
}

double strongest_overlap(std::span<const double> first, std::span<const double> second) {
    const std::vector<std::size_t> strongest = strongest_units(first);
    const auto shared = std::ranges::count_if(
        strongest_units(second), [&](std::size_t unit) { return std::ranges::count(strongest, unit) > 0; });
    return double(shared) / double(strongest.size());
}

std::pair<double, std::optional<double>> mean_with_error(std::span<const double> values) {
    const auto count = double(values.size());
    const double mean = std::reduce(values.begin(), values.end()) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, count > 1 ? std::optional(std::sqrt(squares / (count * (count - 1)))) : std::nullopt};
}

} // namespace ductus
