#include "core/methods/default/writer_rates.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/test.h"

using namespace ductus;

namespace {

/// One view's features, as the report's account of the method defines them.
struct DefinedRates {
    DefinedRates(const LinearProblem& problem, std::size_t view, int writers, int candidate) {
        const std::uint32_t first = problem.space->first(view);
        const std::size_t size = problem.space->first(view + 1) - first;
        std::vector<std::vector<double>> by_writer(writers, std::vector<double>(size));
        std::vector<double> totals(writers);
        std::vector<int> texts(size);
        sums.resize(size);
        for (std::size_t text = 0; text < problem.vectors.size(); ++text) {
            const int writer = problem.set.texts[text].writer;
            for (const SparseEntry entry : problem.vectors[text].of(view)) {
                by_writer[writer][entry.index - first] += entry.value;
                sums[entry.index - first] += entry.value;
                totals[writer] += entry.value;
                ++texts[entry.index - first];
            }
        }
        const double total = std::reduce(totals.begin(), totals.end());
        for (std::size_t rank = 0; rank < size; ++rank) {
            double chi_square = 0;
            for (int writer = 0; writer < writers; ++writer) {
                const double expected = texts[rank] * totals[writer] / total;
                chi_square += std::pow(texts[rank] * by_writer[writer][rank] / sums[rank] - expected, 2) / expected;
            }
            emphasis.push_back(std::pow(std::max<double>(chi_square, writers) / (texts[rank] + 10), 0.25));
            const double ratio = (by_writer[candidate][rank] / totals[candidate]) / (sums[rank] / total);
            likelihoods.push_back(std::log((texts[rank] * ratio + 1) / (texts[rank] + 1)));
            squares.push_back(sums[rank] * sums[rank] / texts[rank]);
        }
        const double usual_emphasis = mean_by(squares, emphasis);
        const std::vector<double> ratios = likelihoods;
        for (std::size_t rank = 0; rank < size; ++rank) {
            std::vector<double> in_band = sums;
            for (std::size_t other = 0; other < size; ++other)
                in_band[other] *=
                    double(std::bit_width(unsigned(texts[other])) == std::bit_width(unsigned(texts[rank])));
            emphasis[rank] /= usual_emphasis;
            likelihoods[rank] -= mean_by(in_band, ratios);
        }
    }

    static double mean_by(const std::vector<double>& weights, const std::vector<double>& values) {
        return std::inner_product(weights.begin(), weights.end(), values.begin(), 0.0) /
               std::reduce(weights.begin(), weights.end());
    }

    double root_mean_square(std::vector<double> values) const {
        for (double& value : values)
            value *= value;
        return std::sqrt(mean_by(squares, values));
    }

    std::vector<double> sums;
    std::vector<double> squares;
    std::vector<double> emphasis;
    std::vector<double> likelihoods;
};

} // namespace

class WriterRatesTest : public QObject {
    Q_OBJECT

private slots:
    void a_slab_keeps_its_columns_apart_and_rounds_to_eight_bits() {
        constexpr std::uint32_t features = 70;
        Random random(1);
        WeightSlab slab(features);
        WeightSlab::Row amounts{};
        for (float& amount : amounts)
            amount = float(random.uniform() - 0.5);
        std::vector<SparseEntry> entries;
        std::vector<float> factors(features);
        double plain = 0;
        double scaled = 0;
        for (std::uint32_t feature = 0; feature < features; feature += 1 + random.below(2)) {
            entries.push_back({feature, float(random.uniform())});
            factors[feature] = float(random.uniform());
            plain += std::pow(entries.back().value, 2);
            scaled += std::pow(entries.back().value, 2) * factors[feature];
        }
        slab.add(entries, amounts);
        float square = 0;
        const WeightSlab::Row products = slab.products(entries);
        const WeightSlab::Row scaled_products = slab.products(entries, factors.data(), square);
        QVERIFY(std::abs(square - scaled) < 1e-4);
        for (std::size_t column = 0; column < WeightSlab::width; ++column) {
            QVERIFY(std::abs(products[column] / (plain * amounts[column]) - 1) < 1.0 / 256);
            QVERIFY(std::abs(scaled_products[column] / (scaled * amounts[column]) - 1) < 1.0 / 256);
        }
    }

    void completed_weights_agree_with_their_definition() {
        // Unequal shares of text, and a reference writer.
        constexpr std::array authors{0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 3};
        testing::SyntheticWriters writers;
        TrainingSet set{.candidates = 3};
        for (const int writer : authors)
            set.texts.push_back({writers.text(writer, 20 + 10 * writer), writer});
        auto [space, vectors] = FeatureSpace::fit(set.all_texts(), many_texts_recipe, 1'000'000, {});
        const LinearProblem problem{set, std::make_shared<FeatureSpace>(std::move(space)), std::move(vectors)};
        WriterRates rates(problem, problem.baseline_shares({}));
        for (std::size_t view = 0; view < view_count; ++view)
            rates.measure(view, {});
        WeightSlab weights(problem.space->size());
        for (std::size_t feature = 0; feature < problem.space->size(); ++feature)
            weights.add(feature, 1, 1);
        rates.complete(std::array{0, 2}, weights);

        for (std::size_t view = 0; many_texts_recipe.weights[view] > 0; ++view) {
            const DefinedRates defined(problem, view, 4, 2);
            const double factor = views[view].hides_topic() ? 0
                                                            : 0.6 * defined.root_mean_square(defined.emphasis) /
                                                                  defined.root_mean_square(defined.likelihoods);
            QVERIFY(defined.sums.size() > 20);
            for (std::size_t rank = 0; rank < defined.sums.size(); ++rank) {
                const std::size_t feature = problem.space->first(view) + rank;
                QVERIFY(std::abs(rates.emphasis()[feature] - defined.emphasis[rank]) < 1e-3);
                const double expected = defined.emphasis[rank] + factor * defined.likelihoods[rank];
                QVERIFY(std::abs(weights.row(feature)[1] - expected) < 0.04);
                QCOMPARE(weights.row(feature)[0], 0.0F);
            }
        }
    }
};

DUCTUS_TEST(WriterRatesTest)
#include "writer_rates_test.moc"
