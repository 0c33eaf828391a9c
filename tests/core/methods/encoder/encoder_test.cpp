#include "tests/support/test.h"
#include "tests/support/text_vector.h"
#include "tests/support/tiny_encoder.h"

using namespace ductus;

class EncoderTest : public QObject {
    Q_OBJECT

    /// tests/benchmarks/transformers_oracle.py wrote them.
    static QJsonArray answers(const QString& name) {
        QFile file(testing::source_path("tests/core/methods/hybrid/transformers_answers.json"));
        file.open(QFile::ReadOnly);
        return QJsonDocument::fromJson(file.readAll())[name].toArray();
    }

    static std::vector<QString> texts() {
        const QStringList all = QVariant(answers("texts").toVariantList()).toStringList();
        return {all.begin(), all.end()};
    }

    static SubwordTokenizer tokenizer_of(const QString& folder) {
        return SubwordTokenizer(read_encoder_folder(folder, 0, {}).tokenizer);
    }

    static QString spelt(const SubwordTokenizer& tokenizer, const QString& text) {
        QStringList pieces;
        for (const int token : tokenizer.tokens(text))
            pieces << tokenizer.rules().vocabulary[token];
        return pieces.join(u' ');
    }

private slots:
    void agrees_with_transformers_data() {
        QTest::addColumn<QString>("folder");
        QTest::newRow("bert") << testing::TinyEncoders::shared("bert");
        QTest::newRow("roberta") << testing::TinyEncoders::shared("roberta");
        QTest::newRow("xlm-roberta") << testing::TinyEncoders::shared("xlm-roberta");
        QTest::newRow("minilm") << qEnvironmentVariable("DUCTUS_ENCODER");
    }

    void agrees_with_transformers() {
        QFETCH(QString, folder);
        if (folder.isEmpty())
            QSKIP("DUCTUS_ENCODER names no folder of sentence-transformers/all-MiniLM-L6-v2.");
        const QJsonArray expected = answers(QTest::currentDataTag());
        const std::vector<QString> all = texts();
        QVERIFY(!all.empty() && std::ssize(all) == expected.size());
        const EncoderFolder read = read_encoder_folder(folder, 0, {});
        for (const Pooling pooling : {Pooling::Mean, Pooling::FirstToken}) {
            const auto encoder = TextEncoder::load(TextEncoder(read, pooling, "cpu").save());
            const std::vector<std::vector<EncodedSequence>> encoded = encoder->encode(all, {});
            for (int text = 0; text < expected.size(); ++text) {
                QJsonArray sequences;
                for (const std::vector<int>& sequence : encoder->sequences(all[text]))
                    sequences.push_back(QJsonArray::fromVariantList({sequence.begin(), sequence.end()}));
                QVERIFY2(sequences == expected[text]["sequences"].toArray(), qPrintable(all[text]));

                const std::vector<double> ours = testing::text_vector(encoded[text]);
                const QJsonArray theirs = expected[text][pooling == Pooling::Mean ? "mean" : "cls"].toArray();
                QCOMPARE(theirs.size(), 16);
                for (int at = 0; at < theirs.size(); ++at)
                    QVERIFY2(std::abs(ours[at * ours.size() / 16] - theirs[at].toDouble()) < 1e-4,
                             qPrintable(all[text]));
            }
        }
    }

    void byte_pairs_lose_nothing_of_any_text() {
        const SubwordTokenizer tokenizer = tokenizer_of(testing::TinyEncoders::shared("roberta"));
        const QList<uint> alphabet = QString("the xxing 's \n\té雨😀<>1\u00ad").toUcs4();
        Random random(4);
        for (int round = 0; round < 200; ++round) {
            QString text;
            for (std::size_t length = random.below(40); length > 0; --length)
                text += QChar::fromUcs4(alphabet[qsizetype(random.below(alphabet.size()))]);
            QByteArray bytes;
            const QString letters = spelt(tokenizer, text).remove(u' ');
            for (const QChar letter : letters) {
                // 33 control bytes and the space, 34 bytes from 0x7F on, and the soft hyphen have stand-ins.
                const int place = letter.unicode() - 0x100;
                bytes += char(place < 0 ? letter.unicode() : place <= 32 ? place : place < 67 ? place + 94 : 0xAD);
            }
            QCOMPARE(QString::fromUtf8(bytes), text);
        }
        QCOMPARE(tokenizer.tokens(QString(200'000, u'x')).size(), 100'000U);
        QCOMPARE(spelt(tokenizer, QString("a") + QChar(0xD800) + " the").right(4), "Ġthe");
    }

    void reads_tokenizer_json_before_the_older_files() {
        const testing::TinyEncoders tiny;
        tiny.scratch.write("bert/tokenizer.json", R"({
            "normalizer": {"type": "BertNormalizer", "lowercase": false, "strip_accents": true},
            "pre_tokenizer": {"type": "BertPreTokenizer"},
            "added_tokens": [{"id": 8, "content": "Rainé", "normalized": true, "single_word": true}],
            "model": {"vocab": {"[PAD]": 0, "[UNK]": 1, "[CLS]": 2, "[SEP]": 3, "[MASK]": 4, "Rain": 5, "##ed": 6}}})");
        QCOMPARE(spelt(tokenizer_of(tiny.scratch.path("bert")), "Ráined rain Raine"), "Rain ##ed [UNK] Rainé");
        tiny.scratch.write("bert/tokenizer_config.json", R"({"strip_accents": false})");
        QCOMPARE(spelt(tokenizer_of(tiny.scratch.path("bert")), "Ráined Rained"), "[UNK] Rain ##ed");

        tiny.scratch.write("roberta/tokenizer.json", R"({
            "pre_tokenizer": {"type": "ByteLevel", "add_prefix_space": true},
            "model": {"type": "BPE", "merges": [["a", "b"], "Ġ a"], "vocab": {"<s>": 0, "<pad>": 1, "</s>": 2,
                      "<unk>": 3, "<mask>": 4, "a": 5, "b": 6, "Ġ": 7, "Ġa": 8, "ab": 9}}})");
        QCOMPARE(spelt(tokenizer_of(tiny.scratch.path("roberta")), "aab ab"), "Ġa ab Ġ ab");
    }

