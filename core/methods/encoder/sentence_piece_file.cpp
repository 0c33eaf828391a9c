// The field numbers are those of SentencePiece's sentencepiece_model.proto.

#include "core/methods/encoder/sentence_piece_file.h"

#include <QtEndian>

namespace ductus {
namespace {

/// Steps through a message of Protocol Buffers.
class MessageFields {
public:
    explicit MessageFields(QByteArrayView message) : unread_(message) {}

    bool next() {
        if (unread_.isEmpty())
            return false;
        enum WireType : std::uint8_t { Integer = 0, EightBytes = 1, CountedBytes = 2, FourBytes = 5 };
        const std::uint64_t tag = take_integer(), type = tag & 7;
        require(type == Integer || type == EightBytes || type == CountedBytes || type == FourBytes);
        number = tag >> 3;
        integer = type == Integer ? take_integer() : 0;
        bytes = take(type == CountedBytes ? take_integer() : type == EightBytes ? 8 : type == FourBytes ? 4 : 0);
        return true;
    }

    float real() const {
        require(bytes.size() == sizeof(float));
        return qFromLittleEndian<float>(bytes.data());
    }

    static void require(bool sound) {
        if (!sound)
            throw Error(Tr::tr("It is damaged, or is not a SentencePiece model."));
    }

    std::uint64_t number = 0;
    std::uint64_t integer = 0;
    QByteArrayView bytes;

private:
    QByteArrayView take(std::uint64_t count) {
        require(count <= std::uint64_t(unread_.size()));
        return std::exchange(unread_, unread_.sliced(qsizetype(count))).first(qsizetype(count));
    }

    std::uint64_t take_integer() {
        std::uint64_t value = 0;
        for (int shift = 0;; shift += 7) {
            require(shift < 64);
            const std::uint8_t byte = take(1).front();
            value |= std::uint64_t(byte & 0x7F) << shift;
            if (byte < 0x80)
                return value;
        }
    }

    QByteArrayView unread_;
};

void read_sentence_piece(QByteArrayView message, SentencePieceFile& file) {
    constexpr int user_defined = 4;
    QString& text = file.pieces.emplace_back();
    float& score = file.scores.emplace_back();
    for (MessageFields field(message); field.next();)
        if (field.number == 1)
            text = QString::fromUtf8(field.bytes);
        else if (field.number == 2)
            score = field.real();
        else if (field.number == 3 && field.integer == user_defined)
            file.unusual_setting = "user_defined_symbols";
}

void read_trainer_settings(QByteArrayView message, SentencePieceFile& file) {
    constexpr int unigram = 1;
    for (MessageFields field(message); field.next();)
        if (field.number == 3 && field.integer != unigram)
            file.unusual_setting = field.integer == 2 ? "model_type: BPE" : "model_type: WORD or CHAR";
        else if (field.number == 24 && field.integer != 0)
            file.unusual_setting = "treat_whitespace_as_suffix";
        else if (field.number == 35 && field.integer != 0)
            file.unusual_setting = "byte_fallback";
}

void read_normaliser_settings(QByteArrayView message, SentencePieceFile& file) {
    for (MessageFields field(message); field.next();)
        if (field.number == 2)
            file.character_map = field.bytes.toByteArray();
        else if (field.number == 3 && field.integer == 0)
            file.unusual_setting = "add_dummy_prefix: false";
}

} // namespace

SentencePieceFile read_sentence_piece_file(QByteArrayView bytes) {
    SentencePieceFile file;
    // It comes last, so a file that was cut short lacks it.
    bool has_normaliser = false;
    for (MessageFields field(bytes); field.next();) {
        if (field.number == 1)
            read_sentence_piece(field.bytes, file);
        else if (field.number == 2)
            read_trainer_settings(field.bytes, file);
        else if (field.number == 3)
            read_normaliser_settings(field.bytes, file);
        has_normaliser = has_normaliser || field.number == 3;
    }
    MessageFields::require(has_normaliser);
    return file;
}

} // namespace ductus
