#include "core/explain/lime.h"
#include "core/explain/trust.h"
#include "tests/core/explain/planted_model.h"
#include "tests/support/test.h"

using namespace ductus;

namespace {

/// The planted model, but its estimate of each copy's score for the first candidate is too high by `excess`.
class EstimatingModel : public testing::PlantedModel {
public:
    explicit EstimatingModel(float excess) : excess_(excess) {}

    bool has_encoder_view() const override { return true; }
    std::vector<float> score_copies(const HiddenCopies& copies, int candidate,
                                    const Progress& progress) const override {
        std::vector<float> scores = testing::planted.score_copies(copies, candidate, progress);
        for (float& score : scores)
            score += candidate == 0 ? excess_ : 0;
        return scores;
    }

private:
    float excess_;
};

} // namespace

class EncoderEstimatesTest : public QObject {
    Q_OBJECT

    const Document note{.id = "note", .text = "We walked whilst it rained on the road to the old mill by the river."};

private slots:
    void lime_states_the_error_of_the_estimates() {
        const EstimatingModel model(0.25F);
        for (const std::optional<int> rival : {std::optional<int>(), std::optional(1)}) {
            const Explanation lime = explain_with_lime({model, note, 0, "A", Layout::Ignored, rival}, {}, {});
            const EstimateCheck check = lime.estimate.value();
            QCOMPARE(check.error, 0.25);
            // One word gives or withholds 3, or a lead of 2, and most of the weight is on copies that show it.
            QVERIFY(check.spread > 0.8 && check.spread <= (rival ? 1 : 1.5));
            QVERIFY(!reliability(lime).contains("prefer SHAP") && reliability(lime).contains("typical error was 0.25"));
        }
        const EstimatingModel poor(2);
        QVERIFY(reliability(explain_with_lime({poor, note, 0, "A"}, {}, {})).contains("prefer SHAP"));
    }

    void a_model_that_estimates_nothing_is_not_said_to() {
        const Explanation lime = explain_with_lime({testing::planted, note, 0, "A"}, {}, {});
        QVERIFY(!lime.estimate && !reliability(lime).contains("estimated"));
    }

    void a_long_text_has_fewer_copies_scored_in_full() {
        const Document report{.text = (note.text + ' ').repeated(300)};
        for (const auto& [document, samples] : {std::pair(&note, 32), std::pair(&report, 2)}) {
            const EstimatingModel model(0);
            const Explanation lime = explain_with_lime({model, *document, 0, "A"}, {.samples = 200}, {});
            QCOMPARE(lime.estimate.value().samples, samples);
            // And the text itself.
            QCOMPARE(model.scored.load(), samples + 1);
        }
    }

    void the_deletion_test_uses_true_scores_and_poor_estimates_are_warned_of() {
        const EstimatingModel model(2);
        const Document report{.text = (note.text + ' ').repeated(50)};
        for (const Document* document : {&note, &report}) {
            const Subject subject{model, *document, 0, "A"};
            const ExplainOptions options{.samples = 200};
            const Trust trust = measure_trust(subject, options, explain_with_lime(subject, options, {}), {}, {});
            QCOMPARE(trust.deletion.front().random, 3);
            QCOMPARE(trust.deletion.back().lime.value(), 0);
            QVERIFY(document == &note || trust.deletion.size() == 2);
            QVERIFY(trust_statements(trust).join(' ').contains("typical error was 2.00"));
            QVERIFY(trust_warnings(trust).join(' ').contains("poor estimates"));
        }
    }
};

DUCTUS_TEST(EncoderEstimatesTest)
#include "encoder_estimates_test.moc"
