#include "core/base/random.h"
#include "core/text/normalise.h"
#include "core/text/tokens.h"
#include "tests/support/test.h"

using namespace ductus;

class StableTextTest : public QObject {
    Q_OBJECT

private slots:
    void an_at_sign_is_a_letter_and_a_colon_is_a_mark_under_any_icu() {
        const QString text = "@ann wrote:to bo@example.org @ 5：x";
        QStringList words;
        for (const Token& token : tokenise(text))
            if (token.counts_as_word())
                words << token.in(text).toString();
        QCOMPARE(words, (QStringList{"@ann", "wrote", "to", "bo@example.org", "@", "5", "x"}));
    }

    void long_runs_of_marks_are_composed_as_qt_composes_them() {
        const QString marks = "\u0301\u0323\u0308\u0327\u0344\u0F73\u05B0";
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            QString text;
            for (const QChar base : QString("aéऩ")) {
                text += base;
                for (std::size_t count = random.below(90); count > 0; --count)
                    text += marks[qsizetype(random.below(marks.size()))];
            }
            QCOMPARE(normalise(text), text.normalized(QString::NormalizationForm_C));
        }
    }

    void a_million_marks_take_no_minutes() {
        constexpr int pairs = 500'000;
        QElapsedTimer timer;
        timer.start();
        const QString composed = normalise("x" + QString("\u0301\u0316").repeated(pairs));
        QVERIFY(composed == "x" + QString(pairs, QChar(0x316)) + QString(pairs, QChar(0x301)));
        QCOMPARE(count_words(composed), 1);
        QVERIFY(timer.elapsed() < 20'000);
    }
};

DUCTUS_TEST(StableTextTest)
#include "stable_text_test.moc"
