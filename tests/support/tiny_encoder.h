#pragma once

#include "core/base/random.h"
#include "core/base/safetensors.h"
#include "tests/support/scratch.h"

#include <QDir>
#include <QJsonArray>

#include <deque>

namespace ductus::testing {

/// Hugging Face folders of a BERT, a RoBERTa and an XLM-RoBERTa with two narrow layers of seeded random weights.
/// `transformers` loads them too. After any change here, make tests/core/methods/hybrid/transformers_answers.json
/// again.
class TinyEncoders {
public:
    Scratch scratch;

    TinyEncoders() {
        QStringList pieces{"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"};
        for (const QChar letter : QString("abcdefghijklmnopqrstuvwxyz0123456789.,;:!?'-ßσς雨"))
            pieces << letter << QString("##") + letter;
        pieces << words() << "##ing"
               << "##ed";
        scratch.write("bert/vocab.txt", pieces.join(u'\n').toUtf8() + '\n');
        write_model("bert", int(pieces.size()));

        QStringList tokens{"<s>", "<pad>", "</s>", "<unk>", "<mask>"};
        for (char16_t code = u'!'; code < 0x144; ++code)
            if (code < 0x7F || (code > 0xA0 && code != 0xAD))
                tokens << QChar(code);
        QString merges = "#version: 0.2\n";
        for (const QString& word : ("Ġ" + words().join(" Ġ") + " ing 's Ã© xx ĠĠ").split(u' '))
            for (qsizetype length = 2; length <= word.size(); ++length)
                if (!tokens.contains(word.first(length))) {
                    tokens << word.first(length);
                    merges += word.first(length - 1) + u' ' + word[length - 1] + u'\n';
                }
        QJsonObject numbers;
        for (const QString& token : tokens)
            numbers.insert(token, numbers.size());
        scratch.write("roberta/vocab.json", QJsonDocument(numbers).toJson());
        scratch.write("roberta/merges.txt", merges.toUtf8());
        scratch.write("roberta/tokenizer_config.json",
                      R"({"added_tokens_decoder": {"4": {"content": "<mask>", "special": true, "lstrip": true}}})");
        write_model("roberta", int(tokens.size()));
        write_xlm_roberta();
    }

    /// "bert", "roberta" or "xlm-roberta", made once for all tests that leave it as it is.
    static QString shared(const QString& type) {
        static const TinyEncoders encoders;
        return encoders.scratch.path(type);
    }

private:
    static QStringList words() {
        return QString("the of to and in that it is was but so which while whilst upon on very quite rather just "
                       "really also however although because since we you they not cafe rain")
            .split(u' ');
    }

    /// As SentencePiece compiles it, but with 256 cells for each node of the trie.
    static QByteArray character_map(const QMap<QString, QString>& replacements) {
        constexpr std::uint32_t block = 256, ends_key = 1U << 8, holds_value = 1U << 31;
        std::vector<std::uint32_t> cells(2UL * block);
        cells[0] = block << 10;
        QByteArray texts;
        for (const QString& key : replacements.keys()) {
            std::uint32_t at = 0;
            for (const std::uint8_t byte : key.toUtf8()) {
                at ^= (cells[at] >> 10) ^ byte;
                if (cells[at] == 0) {
                    cells[at] = (at ^ std::uint32_t(cells.size())) << 10 | byte;
                    cells.resize(cells.size() + block);
                }
            }
            cells[at] |= ends_key;
            cells[at ^ (cells[at] >> 10)] = holds_value | std::uint32_t(texts.size());
            texts += replacements[key].toUtf8() + '\0';
        }
        cells.insert(cells.begin(), std::uint32_t(cells.size() * sizeof(std::uint32_t)));
        return QByteArray(reinterpret_cast<const char*>(cells.data()), std::ssize(cells) * 4) + texts;
    }

