#pragma once

#include "core/base/progress.h"
#include "core/methods/encoder/encoder_weights.h"
#include "core/methods/encoder/subword_rules.h"

namespace ductus {

struct EncoderFolder {
    SubwordRules tokenizer;
    EncoderWeights weights;

    /// From what a TextEncoder has saved. Throws an Error if the archive is damaged.
    static EncoderFolder load(const Archive& archive);
};

/// Reads a Hugging Face or sentence-transformers folder of a BERT, a RoBERTa or an XLM-RoBERTa, with its lowest
/// `most_layers` layers, or all if that is 0. Throws an Error that names the file and the cause if it is anything else,
/// incomplete or damaged.
EncoderFolder read_encoder_folder(const QString& path, int most_layers, const Progress& progress);

} // namespace ductus
