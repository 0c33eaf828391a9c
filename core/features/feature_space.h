#pragma once

#include "core/base/archive.h"
#include "core/base/progress.h"
#include "core/features/streams.h"
#include "core/statistics/sparse.h"

namespace ductus {

/// One way to turn a channel's counts into a vector.
struct View {
    const char* name;
    Channel channel;
    /// 0: TF-IDF of all n-grams. Otherwise z-scores of the square roots of the relative frequencies of this
    /// many of the commonest.
    std::uint32_t standardised = 0;

    bool hides_topic() const { return channel == Channel::MaskedTokens || channel == Channel::Shapes; }
};

constexpr std::array views{
    View{QT_TRANSLATE_NOOP("ductus::Tr", "character sequences"), Channel::Characters},
    View{QT_TRANSLATE_NOOP("ductus::Tr", "words and word pairs"), Channel::Tokens},
    View{QT_TRANSLATE_NOOP("ductus::Tr", "frames of common words"), Channel::MaskedTokens},
    View{QT_TRANSLATE_NOOP("ductus::Tr", "character shapes"), Channel::Shapes},
    View{QT_TRANSLATE_NOOP("ductus::Tr", "rates of common character sequences"), Channel::Characters, 8000},
    View{QT_TRANSLATE_NOOP("ductus::Tr", "rates of common words"), Channel::Tokens, 3000},
    View{QT_TRANSLATE_NOOP("ductus::Tr", "rates of common frames"), Channel::MaskedTokens, 1000},
};
constexpr std::size_t view_count = views.size();

/// How much each view counts, and how far the character n-grams go.
struct Recipe {
    /// The squared length of each view's vector. They add up to 1. A view of length 0 has no features.
    std::array<float, view_count> weights{};
    int longest_characters = 0;
    /// Otherwise TF-IDF counts an n-gram once, however often a text repeats it. Repeats follow the topic.
    bool counts_repeats = true;
    /// Otherwise every view's centre is 0.
    bool centred = true;
};

/// A few thousand words a candidate are too few for rates to mean much.
constexpr Recipe small_case_recipe{{0.35F, 0.27F, 0.13F, 0.13F, 0.05F, 0.05F, 0.02F}, 4};
constexpr Recipe few_texts_recipe{{0.2F, 0.2F, 0.1F, 0.1F, 0.15F, 0.17F, 0.08F}, 4, false};
/// Thousands of texts can support rarer features, and tend to be too short for rates to add anything.
constexpr Recipe many_texts_recipe{{0.35F, 0.4F, 0.1F, 0.15F, 0, 0, 0}, 5, false, false};

/// A text as one vector for each view: its entries minus `centring` times the view's centre. The centre is kept apart
/// so that the vector stays sparse.
struct TextVector {
    std::vector<SparseEntry> entries;
    std::array<std::uint32_t, view_count + 1> starts{};
    std::array<float, view_count> centring{};
    /// The entries' inner product with the centre.
    std::array<float, view_count> along_centre{};

    std::span<const SparseEntry> of(std::size_t view) const {
        return std::span(entries).subspan(starts[view], starts[view + 1] - starts[view]);
    }
};

/// The features of a case. Within a view, they are numbered from the one found in most texts to the rarest.
class FeatureSpace {
public:
    static constexpr std::uint32_t unknown = ~0U;

    /// Sums over a text's n-grams in one view, from which its scaling follows.
    struct Sums {
        float squares = 0;
        float along_centre = 0;
        float occurrences = 0;
    };
    /// A feature's value is raw × `factor` − centre × `centring`.
    struct Scaling {
        float factor = 0;
        float centring = 0;
    };

    /// Learns the features, at most `limit` of them, and returns the texts' vectors too.
    static std::pair<FeatureSpace, std::vector<TextVector>> fit(std::span<const QString> texts, const Recipe& recipe,
                                                                std::size_t limit, const Progress& progress);
    static FeatureSpace load(const Archive& archive);
    Archive save() const;

    TextVector vectorise(QStringView text) const;
    std::vector<TextVector> vectorise(std::span<const QString> texts, const Progress& progress) const;

    std::size_t size() const { return features_.size(); }
    /// The view's features are numbered from `first(view)` to before `first(view + 1)`.
    std::uint32_t first(std::size_t view) const { return firsts_[view]; }
    float centre(std::uint32_t feature) const { return feature == unknown ? 0 : features_[feature].centre; }
    float centre_squared(std::size_t view) const { return centre_squares_[view]; }
    float weight(std::size_t view) const { return recipe_.weights[view]; }
    const QStringList& common_tokens() const { return common_tokens_; }

    // The steps of `vectorise`, for explanations, which follow each occurrence.
    Stream stream(Channel channel, QStringView text, std::span<const Token> tokens) const {
        return read_stream(channel, text, tokens, unmasked_, recipe_.longest_characters);
    }
    std::uint32_t feature(std::size_t view, Key key) const {
        return ranked_feature(view, rank(views[view].channel, key));
    }
    /// A raw value is `damped(view, count) × scale(view, feature)`.
    float damped(std::size_t view, std::uint32_t count) const;
    float scale(std::size_t view, std::uint32_t feature) const {
        return feature != unknown ? features_[feature].scale : views[view].standardised ? 0 : unseen_scale_;
    }
    Scaling scaling(std::size_t view, const Sums& sums) const;

private:
    struct Feature {
        float scale = 0;
        float centre = 0;
    };
    using Counts = std::array<std::vector<KeyCount>, channel_count>;

    std::uint32_t rank(Channel channel, Key key) const {
        const auto& slot = ranks_[std::size_t(channel)].find(key);
        return slot.value - 1;
    }
    std::uint32_t ranked_feature(std::size_t view, std::uint32_t rank) const {
        return rank < firsts_[view + 1] - firsts_[view] ? firsts_[view] + rank : unknown;
    }
    void index_unmasked();
    void index_keys();
    void measure_centres();
    Counts count(QStringView text, std::span<const Token> tokens) const;
    /// Replaces each key by its rank.
    void rank_counts(Counts& counts) const;
    void fit_view(std::size_t view, std::span<const Counts> ranked);
    TextVector vectorise_ranked(const Counts& ranked) const;

    Recipe recipe_;
    QStringList common_tokens_;
    std::array<std::vector<Key>, channel_count> keys_;
    std::vector<Feature> features_;
    float unseen_scale_ = 0;

    KeyTable<bool> unmasked_;
    /// One more than the rank, so that an empty slot gives `unknown`.
    std::array<KeyTable<std::uint32_t>, channel_count> ranks_;
    std::array<std::uint32_t, view_count + 1> firsts_{};
    std::array<float, view_count> centre_squares_{};
};

} // namespace ductus
