#pragma once

#include "core/text/masking/common_words.h"
#include "core/text/masking/mask.h"

namespace ductus {

/// Text distortion (Stamatatos 2017): a word outside the commonest becomes `*`, and a number `#`.
class Distortion : public Mask {
public:
    /// Whether it was asked for, or stands in for a mask that needs a tagger.
    enum class Reason : std::uint8_t { Chosen, NoTagger };

    /// Keeps the commonest words of `texts`.
    Distortion(std::span<const QString> texts, CommonWords words, Reason reason, const Progress& progress);
    explicit Distortion(const Archive& archive);

    std::vector<Replacement> replacements(QStringView text) const override;
    bool uses_context() const override { return false; }
    Archive save() const override;
    QStringList notes() const override;

private:
    /// Caseless hashes, ascending.
    std::vector<std::uint64_t> kept_;
    Reason reason_;
};

} // namespace ductus
