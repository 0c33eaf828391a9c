#include "core/statistics/regression.h"
#include "tests/support/test.h"

using namespace ductus;

class SoftmaxPriorTest : public QObject {
    Q_OBJECT

    /// Of two signals, only one speaks, for the first of two options.
    static SoftmaxExample choice(std::size_t signal, int chosen, double weight) {
        Matrix values(2, 2);
        values(signal, 0) = 1;
        return {values, chosen, weight};
    }

private slots:
    void with_no_examples_the_usual_weights_stand() {
        const std::vector usual{0.7, -1.3};
        QCOMPARE(fit_softmax_near({}, usual, std::array{1.0, 1.0}, 1), usual);
    }

    void the_pull_of_the_examples_balances_that_of_the_prior() {
        // At the best x, weight / (1 + exp(x)) = stiffness × (x − usual). These weights put it at ln 3 and ln 9.
        const std::array examples{choice(0, 0, 4 * 100 * std::log(3)), choice(1, 0, 10 * 300 * (std::log(9) - 1))};
        const std::vector<double> weights = fit_softmax_near(examples, {0, 1}, std::array{100.0, 300.0}, 0);
        QVERIFY(std::abs(weights[0] - std::log(3)) < 0.005);
        QVERIFY(std::abs(weights[1] - std::log(9)) < 0.005);
    }

    void only_the_bounded_weights_stop_at_zero() {
        const double weight = 4 * 100 * (std::log(3) + 1);
        const std::array examples{choice(0, 1, weight), choice(1, 1, weight)};
        const std::vector<double> weights = fit_softmax_near(examples, {1, 1}, std::array{100.0, 100.0}, 1);
        QCOMPARE(weights[0], 0);
        QVERIFY(std::abs(weights[1] + std::log(3)) < 0.005);
    }
};

DUCTUS_TEST(SoftmaxPriorTest)
#include "softmax_prior_test.moc"
