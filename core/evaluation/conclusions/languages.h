#pragma once

#include "core/statistics/matrix.h"

#include <QString>

namespace ductus {

/// Tells whether bodies of text are in one language, without knowing any: by the rates of their letter triples.
class LanguageProfiles {
public:
    explicit LanguageProfiles(std::span<const QString> bodies);

    /// The cosine of two bodies' rates, corrected for their lengths: 0.6 to 1 within a language, and under 0.55
    /// between two, unless they are as close as Spanish and Italian. Bodies of a few words can get any value.
    float likeness(std::size_t one, std::size_t other) const;

private:
    Matrix rates_;
};

constexpr float least_likeness_of_a_language = 0.58F;
constexpr float sure_likeness_of_a_language = 0.75F;

} // namespace ductus
