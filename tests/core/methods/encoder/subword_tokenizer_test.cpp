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

private slots:
    void spans_lead_back_to_the_text_as_written() {
        QCOMPARE(covered(tiny_rules("bert"), " It RAI\u00adNED,  Cafe\u0301雨 x😀"),
                 "It|RAI\u00adN|ED|,|Cafe\u0301|雨|x😀");
        SubwordRules byte_pairs = tiny_rules("roberta");
        QCOMPARE(covered(byte_pairs, "é raining😀"), "é| rain|ing|😀|😀|😀|😀");
        byte_pairs.options |= SubwordRules::PrefixSpace;
        QCOMPARE(covered(byte_pairs, "the é"), "the| |é");
        QCOMPARE(covered(byte_pairs, "é"), "é|é");
    }

    void spans_run_forward_and_cover_every_letter_data() {
        QTest::addColumn<QString>("type");
        for (const char* type : {"bert", "roberta"})
            QTest::newRow(type) << type;
    }

    void spans_run_forward_and_cover_every_letter() {
        QFETCH(QString, type);
        const SubwordTokenizer tokenizer(tiny_rules(type));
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
            for (const auto& [token, span] : tokenizer.subwords(text)) {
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
};

DUCTUS_TEST(SubwordTokenizerTest)
#include "subword_tokenizer_test.moc"
