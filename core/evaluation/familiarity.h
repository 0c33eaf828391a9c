#pragma once

#include "core/methods/method.h"

namespace ductus {

/// Which runs of four characters the known writing holds: a check, apart from any method, for a text in another
/// language or of another kind.
class Familiarity {
public:
    /// Counts a run as familiar to a text of one group only if another group has it too.
    class ByGroup {
    public:
        ByGroup(const TrainingSet& set, const Progress& progress);
        double unfamiliar_share(QStringView text, int group) const;
        Familiarity whole() const;

    private:
        std::vector<std::uint8_t> owners_;
    };

    Familiarity() = default;
    explicit Familiarity(const Archive& archive);
    Archive save() const;

    double unfamiliar_share(QStringView text) const;

private:
    std::vector<std::uint8_t> bits_;
};

/// The unfamiliar share beyond which a text is unlike the known writing, given the shares of held-out known texts.
double unfamiliar_limit(std::vector<double> known_shares);

} // namespace ductus
