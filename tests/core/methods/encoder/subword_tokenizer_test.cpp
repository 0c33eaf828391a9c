#include "core/methods/encoder/encoder_folder.h"
#include "core/methods/encoder/subword_tokenizer.h"
#include "core/methods/encoder/tokenizer_files.h"
#include "tests/support/test.h"
#include "tests/support/tiny_encoder.h"

using namespace ductus;

class SubwordTokenizerTest : public QObject {
    Q_OBJECT

    static SubwordRules rules_in(const QString& folder) { return read_tokenizer(FolderFiles(folder), 1000); }
    static SubwordRules tiny_rules(const QString& type) { return rules_in(testing::TinyEncoders::shared(type)); }

    /// What each token stands for, with bars between.
    static QString covered(const SubwordRules& rules, const QString& text) {
        QStringList parts;
        for (const Subword& subword : SubwordTokenizer(rules).subwords(text))
            parts << text.sliced(subword.span.start, subword.span.length());
        return parts.join(u'|');
    }

    static QString spelt(const SubwordRules& rules, const QString& text) {
        QStringList pieces;
        for (const int token : SubwordTokenizer(SubwordRules::load(rules.save())).tokens(text))
            pieces << rules.vocabulary[token];
        return pieces.join(u' ');
    }

    /// A field of Protocol Buffers that holds fewer than 128 bytes.
    static QByteArray field(int number, const QByteArray& bytes) {
        return QByteArray(1, char(number << 3 | 2)) + char(bytes.size()) + bytes;
    }

    static QByteArray sentence_piece_file(const QByteArray& trainer_settings = {}) {
        QByteArray file;
        float score = 0;
        for (const char* text : {"<unk>", "<s>", "</s>", "▁", "a", "b", "▁ab"}) {
            file += field(1, field(1, text) + '\x15' + QByteArray(reinterpret_cast<const char*>(&score), 4));
            score -= 1;
        }
        return file + field(2, trainer_settings) + field(3, field(1, "identity"));
    }

private slots:
    void spans_lead_back_to_the_text_as_written() {
        QCOMPARE(covered(tiny_rules("bert"), " It RAI\u00adNED,  Cafe\u0301雨 x😀"),
                 "It|RAI\u00adN|ED|,|Cafe\u0301|雨|x😀");
        SubwordRules byte_pairs = tiny_rules("roberta");
        QCOMPARE(covered(byte_pairs, "é raining😀"), "é| rain|ing|😀|😀|😀|😀");
        byte_pairs.options |= SubwordRules::PrefixSpace;
        QCOMPARE(covered(byte_pairs, "the é"), "the| |é");
        QCOMPARE(covered(byte_pairs, "é"), "é|é");
        QCOMPARE(covered(tiny_rules("xlm-roberta"), " raining\x07\nمی\u200cروم ﬁe\u0301 ½😀ЖЖ"),
                 "rain|ing|می|روم|ﬁ|ﬁ|e\u0301|½|½|½|½|😀|ЖЖ");
    }

    void spans_run_forward_and_cover_every_letter_data() {
        QTest::addColumn<QString>("type");
        for (const char* type : {"bert", "roberta", "xlm-roberta"})
            QTest::newRow(type) << type;
    }

    void spans_run_forward_and_cover_every_letter() {
        QFETCH(QString, type);
        SubwordRules lowering = tiny_rules(type);
        lowering.options |= SubwordRules::LowerCaseFirst;
        const std::array tokenizers{SubwordTokenizer(tiny_rules(type)), SubwordTokenizer(lowering)};
        QStringList parts =
            QString("the|x|ing| | |\r\n|É|İ|ﬁ|½|雨|😀|\u0301|\u00ad|\u200c|می|.|<mask>|[SEP]|\x07").split(u'|');
        parts << QChar(0xD800);
        Random random(7);
        for (int round = 0; round < 500; ++round) {
            QString text;
            for (std::size_t count = random.below(12); count > 0; --count)
                text += parts[qsizetype(random.below(parts.size()))];
            QString left = text;
            Span before;
            for (const auto& [token, span] : tokenizers[round % 2].subwords(text)) {
                QVERIFY2(span.start >= before.start && span.end >= before.end, qPrintable(text));
                QVERIFY2(span.start < span.end && span.end <= text.size(), qPrintable(text));
                QVERIFY(!text[span.start].isLowSurrogate() &&
                        (span.end == text.size() || !text[span.end].isLowSurrogate()));
                left.replace(span.start, span.length(), QString(span.length(), u' '));
                before = span;
            }
            QVERIFY2(std::ranges::none_of(left, [](QChar unit) { return unit.isLetterOrNumber(); }), qPrintable(text));
        }
    }

