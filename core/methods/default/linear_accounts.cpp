// The parts of LinearModel that follow each occurrence of each n-gram, for the explainers.
#include "core/methods/default/linear_model.h"

#include "core/base/parallel.h"

#include <cstring>

namespace ductus {
namespace {

/// An n-gram of one text, and where it occurs.
struct Occurring {
    Key key = 0;
    std::vector<Span> spans;
};

std::vector<Occurring> occurrences_in(const Stream& stream) {
    std::vector<Occurring> found;
    KeyTable<std::uint32_t> index(stream.symbols.size() * std::popcount(stream.orders));
    for_each_ngram(stream, [&](Key key, std::size_t first, std::size_t last) {
        auto& slot = index.find(key);
        if (slot.key == 0) {
            slot = {key, std::uint32_t(found.size())};
            found.push_back({key, {}});
        }
        found[slot.value].spans.push_back({stream.spans[first].start, stream.spans[last].end});
    });
    return found;
}

/// For each of a block of copies.
constexpr std::size_t block_size = 256;
using BlockCounts = std::array<int, block_size>;
struct BlockSums {
    std::array<float, block_size> squares{};
    std::array<float, block_size> along_centre{};
    std::array<float, block_size> along_weights{};
    std::array<float, block_size> occurrences{};
};

/// A byte for each of a block of copies, in vectors: as plain arrays they would not stay in the registers.
struct alignas(64) BlockBytes {
    using Lanes [[gnu::vector_size(32)]] = std::uint8_t;
    static constexpr std::size_t parts = block_size / sizeof(Lanes);
    Lanes lanes[parts];
};

/// An occurrence survives in a copy if all the pieces that it touches do. `ranges` count pieces.
DUCTUS_VECTORISED void count_survivors(std::span<const Span> ranges, const BlockBytes* const* kept_by_piece,
                                       BlockCounts& counts) {
    constexpr std::size_t most_in_a_byte = 255;
    for (std::size_t first = 0; first < ranges.size(); first += most_in_a_byte) {
        BlockBytes survivors;
#pragma GCC unroll 8
        for (BlockBytes::Lanes& lanes : survivors.lanes)
            lanes = BlockBytes::Lanes{};
        for (const Span range : ranges.subspan(first, std::min(most_in_a_byte, ranges.size() - first))) {
            BlockBytes alive;
#pragma GCC unroll 8
            for (BlockBytes::Lanes& lanes : alive.lanes)
                lanes = BlockBytes::Lanes{} + 1;
            for (int piece = range.start; piece < range.end; ++piece) {
#pragma GCC unroll 8
                for (std::size_t part = 0; part < BlockBytes::parts; ++part)
                    alive.lanes[part] &= kept_by_piece[piece]->lanes[part];
            }
#pragma GCC unroll 8
            for (std::size_t part = 0; part < BlockBytes::parts; ++part)
                survivors.lanes[part] += alive.lanes[part];
        }
        const auto* const bytes = reinterpret_cast<const std::uint8_t*>(&survivors);
        // Clearing the counts in the first round spares a slow `rep stos`.
        const int carried = first == 0 ? 0 : -1;
#pragma omp simd
        for (std::size_t copy = 0; copy < block_size; ++copy)
            counts[copy] = (counts[copy] & carried) + bytes[copy];
    }
}

DUCTUS_VECTORISED void add_feature(const BlockCounts& counts, std::span<const float> damped, float scale, float centre,
                                   float weight, BlockSums& sums) {
    const auto add = [&](const auto& damp) {
#pragma omp simd
        for (std::size_t copy = 0; copy < block_size; ++copy) {
            const float raw = damp(counts[copy]) * scale;
            sums.squares[copy] += raw * raw;
            sums.along_centre[copy] += raw * centre;
            sums.along_weights[copy] += raw * weight;
            sums.occurrences[copy] += float(counts[copy]);
        }
    };
    // Most n-grams occur once or twice, and need no table: damping leaves 0 and 1 as they are.
    if (damped.size() <= 3)
        add([lost = 2 - damped.back()](int count) { return float(count) - lost * float(count >> 1); });
    else
        add([table = damped.data()](int count) { return table[count]; });
}

/// Turns the spans from UTF-16 units into the pieces that they touch.
void count_in_pieces(std::vector<Occurring>& ngrams, const HiddenCopies& copies) {
    std::vector<int> ended(copies.text.size() + 1);
    std::vector<int> started(ended.size());
    for (const HiddenCopies::Piece& piece : copies.pieces) {
        ++ended[piece.span.end];
        ++started[piece.span.start + 1];
    }
    std::partial_sum(ended.begin(), ended.end(), ended.begin());
    std::partial_sum(started.begin(), started.end(), started.begin());
    for (Occurring& ngram : ngrams)
        for (Span& span : ngram.spans)
            span = {ended[span.start], started[span.end]};
}

} // namespace

std::vector<float> LinearModel::score_copies(const HiddenCopies& copies, int candidate,
                                             const Progress& progress) const {
    const std::vector<Token> tokens = tokenise(copies.text);
    std::array<std::vector<Occurring>, channel_count> ngrams;
    parallel_for(channel_count, progress.part(0, 0.05), [&](std::size_t channel) {
        ngrams[channel] = occurrences_in(space_->stream(Channel(channel), copies.text, tokens));
        count_in_pieces(ngrams[channel], copies);
    });
    struct Term {
        float scale;
        float centre;
        float weight;
    };
    std::array<std::vector<Term>, view_count> terms;
    std::array<std::vector<float>, view_count> damped;
    for (std::size_t view = 0; view < view_count; ++view) {
        for (const Occurring& ngram : ngrams[std::size_t(views[view].channel)]) {
            const std::uint32_t feature = space_->feature(view, ngram.key);
            terms[view].push_back(
                {space_->scale(view, feature), space_->centre(feature), weights_->at(feature, candidate)});
            while (damped[view].size() <= ngram.spans.size())
                damped[view].push_back(space_->damped(view, damped[view].size()));
        }
    }

    std::vector<float> scores(copies.count);
    parallel_for((copies.count + block_size - 1) / block_size, progress.part(0.05, 1), [&](std::size_t block) {
        const std::size_t first = block * block_size;
        const std::size_t size = std::min(block_size, copies.count - first);
        std::vector<BlockBytes> kept(copies.kept.size() / copies.count);
        for (std::size_t unit = 0; unit < kept.size(); ++unit)
            std::memcpy(&kept[unit], &copies.kept[unit * copies.count + first], size);
        std::vector<const BlockBytes*> kept_by_piece;
        kept_by_piece.reserve(copies.pieces.size());
        for (const HiddenCopies::Piece& piece : copies.pieces)
            kept_by_piece.push_back(&kept[piece.unit]);
        std::array<BlockSums, view_count> sums;
        BlockCounts counts{};
        for (std::size_t channel = 0; channel < channel_count; ++channel) {
            for (std::size_t i = 0; i < ngrams[channel].size(); ++i) {
                const std::vector<Span>& ranges = ngrams[channel][i].spans;
                count_survivors(ranges, kept_by_piece.data(), counts);
                for (std::size_t view = 0; view < view_count; ++view)
                    if (views[view].channel == Channel(channel))
                        add_feature(counts, std::span(damped[view]).first(ranges.size() + 1), terms[view][i].scale,
                                    terms[view][i].centre, terms[view][i].weight, sums[view]);
            }
        }
        for (std::size_t copy = 0; copy < size; ++copy) {
            for (std::size_t view = 0; view < view_count; ++view) {
                const BlockSums& sum = sums[view];
                const auto [factor, centring] =
                    space_->scaling(view, {sum.squares[copy], sum.along_centre[copy], sum.occurrences[copy]});
                scores[first + copy] +=
                    view_weights_[view] * (factor * sum.along_weights[copy] - centring * at_centre_(view, candidate) -
                                           at_baseline_(view, candidate));
            }
        }
    });
    return scores;
}

std::optional<Contributions> LinearModel::contributions(const QString& text, int candidate) const {
    const std::vector<Token> tokens = tokenise(text);
    const TextVector vector = space_->vectorise(text);
    Contributions result;
    result.by_position.resize(text.size());
    result.letters_by_position.resize(text.size());
    result.shape_by_position.resize(text.size());
    std::array<std::vector<Occurring>, channel_count> ngrams;
    for (std::size_t channel = 0; channel < channel_count; ++channel)
        ngrams[channel] = occurrences_in(space_->stream(Channel(channel), text, tokens));

    const auto if_absent = [&](std::size_t view, std::uint32_t feature) {
        return feature == FeatureSpace::unknown
                   ? 0
                   : -double(view_weights_[view]) * weights_->at(feature, candidate) *
                         (vector.centring[view] * space_->centre(feature) + baseline_[feature]);
    };
    for (std::size_t view = 0; view < view_count; ++view) {
        const Channel channel = views[view].channel;
        result.other_absent -= double(view_weights_[view]) *
                               (vector.centring[view] * at_centre_(view, candidate) + at_baseline_(view, candidate));
        std::vector<double>* const family = channel == Channel::Characters ? &result.letters_by_position
                                            : channel == Channel::Shapes   ? &result.shape_by_position
                                                                           : nullptr;
        // The entries stand in the order in which their n-grams first occur.
        const SparseEntry* entry = vector.of(view).data();
        for (const Occurring& ngram : ngrams[std::size_t(channel)]) {
            const std::uint32_t feature = space_->feature(view, ngram.key);
            if (feature == FeatureSpace::unknown)
                continue;
            const double absent = if_absent(view, feature);
            const double share =
                absent + double(view_weights_[view]) * weights_->at(feature, candidate) * entry++->value;
            result.other_absent -= absent;
            for (const Span span : ngram.spans) {
                const double part = share / double(ngram.spans.size()) / span.length();
                for (int at = span.start; at < span.end; ++at) {
                    result.by_position[at] += part;
                    if (family)
                        (*family)[at] += part;
                }
            }
        }
    }

    KeyTable<bool> present(tokens.size());
    for (const Token& token : tokens)
        present.find(token_symbol(token.in(text))).key = token_symbol(token.in(text));
    for (const QString& token : space_->common_tokens()) {
        if (present.find(token_symbol(token)).key != 0)
            continue;
        double weight = 0;
        for (std::size_t view = 0; view < view_count; ++view)
            if (views[view].channel == Channel::Tokens || views[view].channel == Channel::MaskedTokens)
                weight += if_absent(view, space_->feature(view, key_of(extend_hash(empty_hash, token_symbol(token)))));
        result.absent.push_back({token, weight});
        result.other_absent -= weight;
    }
    return result;
}

} // namespace ductus
