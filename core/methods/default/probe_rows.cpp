#include "core/methods/default/probe_rows.h"

#include "core/features/feature_space.h"

#include <boost/unordered/unordered_flat_map.hpp>

namespace ductus {

ProbeRows::ProbeRows(const TrainingSet& set, std::span<const Holdout> holdouts) {
    const std::size_t size = set.texts.size();
    boost::unordered_flat_map<QString, std::size_t, std::hash<QString>> rows;
    for (std::size_t text = 0; text < size; ++text)
        rows[set.texts[text].text] = text;
    for (const Holdout& holdout : holdouts) {
        std::vector<ProbeRow>& seen = of_training.emplace_back();
        std::vector<ProbeRow>& unseen = of_others.emplace_back();
        for (std::size_t probe = 0; probe < holdout.probes.size(); ++probe) {
            const auto [entry, is_new] = rows.try_emplace(holdout.probes[probe], size + others.size());
            if (is_new)
                others.push_back(holdout.probes[probe]);
            const std::size_t row = entry->second;
            (row < size ? seen : unseen).push_back({probe, row < size ? row : row - size});
        }
    }
}

std::vector<Scores> zero_scores(std::span<const Holdout> holdouts, int candidates) {
    std::vector<Scores> scores;
    scores.reserve(holdouts.size());
    for (const Holdout& holdout : holdouts) {
        const Matrix zeros(holdout.probes.size(), candidates);
        scores.push_back({zeros, std::vector(view_count, zeros)});
    }
    return scores;
}

} // namespace ductus
