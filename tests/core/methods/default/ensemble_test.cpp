#include "core/features/feature_space.h"
#include "core/methods/registry.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/test.h"

using namespace ductus;

namespace {

using DenseVector = std::vector<double>;

DenseVector dense_vector(const FeatureSpace& space, const QString& text) {
    const TextVector sparse = space.vectorise(text);
    DenseVector dense(space.size());
    for (const SparseEntry entry : sparse.entries)
        dense[entry.index] = entry.value;
    for (std::size_t view = 0; view < view_count; ++view)
        for (std::uint32_t feature = space.first(view); feature < space.first(view + 1); ++feature)
            dense[feature] -= sparse.centring[view] * space.centre(feature);
    return dense;
}

double dense_product(const DenseVector& left, const DenseVector& right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

/// Ridge regression from its definition, by Gauss-Seidel sweeps over dense vectors.
double ridge_score(const std::vector<DenseVector>& training, const DenseVector& targets, const DenseVector& probe,
                   const DenseVector& penalties) {
    const std::size_t size = training.size();
    std::vector<DenseVector> kernel(size, DenseVector(size));
    for (std::size_t i = 0; i < size; ++i)
        for (std::size_t j = 0; j <= i; ++j)
            kernel[i][j] = kernel[j][i] = dense_product(training[i], training[j]) + 1 + (i == j ? penalties[i] : 0);
    DenseVector duals(size);
    for (int sweep = 0; sweep < 2000; ++sweep)
        for (std::size_t i = 0; i < size; ++i)
            duals[i] += (targets[i] - dense_product(kernel[i], duals)) / kernel[i][i];
    double score = 0;
    for (std::size_t i = 0; i < size; ++i) {
        const double baseline = (std::reduce(kernel[i].begin(), kernel[i].end()) - penalties[i]) / double(size) - 1;
        score += duals[i] * (dense_product(training[i], probe) - baseline);
    }
    return score;
}

TrainingSet ensemble_set(int each, int words, const Settings& settings) {
    testing::SyntheticWriters writers;
    TrainingSet set{.candidates = 3, .settings = resolve_settings(find_method("ensemble").info().settings, settings)};
    for (int text = 0; text < 3 * each; ++text)
        set.texts.push_back({writers.text(text % 3, words), text % 3, text});
    return set;
}

} // namespace

class EnsembleTest : public QObject {
    Q_OBJECT

private slots:
    void counts_agree_with_substrings() {
        const QString text = testing::SyntheticWriters().text(0, 300);
        QHash<QString, std::uint32_t> substrings;
        const QString edged = '^' + text + '^';
        for (int length = 1; length <= 4; ++length)
            for (int start = 0; start + length <= edged.size(); ++start)
                ++substrings[edged.sliced(start, length)];
        substrings.remove(" ");
        std::vector<std::uint32_t> expected(substrings.begin(), substrings.end());
        std::vector<std::uint32_t> counted;
        for (const KeyCount found : count_ngrams(read_stream(Channel::Characters, text, {}, KeyTable<bool>(), 4)))
            counted.push_back(found.count);
        std::ranges::sort(expected);
        std::ranges::sort(counted);
        QCOMPARE(counted, expected);
    }

    void a_training_text_has_unit_length() {
        const std::vector<QString> texts = ensemble_set(4, 60, {}).all_texts();
        const DenseVector vector =
            dense_vector(FeatureSpace::fit(texts, few_texts_recipe, 1'000'000, {}).first, texts[0]);
        QVERIFY(std::abs(dense_product(vector, vector) - 1) < 1e-3);
    }

    void closed_form_holdouts_and_stored_weights_agree_with_plain_ridge() {
        const TrainingSet set = ensemble_set(6, 60, {{"penalty", "0.3"}});
        const QString fresh = testing::SyntheticWriters(1).text(1, 45);
        const std::vector<Holdout> holdouts{{{15, 16, 17}, {set.texts[16].text, fresh}}};
        const Fit fit = find_method("ensemble").fit(set, holdouts, {});

        const FeatureSpace space = FeatureSpace::fit(set.all_texts(), small_case_recipe, 1'000'000, {}).first;
        std::vector<DenseVector> training;
        DenseVector targets;
        DenseVector penalties;
        for (const TrainingText& text : set.texts) {
            training.push_back(dense_vector(space, text.text));
            targets.push_back(text.writer == 1 ? 1 : 0);
            // In a small case, half of the penalty falls with the text's length, and is whole at 1,800 characters.
            penalties.push_back(0.15 + 0.15 * 1800 / double(text.text.size()));
        }
        // Only the stored weights are rounded.
        QVERIFY(std::abs(fit.model->score({&fresh, 1}, {}).overall(0, 1) -
                         ridge_score(training, targets, dense_vector(space, fresh), penalties)) < 0.003);
        const auto near = [](double found, double expected) { return std::abs(found - expected) < 1e-5; };
        training.resize(15);
        for (const int probe : {0, 1})
            QVERIFY(near(fit.held_out[0].overall(probe, 1),
                         ridge_score(training, targets, dense_vector(space, holdouts[0].probes[probe]), penalties)));
    }

