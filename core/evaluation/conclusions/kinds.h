#pragma once

#include "core/base/archive.h"
#include "core/evaluation/conclusions/controls.h"
#include "core/statistics/matrix.h"
#include "core/text/tokens.h"

namespace ductus {

/// How much a text is like each genre of the control texts. Empty in a language that has none.
using Kind = std::vector<float>;

/// Euclidean; 0 between empty kinds.
float kind_distance(std::span<const float> one, std::span<const float> other);

/// Tells kinds of text apart, by a ridge regression from the words and marks of the control texts to their genres.
class KindSpace {
public:
    KindSpace() = default;
    explicit KindSpace(const Controls& controls);
    explicit KindSpace(const Archive& archive);
    Archive save() const;

    std::size_t genres() const { return weights_.columns(); }
    /// The mean over passages of about a control text's length, so that longer texts are not more extreme.
    Kind kind_of(QStringView text, std::span<const Token> tokens) const;

private:
    /// For each bucket of hashed tokens.
    std::vector<float> rarities_;
    Matrix weights_;
};

} // namespace ductus