    void unigram_finds_the_likeliest_of_all_cuts() {
        const QStringList pieces{"<unk>", "▁", "a", "b", "▁a", "ab", "ba", "aa", "bab", "▁ba", "abba"};
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            SubwordRules rules{
                .options = SubwordRules::Unigram, .vocabulary = pieces, .scores = {SubwordRules::no_piece}};
            while (std::ssize(rules.scores) < pieces.size())
                rules.scores.push_back(float(-9 * random.uniform()));
            QString word;
            for (std::size_t length = 1 + random.below(9); length > 0; --length)
                word += random.below(2) == 0 ? u'a' : u'b';
            const std::function<double(const QString&)> best = [&](const QString& rest) {
                double most = rest.isEmpty() ? 0 : -1e9;
                for (int token = 1; token < pieces.size(); ++token)
                    if (rest.startsWith(pieces[token]))
                        most = std::max(most, rules.scores[token] + best(rest.sliced(pieces[token].size())));
                return most;
            };
            double score = 0;
            for (const int token : SubwordTokenizer(rules).tokens(word))
                score += rules.scores[token];
            QCOMPARE(score, best("▁" + word));
            QCOMPARE(spelt(rules, word).remove(u' '), "▁" + word);
        }
    }

    void typed_special_tokens_stay_text() {
        QCOMPARE(spelt(tiny_rules("bert"), "[SEP]"), "[UNK] s ##e ##p [UNK]");
        QCOMPARE(spelt(tiny_rules("roberta"), "<s><mask>"), "< s > < m a s k >");
        QCOMPARE(spelt(tiny_rules("xlm-roberta"), "</s><pad>"), "▁ < / s > < p a d >");
    }

    void rules_of_format_1_still_take_special_tokens_whole() {
        Archive stored;
        stored.put_value("options", 4U);
        stored.put_strings("vocabulary", {"[UNK]", "[CLS]", "[SEP]", "a"});
        stored.put("special", std::array{1, 2, 0});
        stored.put("added", std::array{2, 0});
        stored.put("merges", std::vector<int>());
        QCOMPARE(spelt(SubwordRules::load(stored), "A[SEP]b"), "a [SEP] [UNK]");
    }

    void a_damaged_character_map_is_refused_or_read_within_its_bounds() {
        const SubwordRules sound = tiny_rules("xlm-roberta");
        Random random(5);
        int refused = 0;
        for (int round = 0; round < 200; ++round) {
            SubwordRules rules = sound;
            for (int count = 0; count < 1000; ++count)
                rules.character_map[qsizetype(random.below(rules.character_map.size()))] = char(random.below(256));
            QString pieces;
            const QString message = testing::error_of([&] { pieces = spelt(rules, "ﬁ½e\u0301\u200c it"); });
            QVERIFY2(pieces.endsWith("▁it") || message.contains("character_map"), qPrintable(pieces + message));
            refused += message.isEmpty() ? 0 : 1;
        }
        QVERIFY(refused > 0 && refused < 200);
    }

    void reads_sentence_pieces_own_file() {
        const testing::Scratch scratch;
        const QByteArray file = sentence_piece_file();
        const auto read = [&](const QByteArray& bytes) {
            scratch.write("sentencepiece.bpe.model", bytes);
            return rules_in(scratch.path(""));
        };
        const SubwordRules rules = read(file);
        QCOMPARE(rules.vocabulary.join(u' '), "<s> <pad> </s> <unk> ▁ a b ▁ab <mask>");
        QCOMPARE(spelt(rules, "aba c"), "▁ab a ▁ <unk>");
        QVERIFY(testing::error_of([&] { read(sentence_piece_file("\x18\x02")); }).contains("model_type: BPE"));
        for (qsizetype size = 0; size < file.size(); ++size)
            QVERIFY(testing::error_of([&] { read(file.first(size)); }).contains("not a SentencePiece model"));
    }

    void follows_sentence_transformers_modules() {
        const testing::TinyEncoders tiny;
        tiny.scratch.write("modules.json", R"([{"path": "roberta", "type": "sentence_transformers.models.Transformer"},
                                               {"path": "1_Pooling", "type": "sentence_transformers.models.Pooling"}])");
        QCOMPARE(spelt(rules_in(tiny.scratch.path("")), " It"), "Ġ I t");
        tiny.scratch.write("roberta/sentence_bert_config.json", R"({"do_lower_case": true})");
        const SubwordRules lowering = read_encoder_folder(tiny.scratch.path(""), 0, {}).tokenizer;
        QCOMPARE(spelt(lowering, " It"), "Ġit");
        QCOMPARE(spelt(lowering, "ΟΔΟΣ İ"), spelt(tiny_rules("roberta"), "οδος i\u0307"));
    }

    void follows_the_links_of_the_hugging_face_cache() {
        const testing::TinyEncoders tiny;
        tiny.scratch.write("refs/main", "0a1b");
        const QString snapshot = tiny.scratch.path("snapshots/0a1b");
        QVERIFY(QDir().mkpath(snapshot));
        for (const QString name : {"config.json", "model.safetensors", "vocab.txt"})
            QVERIFY(QFile::link("../../bert/" + name, snapshot + u'/' + name));
        for (const QString& folder : {snapshot, tiny.scratch.path("")})
            QCOMPARE(spelt(read_encoder_folder(folder, 0, {}).tokenizer, "It rained"), "it rain ##ed");

        const auto refusal = [&] { return testing::error_of([&] { read_encoder_folder(snapshot, 0, {}); }); };
        QVERIFY(QFile::remove(tiny.scratch.path("bert/model.safetensors")));
        QVERIFY(refusal().contains("link to a file that is missing"));
        QVERIFY(QFile::remove(snapshot + "/model.safetensors"));
        tiny.scratch.write("snapshots/0a1b/model.safetensors.index.json", "{}");
        QVERIFY(refusal().contains("several files"));
    }
};

DUCTUS_TEST(SubwordTokenizerTest)
#include "subword_tokenizer_test.moc"
