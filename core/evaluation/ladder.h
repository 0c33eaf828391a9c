#pragma once

#include <QString>

#include <array>
#include <vector>

namespace ductus {

/// The text lengths, in words, at which a model is calibrated. The first rung also takes every shorter text; it gives
/// probabilities, but never a name or a ratio.
constexpr std::array rung_words{10, 25, 50, 100, 200, 400, 800, 1600, 3200};

/// The highest of the first `rungs` rungs that a text reaches.
int rung_of(int words, int rungs);

/// The first `count` passages of `words` words each; fewer if the text ends.
std::vector<QString> cut_passages(const QString& text, int words, int count);

} // namespace ductus