    void descent_tells_the_writers_apart_on_held_out_texts() {
        const TrainingSet set = ensemble_set(20, 120, {{"solver", "descent"}});
        Holdout holdout;
        for (int text = 45; text < 60; ++text) {
            holdout.left_out.push_back(text);
            holdout.probes.push_back(set.texts[text].text);
        }
        const Matrix scores = find_method("ensemble").fit(set, {&holdout, 1}, {}).held_out[0].overall;
        for (int probe = 0; probe < 15; ++probe)
            QCOMPARE(std::ranges::max_element(scores.row(probe)) - scores.row(probe).begin(), probe % 3);
    }

    void descent_keeps_candidates_in_their_places_when_one_is_left_out() {
        constexpr int candidates = 20;
        constexpr int absent = 3;
        testing::SyntheticWriters writers(1, 6);
        TrainingSet set = ensemble_set(0, 0, {{"solver", "descent"}});
        set.candidates = candidates;
        Holdout holdout;
        for (int text = 0; text < 6 * candidates; ++text) {
            set.texts.push_back({writers.text(text % candidates, 200), text % candidates, text});
            if (text % candidates == absent)
                holdout.left_out.push_back(text);
            if (text < candidates)
                holdout.probes.push_back(writers.text(text, 1000));
        }
        const Matrix scores = find_method("ensemble").fit(set, {&holdout, 1}, {}).held_out[0].overall;
        for (int writer = 0; writer < candidates; ++writer) {
            QCOMPARE(scores(writer, absent), 0.0F);
            if (writer != absent)
                QCOMPARE(std::ranges::max_element(scores.row(writer)) - scores.row(writer).begin(), writer);
        }
    }

    void descent_learns_nothing_from_the_labels_of_left_out_texts() {
        TrainingSet set = ensemble_set(10, 40, {{"solver", "descent"}});
        const std::vector<Holdout> holdouts{{{27, 28, 29}, {set.texts[27].text, set.texts[28].text.left(80)}}};
        const Matrix scores = find_method("ensemble").fit(set, holdouts, {}).held_out[0].overall;
        std::swap(set.texts[27].writer, set.texts[28].writer);
        QVERIFY(find_method("ensemble").fit(set, holdouts, {}).held_out[0].overall == scores);
    }

    void a_holdout_of_nothing_scores_as_the_stored_model_of_descent_does() {
        // More candidates than are solved side by side.
        TrainingSet set = ensemble_set(0, 0, {{"solver", "descent"}});
        set.candidates = 40;
        testing::SyntheticWriters writers;
        for (int text = 0; text < 3 * 42; ++text)
            set.texts.push_back({writers.text(text % 42, 30), text % 42, text});
        const std::vector<Holdout> holdouts{{{}, {set.texts[0].text, writers.text(39, 60), QString()}}};
        const Fit fit = find_method("ensemble").fit(set, holdouts, {});
        const Scores stored = find_method("ensemble").load(fit.model->save(), 40)->score(holdouts[0].probes, {});
        QVERIFY(stored.overall(0, 0) > 0.3);
        for (std::size_t view = 0; view < view_count; ++view)
            for (std::size_t i = 0; i < stored.overall.values().size(); ++i)
                QVERIFY(std::abs(stored.views[view].values()[i] - fit.held_out[0].views[view].values()[i]) < 0.003);
    }

