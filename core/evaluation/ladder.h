#pragma once

#include <QString>

#include <array>
#include <vector>

namespace ductus {

/// The text lengths, in words, at which a model is calibrated. A shorter text than the first is ranked, and gets no
/// name and no ratio.
constexpr std::array rung_words{5, 12, 25, 50, 100, 200, 400, 800, 1600, 3200};

/// With so many rungs, a longer text than this is judged in passages.
constexpr int longest_words_of(int rungs) {
    return 2 * rung_words[rungs - 1];
}

/// The highest of the first `rungs` rungs that a text reaches.
int rung_of(int words, int rungs);

/// The first `count` passages of `words` words each; fewer if the text ends.
std::vector<QString> cut_passages(const QString& text, int words, int count);

} // namespace ductus
