#pragma once

#include "core/base/archive.h"

namespace ductus {

/// Which runs of four characters the known writing holds: a check, apart from any method, for a text in another
/// language or of another kind.
class Familiarity {
public:
    /// Counts a run as familiar to a text of one fold only if another fold has it too.
    class ByFold {
    public:
        ByFold();
        void add(QStringView text, int fold);
        /// Of a passage from the texts that were added to that fold.
        double unfamiliar_share(QStringView text, int fold) const;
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

} // namespace ductus
