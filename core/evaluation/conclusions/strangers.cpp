#include "core/evaluation/conclusions/strangers.h"

#include "core/statistics/summaries.h"

namespace ductus {

Strangers::Strangers(std::span<const double> matches, std::span<const int> writers) {
    std::vector<int> numbers(writers.begin(), writers.end());
    writers_ = renumber(numbers);
    const std::vector<double> weights = equal_writer_weights(numbers, writers_);
    std::vector<std::pair<double, double>> ranked(matches.size());
    for (std::size_t text = 0; text < ranked.size(); ++text)
        ranked[text] = {matches[text], weights[text]};
    std::ranges::sort(ranked, std::greater());
    double votes = 0;
    for (const auto& [match, weight] : ranked) {
        matches_.push_back(match);
        votes_.push_back(votes += weight);
    }
}

Strangers::Strangers(const Archive& archive)
    : matches_(archive.get<double>("matches")), votes_(archive.get<double>("votes", matches_.size())),
      writers_(archive.value<int>("writers")) {
    Archive::require(writers_ >= 0 && std::ranges::is_sorted(matches_, std::greater()), "strangers");
    // Anything else would give a chance outside 0 to 1.
    Archive::require(votes_.empty() ||
                         (std::ranges::is_sorted(votes_) && votes_.front() > 0 && votes_.back() < writers_ + 0.5),
                     "strangers");
}

Archive Strangers::save() const {
    Archive archive;
    archive.put("matches", matches_);
    archive.put("votes", votes_);
    archive.put_value("writers", writers_);
    return archive;
}

double Strangers::bar(double share) const {
    constexpr double rounding = 1e-9;
    const auto first_too_many = std::ranges::upper_bound(votes_, share * writers_ + rounding);
    return first_too_many == votes_.end() ? -HUGE_VAL : matches_[first_too_many - votes_.begin()];
}

double Strangers::chance_of(double match) const {
    const auto as_well = std::ranges::upper_bound(matches_, match, std::greater()) - matches_.begin();
    // The votes add up to the writers only within rounding.
    return std::min((1 + (as_well > 0 ? votes_[as_well - 1] : 0)) / (1.0 + writers_), 1.0);
}

} // namespace ductus