    void copies_are_scored_right_with_more_occurrences_than_a_byte_holds() {
        const auto model = find_method("ensemble").train(ensemble_set(10, 40, {}), {});
        HiddenCopies copies{.text = testing::SyntheticWriters(2).text(1, 20) + QString(" the").repeated(700),
                            .count = 300};
        constexpr int units = 7;
        for (const Token& token : tokenise(copies.text))
            copies.pieces.push_back({token.span, int(copies.pieces.size()) % units});
        Random random(1);
        for (std::size_t i = 0; i < units * copies.count; ++i)
            copies.kept.push_back(random.uniform() < 0.8);
        const std::vector<float> fast = model->score_copies(copies, 1, {});
        const std::vector<float> plain = model->Model::score_copies(copies, 1, {});
        for (std::size_t copy = 0; copy < copies.count; ++copy)
            QVERIFY(std::abs(fast[copy] - plain[copy]) < 1e-3);
    }

    void explanations_of_descent_agree_with_its_scores() {
        const auto model = find_method("ensemble").train(ensemble_set(10, 40, {{"solver", "descent"}}), {});
        HiddenCopies copies{.text = testing::SyntheticWriters(2).text(1, 80), .count = 20};
        for (const Token& token : tokenise(copies.text))
            copies.pieces.push_back({token.span, int(copies.pieces.size())});
        Random random(1);
        for (std::size_t i = 0; i < copies.pieces.size() * copies.count; ++i)
            copies.kept.push_back(random.uniform() < 0.8);
        const std::vector<float> fast = model->score_copies(copies, 1, {});
        const std::vector<float> plain = model->Model::score_copies(copies, 1, {});
        for (std::size_t copy = 0; copy < copies.count; ++copy)
            QVERIFY(std::abs(fast[copy] - plain[copy]) < 1e-4);

        const Contributions parts = model->contributions(copies.text, 1).value();
        double sum = std::reduce(parts.by_position.begin(), parts.by_position.end(), parts.base + parts.other_absent);
        for (const Contributions::Absent& absent : parts.absent)
            sum += absent.weight;
        QVERIFY(std::abs(sum - model->score({&copies.text, 1}, {}).overall(0, 1)) < 1e-4);
    }

    void repeats_count_only_in_a_small_case() {
        const std::vector<QString> texts = ensemble_set(4, 60, {}).all_texts();
        for (const Recipe& recipe : {small_case_recipe, many_texts_recipe}) {
            const FeatureSpace space = FeatureSpace::load(FeatureSpace::fit(texts, recipe, 1'000'000, {}).first.save());
            // Eight turns hold every n-gram that more do.
            const bool same = dense_vector(space, "I" + QString(" so the, a").repeated(8)) ==
                              dense_vector(space, "I" + QString(" so the, a").repeated(20));
            QCOMPARE(same, !recipe.counts_repeats);
        }
    }

    /// As in verse or a script without capitals. Such texts lie so close to their centre that rounding shows.
    void many_texts_of_nearly_one_shape_fit_with_the_least_penalty() {
        static const QRegularExpression marks("[^a-z ]");
        TrainingSet set = ensemble_set(200, 40, {{"penalty", "0.01"}});
        for (TrainingText& text : set.texts)
            text.text = text.text.remove(marks).simplified();
        const Matrix scores = find_method("ensemble").train(set, {})->score({&set.texts[1].text, 1}, {}).overall;
        // With next to no penalty, ridge gives a training text its target less the mean target.
        QVERIFY(std::abs(scores(0, 1) - 2.0 / 3) < 0.05);
    }

    void identical_texts_give_finite_scores_data() {
        QTest::addColumn<QString>("solver");
        QTest::newRow("auto") << "auto";
        QTest::newRow("descent") << "descent";
    }

    void identical_texts_give_finite_scores() {
        QFETCH(QString, solver);
        TrainingSet set = ensemble_set(3, 10, {{"solver", solver}});
        for (TrainingText& text : set.texts)
            text.text = "the same the same";
        const std::vector<QString> probes{"the same the same", "other"};
        const Matrix scores = find_method("ensemble").train(set, {})->score(probes, {}).overall;
        // Without centring, a text that has none of the features is not at the baseline.
        QVERIFY(std::ranges::all_of(scores.row(0), [](float score) { return std::abs(score) < 1e-3; }));
        const double most = solver == "auto" ? 1e-3 : 1;
        QVERIFY(std::ranges::all_of(scores.row(1), [&](float score) { return std::abs(score) < most; }));
    }
};

DUCTUS_TEST(EnsembleTest)
#include "ensemble_test.moc"
