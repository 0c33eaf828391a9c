#pragma once

#include "core/methods/default/solvers.h"
#include "core/methods/default/weight_slab.h"

namespace ductus {

/// How much each writer uses each feature, in the training texts of one model. The vectors must not be centred.
class WriterRates {
public:
    /// Only the texts with a share count. Nothing may be read before every view has been measured.
    WriterRates(const LinearProblem& problem, std::vector<float> shares);
    /// Several threads may measure different views.
    void measure(std::size_t view, const Progress& progress);

    /// The writers who have a text, each with their texts.
    const std::map<int, std::vector<int>>& writers() const { return writers_; }
    /// The mean of the texts' vectors, by their shares.
    const std::vector<float>& baseline() const { return baseline_; }
    /// How large each feature's weight is expected to be: larger where writers differ in it, and 1 on average.
    std::span<const float> emphasis() const { return emphasis_; }

    /// Multiplies the fitted `weights` of `candidates` by their emphasis, and adds those of naive Bayes. Descent stops
    /// learning from a text once it can place it, and so undervalues the many rare features that naive Bayes keeps.
    void complete(std::span<const int> candidates, WeightSlab& weights) const;

private:
    /// Features that are in 1 text, in 2 to 3, in 4 to 7 and so on form a band each.
    static constexpr std::size_t band_count = 32;

    /// Over the texts of all writers.
    struct Use {
        float sum = 0;
        float texts = 0;
        /// Σ (a writer's sum)² / (that writer's sum over the whole view)
        float concentration = 0;
    };
    /// A candidate's log likelihood ratio for a feature is `if_unused`, plus their excess for it if they use it.
    struct Likelihoods {
        std::vector<SparseEntry> excess;
        /// The mean ratio in each band. Taking it away keeps a text's rare words from favouring whoever wrote most.
        std::array<float, band_count> means{};
        /// About those means.
        float squares = 0;
    };
    /// A feature's sum over all texts, about its sum of squares, and its log likelihood ratio for one who never uses
    /// it.
    struct Common {
        float sum = 0;
        float squares = 0;
        float if_unused = 0;
        std::uint32_t band = 0;
    };

    void emphasise(std::size_t view, std::span<const Use> uses, double total);
    void weigh_likelihoods(std::size_t view, std::span<const Use> uses, double total);
    void complete_view(std::size_t view, std::span<const int> candidates, WeightSlab& weights) const;

    const LinearProblem& problem_;
    std::vector<float> shares_;
    std::map<int, std::vector<int>> writers_;
    std::vector<float> baseline_;
    std::vector<float> emphasis_;
    std::array<std::vector<Common>, view_count> commons_;
    /// For each view that shows the topic, and each candidate.
    std::array<std::vector<Likelihoods>, view_count> likelihoods_;
};

} // namespace ductus