    void reads_files_that_windows_has_saved() {
        const testing::TinyEncoders tiny;
        for (const char* name : {"bert/vocab.txt", "bert/config.json", "roberta/merges.txt", "roberta/vocab.json"})
            tiny.scratch.write(name, "\xEF\xBB\xBF" + tiny.scratch.read(name).replace("\n", " \r\n"));
        QCOMPARE(spelt(tokenizer_of(tiny.scratch.path("bert")), "It rained"), "it rain ##ed");
        QCOMPARE(spelt(tokenizer_of(tiny.scratch.path("roberta")), " it raining"), "Ġit Ġrain ing");
    }

    void names_what_is_wrong_with_a_folder_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* file, const QByteArray& from, const QByteArray& to, const char* said) {
            QTest::addRow("%s: %s", file, said) << file << from << to << said;
        };
        // With nothing to replace, the file gets that content; with no content either, it is removed.
        row("bert/config.json", "\"bert\"", "\"deberta-v2\"", "model_type is \"deberta-v2\"");
        row("bert/config.json", "\"bert\"", "\"mpnet\"", "model_type is \"mpnet\"");
        row("bert/config.json", "{", R"({"hidden_act": "relu",)", "hidden_act is \"relu\"");
        row("bert/config.json", "{", R"({"position_embedding_type": "relative_key",)", "relative_key");
        row("bert/config.json", "heads\": 2", "heads\": 5", "at odds");
        row("bert/config.json", "heads\": 2", "heads\": 0", "missing");
        row("bert/config.json", "size\": 24", "size\": 32", "intermediate.dense.weight");
        row("bert/config.json", "layers\": 2", "layers\": 3", "encoder.layer.2");
        row("bert/config.json", "}", "", "not a JSON object");
        row("bert/config.json", "", "", "no such file");
        row("bert/model.safetensors", "", "", "pytorch_model.bin");
        row("bert/model.safetensors", "", "version https://git-lfs", "git lfs pull");
        row("bert/model.safetensors", "", "<html>", "model.safetensors");
        row("bert/modules.json", "", R"([{"type": "sentence_transformers.models.StaticEmbedding"}])",
            "StaticEmbedding");
        row("bert/modules.json", "", R"([{"type": "Transformer", "path": "0_BERT"}])", "folder \"0_BERT\"");
        row("bert/modules.json", "", R"([{"type": "Transformer", "path": "../roberta"}])", "does not hold");
        row("bert/modules.json", "", "{}", "list of modules");
        row("bert/vocab.txt", "", "", "no vocab.txt");
        row("bert/vocab.txt", "[UNK]", "unknown", "lacks the token \"[UNK]\"");
        row("bert/vocab.txt", "the\n", "the\nextra\n", "different models");
        row("bert/vocab.txt", "the\n", "th\xE9\n", "UTF-8");
        row("bert/vocab.txt", "", "[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\na\n#", "too few tokens");
        row("bert/tokenizer.json", "", R"({"model": {"type": "Unigram"}})", "Unigram");
        row("bert/tokenizer_config.json", "", R"({"tokenizer_class": "BertJapaneseTokenizer"})", "Japanese");
        row("roberta/merges.txt", "x x", "x x x", "not two tokens");
        row("roberta/merges.txt", "x x", "x y", "lacks the token \"xy\"");
        row("roberta/merges.txt", "", "#version: 0.2", "too few merges");
        row("roberta/vocab.json", "\"<s>\": 0", "\"<s>\": -4", "no place");
        row("xlm-roberta/tokenizer.json", "Precompiled", "NFKD", "NFKD");
        row("xlm-roberta/tokenizer.json", "Metaspace", "WhitespaceSplit", "without Metaspace");
        row("xlm-roberta/tokenizer.json", "\"unk_id\"", R"("byte_fallback":true,"unk_id")", "byte_fallback");
        row("xlm-roberta/tokenizer.json", "charsmap\":\"", "charsmap\":\"////", "normalising characters is damaged");
        row("xlm-roberta/tokenizer.json", "[\"<pad>\",0]", "[\"<pad>\"]", "no valid score");
    }

    void names_what_is_wrong_with_a_folder() {
        QFETCH(QString, file);
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, said);
        const testing::TinyEncoders tiny;
        if (from.isEmpty() && to.isEmpty())
            QVERIFY(QFile::remove(tiny.scratch.path(file)));
        else
            tiny.scratch.write(file, from.isEmpty() ? to : tiny.scratch.read(file).replace(from, to));
        const QString folder = tiny.scratch.path(file.section(u'/', 0, 0));
        const QString message = testing::error_of([&] { read_encoder_folder(folder, 0, {}); });
        QVERIFY2(message.contains(said) && message.contains(folder), qPrintable(message));
    }
};

DUCTUS_TEST(EncoderTest)
#include "encoder_test.moc"
