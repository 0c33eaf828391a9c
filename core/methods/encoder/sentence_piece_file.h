#pragma once

#include "core/base/error.h"

#include <QStringList>

#include <vector>

namespace ductus {

/// What a SentencePiece model's file says, in its own numbering.
struct SentencePieceFile {
    QStringList pieces;
    std::vector<float> scores;
    QByteArray character_map;
    /// A setting of the model that changes how it cuts and is not XLM-RoBERTa's. Empty if there is none.
    QString unusual_setting;
};

/// Throws an Error that gives the cause alone if the bytes are damaged.
SentencePieceFile read_sentence_piece_file(QByteArrayView bytes);

} // namespace ductus
