#include "core/methods/encoder/encoder_weights.h"

#include "core/base/parallel.h"
#include "core/statistics/sparse.h"

namespace ductus {

EncoderWeights EncoderWeights::rounded(const Progress& progress) const {
    struct Block {
        QString name;
        std::vector<EncoderShape::Part> parts;
        std::vector<float> floats;
        QByteArray steps;
    };
    std::vector<Block> blocks{{embeddings_name(), shape.embedding_parts()}};
    for (int layer = 0; layer < shape.layers; ++layer)
        blocks.push_back({layer_name(layer), shape.layer_parts()});
    parallel_for(blocks.size(), progress, [&](std::size_t index) {
        Block& block = blocks[index];
        const float* next = arrays.view<float>(block.name, EncoderShape::size_of(block.parts)).data();
        for (const EncoderShape::Part& part : block.parts) {
            const qsizetype start = block.steps.size();
            block.steps.resize(start + part.rows * part.columns);
            auto* const steps = reinterpret_cast<std::int8_t*>(block.steps.data()) + start;
            for (std::int64_t row = 0; row < part.rows; ++row)
                block.floats.push_back(part.columns == 0
                                           ? next[row]
                                           : quantise_row({next + row * part.columns, std::size_t(part.columns)},
                                                          steps + row * part.columns, most_steps));
            next += part.size();
        }
    });
    EncoderWeights result{shape};
    for (const Block& block : blocks) {
        result.arrays.put(block.name, block.floats);
        result.arrays.entries[steps_name(block.name)] = block.steps;
    }
    return result;
}

} // namespace ductus
