#include "core/evaluation/read_trial.h"

#include "core/statistics/summaries.h"

namespace ductus {
namespace {

std::vector<int> field_of(const TrialList& trials, int Trial::*field) {
    std::vector<int> values(trials.size());
    std::ranges::transform(trials, values.begin(), [&](const ReadTrial* trial) { return trial->*field; });
    return values;
}

} // namespace

TrialList trials_where(const TrialList& trials, const std::function<bool(const ReadTrial&)>& test) {
    TrialList chosen;
    std::ranges::copy_if(trials, std::back_inserter(chosen), [&](const ReadTrial* trial) { return test(*trial); });
    return chosen;
}

int count_groups(const TrialList& trials) {
    std::vector<int> groups = field_of(trials, &Trial::group);
    return renumber(groups);
}

std::vector<double> trial_weights(const TrialList& trials, double total) {
    return equal_writer_weights(field_of(trials, &Trial::writer), total);
}

} // namespace ductus
