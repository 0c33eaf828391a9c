#pragma once

#include "core/base/archive.h"

namespace ductus {

/// How well some strangers' texts matched their best candidate: a conformal test by writer, in which a writer's texts
/// share one vote.
class Strangers {
public:
    Strangers() = default;
    /// One match and one writer for each text.
    Strangers(std::span<const double> matches, std::span<const int> writers);
    explicit Strangers(const Archive& archive);
    Archive save() const;

    int texts() const { return int(matches_.size()); }
    int writers() const { return writers_; }

    /// The least match that at most `share` of the votes exceed. Minus infinity with no texts.
    double bar(double share) const;
    /// (1 + the votes that match as well) / (1 + the writers): one more stranger may do better than all of these.
    double chance_of(double match) const;

private:
    /// The best first.
    std::vector<double> matches_;
    /// For each, the votes up to and with it.
    std::vector<double> votes_;
    int writers_ = 0;
};

} // namespace ductus
