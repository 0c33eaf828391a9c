#include "core/methods/default/writer_rates.h"

#include "core/base/parallel.h"
#include "core/methods/default/ensemble_constants.h"

namespace ductus {
namespace {

/// Sums one writer's entries of one view.
class WriterTally {
public:
    struct Sum {
        float sum = 0;
        std::uint32_t texts = 0;
    };

    WriterTally(std::uint32_t first, std::uint32_t end)
        : first_(first), sums_(end - first), used_(sums_.size() / 64 + 1) {}

    /// Returns the sum of the values.
    float add(std::span<const SparseEntry> entries) {
        float total = 0;
        for (const SparseEntry entry : entries) {
            const std::uint32_t rank = entry.index - first_;
            sums_[rank] = {sums_[rank].sum + entry.value, sums_[rank].texts + 1};
            used_[rank / 64] |= std::uint64_t(1) << rank % 64;
            total += entry.value;
        }
        return total;
    }

    /// Calls `found(rank, sum)` for each feature that was used, in order, and starts again.
    template <class Found>
    void drain(const Found& found) {
        for (std::uint32_t word = 0; word < used_.size(); ++word) {
            for (std::uint64_t bits = std::exchange(used_[word], 0); bits != 0; bits &= bits - 1) {
                const std::uint32_t rank = word * 64 + std::countr_zero(bits);
                found(rank, std::exchange(sums_[rank], {}));
            }
        }
    }

private:
    std::uint32_t first_;
    std::vector<Sum> sums_;
    /// A bit for each feature.
    std::vector<std::uint64_t> used_;
};

/// Sums of log likelihood ratios over some features, by two kinds of weight.
struct RatioSums {
    double sum = 0;
    double squares = 0;
    double ratios_by_sum = 0;
    double ratios_by_squares = 0;
    double squared_ratios = 0;

