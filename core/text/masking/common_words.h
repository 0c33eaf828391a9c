#pragma once

#include <cstddef>

namespace ductus {

/// Which words count as too common to tell a topic.
struct CommonWords {
    std::size_t most = 300;
    /// In a small case even a topic word is among the commonest, so a word must also occur this often.
    int least_uses = 10;
};

} // namespace ductus
