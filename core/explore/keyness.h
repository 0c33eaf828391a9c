#pragma once

#include "core/base/document.h"
#include "core/base/progress.h"

#include <array>
#include <span>

namespace ductus {

/// How often something occurs in how many words.
struct Frequency {
    qint64 count = 0;
    qint64 words = 0;
};

/// G² as Rayson and Garside (2000) give it. Both sides have words.
double log_likelihood(Frequency first, Frequency second);
/// The binary logarithm of the first rate over the second. A count of 0 is taken as a half, but never
/// makes its side the higher.
double log_ratio(Frequency first, Frequency second);

enum class KeyMeasure { LogLikelihood, LogRatio, Zeta };

struct KeynessOptions {
    KeyMeasure measure = KeyMeasure::LogLikelihood;
    /// From 1 to 3 words and marks in a row.
    int length = 1;
    /// Only function words and marks.
    bool without_topic = false;
    /// In both sets together.
    int least_count = 5;
    /// For Zeta. 0 is a tenth of the smaller set, within 50 and 2,000.
    int segment_words = 0;
    /// For each of the two sets.
    int most_items = 250;
};

struct KeyItem {
    QString text;
    std::array<qint64, 2> counts{};
    std::array<int, 2> documents{};
    double log_likelihood = 0;
    double log_ratio = 0;
    /// The share of the first set's segments that hold it, less that of the second's. None if a set has no segment.
    std::optional<double> zeta;
    /// The first set has the higher rate.
    bool favours_first = false;

    /// Positive where the first set favours it.
    double strength(KeyMeasure measure) const;
};

struct Keyness {
    KeynessOptions options;
    std::array<int, 2> documents{};
    std::array<qint64, 2> words{};
    std::array<int, 2> segments{};
    /// How many items were frequent enough to be weighed.
    int weighed = 0;
    /// Strongest first, whichever set favours them.
    std::vector<KeyItem> items;
};

/// Compares the documents before `split` with the rest. Throws an Error if a set has no words, or is too large.
Keyness keyness(std::span<const Document> documents, std::size_t split, KeynessOptions options,
                const Progress& progress);

} // namespace ductus