    /// One feature's ratio goes from `before` to `after`.
    void change(double feature_sum, double feature_squares, double before, double after) {
        ratios_by_sum += feature_sum * (after - before);
        ratios_by_squares += feature_squares * (after - before);
        squared_ratios += feature_squares * (after * after - before * before);
    }
    double mean() const { return sum > 0 ? ratios_by_sum / sum : 0; }
    double scatter() const { return squared_ratios - 2 * mean() * ratios_by_squares + mean() * mean() * squares; }
};

} // namespace

WriterRates::WriterRates(const LinearProblem& problem, std::vector<float> shares)
    : problem_(problem), shares_(std::move(shares)), baseline_(problem.space->size()), emphasis_(baseline_.size()) {
    for (int text = 0; text < std::ssize(shares_); ++text)
        if (shares_[text] > 0)
            writers_[problem.set.texts[text].writer].push_back(text);
}

void WriterRates::measure(std::size_t view, const Progress& progress) {
    const std::uint32_t first = problem_.space->first(view);
    WriterTally tally(first, problem_.space->first(view + 1));
    std::vector<Use> uses(problem_.space->first(view + 1) - first);
    likelihoods_[view].resize(views[view].hides_topic() ? 0 : problem_.set.candidates);
    std::vector<SparseEntry> rates;
    double total = 0;
    for (const auto& [writer, texts] : writers_) {
        progress.check();
        double own_total = 0;
        for (const int text : texts)
            own_total += tally.add(problem_.vectors[text].of(view));
        total += own_total;
        const float share = shares_[texts.front()];
        const auto per_total = float(1 / std::max(own_total, 1e-30));
        rates.clear();
        tally.drain([&](std::uint32_t rank, WriterTally::Sum own) {
            Use& use = uses[rank];
            use = {use.sum + own.sum, use.texts + float(own.texts), use.concentration + own.sum * own.sum * per_total};
            baseline_[first + rank] += share * own.sum;
            rates.push_back({rank, own.sum * per_total});
        });
        if (writer < std::ssize(likelihoods_[view]))
            likelihoods_[view][writer].excess = rates;
    }
    emphasise(view, uses, total);
    if (!likelihoods_[view].empty())
        weigh_likelihoods(view, uses, total);
}

void WriterRates::emphasise(std::size_t view, std::span<const Use> uses, double total) {
    const std::span<float> emphasis = std::span(emphasis_).subspan(problem_.space->first(view), uses.size());
    const auto by_chance = float(writers_.size());
    double plain = 0;
    double emphasised = 0;
    for (std::size_t rank = 0; rank < uses.size(); ++rank) {
        const Use use = uses[rank];
        if (use.sum <= 0)
            continue;
        const float chi_square = use.texts * (float(total) * use.concentration / (use.sum * use.sum) - 1);
        emphasis[rank] = std::sqrt(std::sqrt(std::max(chi_square, by_chance) / (use.texts + emphasis_steadying)));
        const float squares = use.sum * use.sum / use.texts;
        plain += squares;
        emphasised += squares * emphasis[rank];
    }
    for (float& value : emphasis)
        value *= emphasised > 0 ? float(plain / emphasised) : 0;
}

/// The candidates' `excess` comes as their rates.
void WriterRates::weigh_likelihoods(std::size_t view, std::span<const Use> uses, double total) {
    std::vector<Common>& commons = commons_[view];
    commons.resize(uses.size());
    std::vector<float> per_rate(uses.size());
    std::array<RatioSums, band_count> if_all_unused{};
    for (std::size_t rank = 0; rank < uses.size(); ++rank) {
        const Use use = uses[rank];
        if (use.sum <= 0)
            continue;
        const Common common{use.sum, use.sum * use.sum / use.texts, -std::log(1 + use.texts / likelihood_smoothing),
                            std::uint32_t(std::ilogb(use.texts))};
        commons[rank] = common;
        per_rate[rank] = use.texts / likelihood_smoothing * float(total) / use.sum;
        RatioSums& band = if_all_unused[common.band];
        band.sum += common.sum;
        band.squares += common.squares;
        band.change(common.sum, common.squares, 0, common.if_unused);
    }
    for (Likelihoods& own : likelihoods_[view]) {
        std::array<RatioSums, band_count> bands = if_all_unused;
        for (SparseEntry& entry : own.excess) {
            const Common common = commons[entry.index];
            entry.value = std::log(1 + entry.value * per_rate[entry.index]);
            bands[common.band].change(common.sum, common.squares, common.if_unused, common.if_unused + entry.value);
        }
        for (std::size_t band = 0; band < band_count; ++band) {
            own.means[band] = float(bands[band].mean());
            // Where all writers have the same rates, what is left is rounding error.
            if (bands[band].scatter() > 1e-6 * bands[band].squares)
                own.squares += float(bands[band].scatter());
        }
    }
}

DUCTUS_VECTORISED void WriterRates::complete_view(std::size_t view, std::span<const int> candidates,
                                                  WeightSlab& weights) const {
    const std::uint32_t first = problem_.space->first(view);
    const std::span<const Common> commons = commons_[view];
    WeightSlab::Row squares{};
    for (std::uint32_t feature = first; feature < problem_.space->first(view + 1); ++feature) {
        WeightSlab::Row row = weights.row(feature);
        const float emphasis = emphasis_[feature];
        const float importance = commons.empty() ? 0 : commons[feature - first].squares;
        for (std::size_t column = 0; column < row.size(); ++column) {
            row[column] *= emphasis;
            squares[column] += importance * row[column] * row[column];
        }
        weights.set_row(feature, row);
    }
    if (commons.empty())
        return;

    WeightSlab::Row factors{};
    std::array<WeightSlab::Row, band_count> means{};
    for (std::size_t column = 0; column < candidates.size(); ++column) {
        const Likelihoods& own = likelihoods_[view][candidates[column]];
        factors[column] = own.squares > 0 ? likelihood_share * std::sqrt(squares[column] / own.squares) : 0;
        for (std::size_t band = 0; band < band_count; ++band)
            means[band][column] = own.means[band];
        for (const SparseEntry entry : own.excess)
            weights.add(first + entry.index, column, factors[column] * entry.value);
    }
    for (std::size_t rank = 0; rank < commons.size(); ++rank) {
        // A feature that only left-out texts have is as unknown as that of a new text.
        if (commons[rank].sum <= 0)
            continue;
        WeightSlab::Row row = weights.row(first + rank);
        const Common common = commons[rank];
        for (std::size_t column = 0; column < row.size(); ++column)
            row[column] += factors[column] * (common.if_unused - means[common.band][column]);
        weights.set_row(first + rank, row);
    }
}

void WriterRates::complete(std::span<const int> candidates, WeightSlab& weights) const {
    for (std::size_t view = 0; view < view_count; ++view)
        complete_view(view, candidates, weights);
}

} // namespace ductus
