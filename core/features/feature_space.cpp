#include "core/features/feature_space.h"

#include "core/base/parallel.h"
#include "core/base/stored_layout.h"
#include "core/features/vocabulary.h"
#include "core/text/masking/common_words.h"

namespace ductus {

namespace {

constexpr auto unmasked_count = int(CommonWords().most);
constexpr std::size_t named_token_count = 1000;

/// Turns an n-gram's count n into √n for a view of z-scores, and otherwise into 1 or the sublinear 1 + ln n.
class Damping {
public:
    Damping(const Recipe& recipe, std::size_t view)
        : kind_(views[view].standardised ? Root
                : recipe.counts_repeats  ? Logarithm
                                         : Presence) {}

    float operator()(std::uint32_t count) const {
        return count < small_counts[0].size() ? small_counts[kind_][count] : damp(kind_, count);
    }

private:
    enum Kind : std::size_t { Root, Presence, Logarithm, KindCount };

    static float damp(Kind kind, std::uint32_t count) {
        if (kind == Root || count == 0)
            return std::sqrt(float(count));
        return kind == Presence ? 1 : 1 + std::log(float(count));
    }

    static inline const auto small_counts = [] {
        std::array<std::array<float, 256>, KindCount> table{};
        for (const Kind kind : {Root, Presence, Logarithm})
            for (std::uint32_t count = 0; count < table[kind].size(); ++count)
                table[kind][count] = damp(kind, count);
        return table;
    }();