    void write_xlm_roberta() const {
        QJsonArray vocabulary;
        for (const char* special : {"<s>", "<pad>", "</s>", "<unk>"})
            vocabulary.push_back(QJsonArray{special, 0});
        QStringList pieces = ("▁" + words().join(" ▁") + " ing ed xx .. fi ▁می ▁روم 😀").split(u' ');
        for (const QChar letter : QString("▁abcdefghijklmnopqrstuvwxyz012.,<>/'é雨"))
            pieces << letter;
        for (const QString& piece : pieces)
            vocabulary.push_back(QJsonArray{piece, -4 - double(vocabulary.size()) / 16});
        vocabulary.push_back(QJsonArray{"<mask>", 0});
        const QByteArray map =
            character_map({{"\u200c", " "}, {"\x07", ""}, {"ﬁ", "fi"}, {"½", "1⁄2"}, {"e\u0301", "é"}});
        const QJsonObject whole{
            {"added_tokens", QJsonArray()},
            {"normalizer", QJsonObject{{"type", "Precompiled"}, {"precompiled_charsmap", QString(map.toBase64())}}},
            {"pre_tokenizer", QJsonObject{{"type", "Metaspace"}, {"replacement", "▁"}, {"add_prefix_space", true}}},
            {"model", QJsonObject{{"type", "Unigram"}, {"unk_id", 3}, {"vocab", vocabulary}}}};
        scratch.write("xlm-roberta/tokenizer.json", QJsonDocument(whole).toJson(QJsonDocument::Compact));
        write_model("xlm-roberta", int(vocabulary.size()));
    }

    /// The BERT is saved alone, and the others as part of a larger model.
    void write_model(const QString& type, int vocabulary) const {
        constexpr int width = 16, inner = 24, positions = 66, layers = 2;
        const QJsonObject config{{"model_type", type},       {"vocab_size", vocabulary},
                                 {"hidden_size", width},     {"intermediate_size", inner},
                                 {"num_attention_heads", 2}, {"num_hidden_layers", layers},
                                 {"type_vocab_size", 2},     {"max_position_embeddings", positions},
                                 {"layer_norm_eps", 1e-5}};
        scratch.write(type + "/config.json", QJsonDocument(config).toJson());

        Random random(11);
        std::deque<std::vector<float>> arrays;
        StoredTensors tensors;
        const auto add = [&](const QString& name, const std::vector<std::int64_t>& shape, double around = 0) {
            std::vector<float>& values = arrays.emplace_back(shape.front() * (shape.size() > 1 ? shape.back() : 1));
            const double spread = name.contains("word_embeddings") ? 2 : 0.6;
            for (float& value : values)
                value = float(around + spread * (random.uniform() - 0.5));
            tensors[(type == u"bert" ? "" : "roberta.") + name] = {
                "F32", shape, {reinterpret_cast<const char*>(values.data()), qsizetype(values.size() * sizeof(float))}};
        };
        const auto add_dense = [&](const QString& name, int outputs, int inputs) {
            add(name + ".weight", {outputs, inputs});
            add(name + ".bias", {outputs});
        };
        const auto add_norm = [&](const QString& block) {
            add(block + ".LayerNorm.weight", {width}, 1);
            add(block + ".LayerNorm.bias", {width});
        };
        add("embeddings.word_embeddings.weight", {vocabulary, width});
        add("embeddings.position_embeddings.weight", {positions, width});
        add("embeddings.token_type_embeddings.weight", {2, width});
        add_norm("embeddings");
        for (int layer = 0; layer < layers; ++layer) {
            const QString block = QString("encoder.layer.%1.").arg(layer);
            for (const char* part : {"self.query", "self.key", "self.value", "output.dense"})
                add_dense(block + "attention." + part, width, width);
            add_norm(block + "attention.output");
            add_dense(block + "intermediate.dense", inner, width);
            add_dense(block + "output.dense", width, inner);
            add_norm(block + "output");
        }
        NewFile file(scratch.path(type + "/model.safetensors"));
        write_safetensors(file, tensors, {{"format", "pt"}});
        file.keep();
    }
};

} // namespace ductus::testing
