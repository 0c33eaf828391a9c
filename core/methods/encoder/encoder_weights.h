#pragma once

#include "core/base/archive.h"
#include "core/base/progress.h"

namespace ductus {

/// The sizes of a BERT or RoBERTa encoder.
struct EncoderShape {
    int vocabulary = 0;
    int positions = 0;
    int width = 0;
    /// Of the feed-forward part.
    int inner = 0;
    int heads = 0;
    int layers = 0;
    /// RoBERTa's padding token, after whose number it counts positions. -1 for BERT.
    int padding = -1;
    float epsilon = 0;

    /// In tokens, with the two that enclose it.
    int longest_sequence() const { return positions - padding - 1; }

    bool is_sound() const {
        const auto within = [](int size, int least, int most) { return size >= least && size <= most; };
        return within(vocabulary, 1, 2'000'000) && within(positions, 1, 8194) && within(width, 1, 4096) &&
               within(inner, 1, 16384) && within(heads, 1, width) && width % heads == 0 && within(layers, 0, 48) &&
               within(padding, -1, positions - 4) && epsilon > 0 && epsilon < 1;
    }

    /// One of the arrays that lie end to end in EncoderWeights. A bias or a layer norm has no columns.
    struct Part {
        /// As `transformers` calls it.
        const char* name;
        std::int64_t rows;
        std::int64_t columns = 0;

        std::int64_t size() const { return rows * std::max<std::int64_t>(columns, 1); }
    };

    /// Only the first token type is used.
    std::vector<Part> embedding_parts() const {
        return {{"word_embeddings.weight", vocabulary, width},
                {"position_embeddings.weight", positions, width},
                {"token_type_embeddings.weight", 1, width},
                {"LayerNorm.weight", width},
                {"LayerNorm.bias", width}};
    }

    /// Queries, keys and values come together, so that one product gives all three.
    std::vector<Part> layer_parts() const {
        return {{"attention.self.query.weight", width, width},
                {"attention.self.key.weight", width, width},
                {"attention.self.value.weight", width, width},
                {"attention.self.query.bias", width},
                {"attention.self.key.bias", width},
                {"attention.self.value.bias", width},
                {"attention.output.dense.weight", width, width},
                {"attention.output.dense.bias", width},
                {"attention.output.LayerNorm.weight", width},
                {"attention.output.LayerNorm.bias", width},
                {"intermediate.dense.weight", inner, width},
                {"intermediate.dense.bias", inner},
                {"output.dense.weight", width, inner},
                {"output.dense.bias", width},
                {"output.LayerNorm.weight", width},
                {"output.LayerNorm.bias", width}};
    }

    static std::int64_t size_of(const std::vector<Part>& parts) {
        std::int64_t size = 0;
        for (const Part& part : parts)
            size += part.size();
        return size;
    }
};

/// An encoder's weights: an archive entry of floats for the embeddings, and one for each layer from the lowest up.
/// Where they are rounded, a matrix stands there as the size of each row's step, and its whole steps are in an entry of
/// bytes beside it.
struct EncoderWeights {
    /// With no more, the pairs of 8-bit products that older processors add in 16 bits cannot overflow, so every
    /// processor gets the same sums.
    static constexpr int most_steps = 63;

    EncoderShape shape;
    Archive arrays;

    static QString embeddings_name() { return "embeddings"; }
    static QString layer_name(int layer) { return "layer" + QString::number(layer); }
    static QString steps_name(const QString& block) { return block + "_steps"; }

    bool is_rounded() const { return arrays.entries.contains(steps_name(embeddings_name())); }
    /// A quarter of the size, and several times as fast.
    EncoderWeights rounded(const Progress& progress) const;
};

enum class Pooling : int { Mean, FirstToken };

} // namespace ductus