    Kind kind_;
};

/// The smoothed IDF.
float inverse_frequency(std::size_t texts_with, std::size_t texts) {
    return 1 + std::log(float(texts + 1) / float(texts_with + 1));
}

/// What makes raw values independent of the text's length.
float length_factor(std::size_t view, const FeatureSpace::Sums& sums) {
    const float size = views[view].standardised ? sums.occurrences : sums.squares;
    return size > 0 ? 1 / std::sqrt(size) : 0;
}

} // namespace

float FeatureSpace::damped(std::size_t view, std::uint32_t count) const {
    return Damping(recipe_, view)(count);
}

FeatureSpace::Scaling FeatureSpace::scaling(std::size_t view, const Sums& sums) const {
    const float factor = length_factor(view, sums);
    // ‖f·x − c‖² = f²‖x‖² − 2f x·c + ‖c‖², for the raw values x and the centre c.
    const float squared = factor * factor * sums.squares - 2 * factor * sums.along_centre + centre_squares_[view];
    // Below this, the distance from the centre is rounding error, and has no direction.
    if (factor == 0 || squared <= 1e-3F * centre_squares_[view] || squared <= 0)
        return {};
    const float stretch = std::sqrt(weight(view) / squared);
    return {factor * stretch, stretch};
}

void FeatureSpace::index_unmasked() {
    unmasked_.reserve(unmasked_count);
    for (const QString& token : common_tokens_.mid(0, unmasked_count))
        unmasked_.find(token_symbol(token)).key = token_symbol(token);
}

void FeatureSpace::index_keys() {
    parallel_for(channel_count, {}, [&](std::size_t channel) {
        ranks_[channel].reserve(keys_[channel].size());
        std::uint32_t rank = 0;
        for (const Key key : keys_[channel])
            ranks_[channel].find(key) = {key, ++rank};
    });
    for (std::size_t view = 0; view < view_count; ++view) {
        const auto keys = std::uint32_t(weight(view) > 0 ? keys_[std::size_t(views[view].channel)].size() : 0);
        firsts_[view + 1] =
            firsts_[view] + (views[view].standardised ? std::min(keys, views[view].standardised) : keys);
    }
}

void FeatureSpace::measure_centres() {
    for (std::size_t view = 0; view < view_count; ++view) {
        double sum = 0;
        for (std::uint32_t feature = first(view); feature < first(view + 1); ++feature)
            sum += double(centre(feature)) * centre(feature);
        centre_squares_[view] = float(sum);
    }
}

FeatureSpace::Counts FeatureSpace::count(QStringView text, std::span<const Token> tokens) const {
    Counts counts;
    for (std::size_t channel = 0; channel < channel_count; ++channel)
        counts[channel] = count_ngrams(stream(Channel(channel), text, tokens));
    return counts;
}

void FeatureSpace::rank_counts(Counts& counts) const {
    for (std::size_t channel = 0; channel < channel_count; ++channel) {
        std::vector<KeyCount>& list = counts[channel];
        for (std::size_t i = 0; i < list.size(); ++i) {
            ranks_[channel].prefetch(list[std::min(i + 16, list.size() - 1)].key);
            list[i].key = rank(Channel(channel), list[i].key);
        }
    }
}

void FeatureSpace::fit_view(std::size_t view, std::span<const Counts> ranked) {
    const std::uint32_t size = first(view + 1) - first(view);
    const Damping damp(recipe_, view);
    // The last place takes the n-grams that are no feature, which spares a branch.
    std::vector<std::array<float, 2>> moments(size + 1);
    std::vector<float> scales(size + 1, scale(view, unknown));
    for (std::uint32_t rank = 0; rank < size && !views[view].standardised; ++rank)
        scales[rank] = features_[first(view) + rank].scale;
    for (const Counts& text : ranked) {
        const std::vector<KeyCount>& counts = text[std::size_t(views[view].channel)];
        Sums sums;
        if (views[view].standardised) {
            sums.occurrences = float(std::transform_reduce(counts.begin(), counts.end(), 0U, std::plus(),
                                                           [](KeyCount found) { return found.count; }));
        } else {
            for (const auto [rank, count] : counts) {
                const float raw = damp(count) * scales[std::min(rank, size)];
                sums.squares += raw * raw;
            }
        }
        const float factor = length_factor(view, sums);
        for (const auto [rank, count] : counts) {
            const float value = damp(count) * factor;
            std::array<float, 2>& sum = moments[std::min(rank, size)];
            sum = {sum[0] + value, sum[1] + value * value};
        }
    }
    for (std::uint32_t rank = 0; rank < size; ++rank) {
        Feature& feature = features_[first(view) + rank];
        const float mean = moments[rank][0] / float(ranked.size());
        if (views[view].standardised) {
            const float variance = moments[rank][1] / float(ranked.size()) - mean * mean;
            feature.scale = variance > 1e-3F * mean * mean ? 1 / std::sqrt(variance) : 0;
        }
        feature.centre = mean * feature.scale;
    }
}

TextVector FeatureSpace::vectorise_ranked(const Counts& ranked) const {
    thread_local std::vector<SparseEntry> scratch;
    TextVector vector;
    for (std::size_t view = 0; view < view_count; ++view) {
        const std::vector<KeyCount>& counts = ranked[std::size_t(views[view].channel)];
        const std::uint32_t size = first(view + 1) - first(view);
        std::uint32_t filled = vector.starts[view + 1] = vector.starts[view];
        if (size == 0)
            continue;
        const Damping damp(recipe_, view);
        scratch.resize(std::max(scratch.size(), filled + counts.size() + 1));
        SparseEntry* const entries = scratch.data();
        std::uint32_t occurrences = 0;
        float unseen_squares = 0;
        for (const auto [rank, count] : counts) {
            const float value = damp(count);
            entries[filled] = {first(view) + rank, value};
            filled += rank < size;
            unseen_squares += value * value * float(rank >= size);
            occurrences += count;
        }
        const std::span own(entries + vector.starts[view], entries + filled);
        Sums sums{unseen_squares * scale(view, unknown) * scale(view, unknown), 0, float(occurrences)};
        for (SparseEntry& entry : own) {
            const Feature feature = features_[entry.index];
            entry.value *= feature.scale;
            sums.squares += entry.value * entry.value;
            sums.along_centre += entry.value * feature.centre;
        }
        const Scaling scaled = scaling(view, sums);
        for (SparseEntry& entry : own)
            entry.value *= scaled.factor;
        vector.starts[view + 1] = filled;
        vector.centring[view] = scaled.centring;
        vector.along_centre[view] = sums.along_centre * scaled.factor;
    }
    vector.entries.assign(scratch.begin(), scratch.begin() + vector.starts.back());
    return vector;
}

TextVector FeatureSpace::vectorise(QStringView text) const {
    Counts counts = count(text, tokenise(text));
    rank_counts(counts);
    return vectorise_ranked(counts);
}

std::vector<TextVector> FeatureSpace::vectorise(std::span<const QString> texts, const Progress& progress) const {
    std::vector<TextVector> vectors(texts.size());
    parallel_for(texts.size(), progress, [&](std::size_t i) { vectors[i] = vectorise(texts[i]); });
    return vectors;
}

std::pair<FeatureSpace, std::vector<TextVector>> FeatureSpace::fit(std::span<const QString> texts, const Recipe& recipe,
                                                                   std::size_t limit, const Progress& progress) {
    FeatureSpace space;
    space.recipe_ = recipe;
    std::vector<std::vector<Token>> tokens(texts.size());
    parallel_for(texts.size(), progress.part(0, 0.1), [&](std::size_t i) { tokens[i] = tokenise(texts[i]); });
    space.common_tokens_ = commonest_tokens(texts, tokens, named_token_count);
    space.index_unmasked();

    std::vector<Counts> counts(texts.size());
    parallel_for(texts.size(), progress.part(0.1, 0.4),
                 [&](std::size_t i) { counts[i] = space.count(texts[i], std::exchange(tokens[i], {})); });
    const Vocabulary vocabulary = rank_ngrams(counts, limit, progress.part(0.4, 0.6));
    for (std::size_t channel = 0; channel < channel_count; ++channel)
        for (const KeyUse& use : vocabulary[channel])
            space.keys_[channel].push_back(use.key);
    space.index_keys();
    parallel_for(texts.size(), progress.part(0.6, 0.7), [&](std::size_t i) { space.rank_counts(counts[i]); });

    space.features_.resize(space.first(view_count));
    space.unseen_scale_ = inverse_frequency(1, texts.size());
    parallel_for(view_count, progress.part(0.7, 0.8), [&](std::size_t view) {
        const std::vector<KeyUse>& uses = vocabulary[std::size_t(views[view].channel)];
        for (std::uint32_t feature = space.first(view); feature < space.first(view + 1); ++feature)
            space.features_[feature].scale = inverse_frequency(uses[feature - space.first(view)].texts, texts.size());
        if (recipe.centred)
            space.fit_view(view, counts);
    });
    space.measure_centres();

    std::vector<TextVector> vectors(texts.size());
    parallel_for(texts.size(), progress.part(0.8, 1),
                 [&](std::size_t i) { vectors[i] = space.vectorise_ranked(std::exchange(counts[i], {})); });
    return {std::move(space), std::move(vectors)};
}

Archive FeatureSpace::save() const {
    Archive archive;
    archive.put("view_weights", recipe_.weights);
    archive.put_value("longest_characters", recipe_.longest_characters);
    if (!recipe_.counts_repeats)
        archive.put_value("counts_repeats", 0);
    static_assert(
        are_stored_in_order<int>({Channel::Characters, Channel::Tokens, Channel::MaskedTokens, Channel::Shapes}));
    archive.put_strings("common_tokens", common_tokens_);
    for (std::size_t channel = 0; channel < channel_count; ++channel)
        archive.put(QString("keys%1").arg(channel), keys_[channel]);
    static_assert(is_stored_as(Feature{.scale = 1, .centre = 2}, 1.F, 2.F));
    archive.put("features", features_);
    archive.put_value("unseen_scale", unseen_scale_);
    return archive;
}

FeatureSpace FeatureSpace::load(const Archive& archive) {
    FeatureSpace space;
    std::ranges::copy(archive.view<float>("view_weights", view_count), space.recipe_.weights.begin());
    const int longest = space.recipe_.longest_characters = archive.value<int>("longest_characters");
    Archive::require(longest > 0 && longest < 10 && std::ranges::min(space.recipe_.weights) >= 0, "recipe");
    space.recipe_.counts_repeats =
        !archive.entries.contains("counts_repeats") || archive.value<int>("counts_repeats") != 0;
    space.common_tokens_ = archive.strings("common_tokens");
    for (std::size_t channel = 0; channel < channel_count; ++channel)
        space.keys_[channel] = archive.get<Key>(QString("keys%1").arg(channel));
    space.index_unmasked();
    space.index_keys();
    space.features_ = archive.get<Feature>("features", space.first(view_count));
    // Reading them as numbers checks each.
    archive.view<float>("features");
    space.unseen_scale_ = archive.value<float>("unseen_scale");
    space.measure_centres();
    return space;
}

} // namespace ductus
