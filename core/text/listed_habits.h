#pragma once

#include <QString>

#include <span>

namespace ductus {

// The habits that explanations and descriptions both know without counting anything.

/// Whether a shipped language lists this case-folded word as saying nothing of a topic.
bool is_listed_function_word(const QString& folded);

/// A way of spacing a mark.
struct SpacingHabit {
    /// Matches the mark alone, in ICU and in PCRE alike. Stored explanations and pins hold it, so it must not change.
    const char* pattern;
    /// For Tr::tr.
    const char* label;
};

std::span<const SpacingHabit> spacing_habits();

} // namespace ductus
