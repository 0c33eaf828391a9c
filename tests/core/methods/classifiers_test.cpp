#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/methods/basic.h"
#include "core/methods/classifiers/svm.h"
#include "core/methods/classifiers/trees.h"
#include "tests/support/test.h"

#include <linear.h>
#include <omp.h>

#include <bit>

using namespace ductus;

class ClassifiersTest : public QObject {
    Q_OBJECT

    static constexpr int width = 5;
    static constexpr int classes = 4;

    /// Class 1 has no examples. Each other class is shifted along the feature with its number.
    static Examples clouds(std::array<int, classes> sizes, std::uint64_t seed, float shift = 1.5) {
        Examples examples{Matrix(std::reduce(sizes.begin(), sizes.end()), width), {}, classes};
        Random random(seed);
        for (int label = 0; label < classes; ++label)
            for (int made = 0; made < sizes[label]; ++made) {
                for (int feature = 0; feature < width; ++feature)
                    examples.features(examples.labels.size(), feature) =
                        float(random.uniform() + random.uniform()) + (feature == label ? shift : 0);
                examples.labels.push_back(label);
            }
        return examples;
    }

    /// What LIBLINEAR makes of one class against the rest, as terms. The classes must be of one size.
    static std::vector<double> liblinear_terms(const Examples& examples, int label, double cost) {
        const int features = int(examples.features.columns());
        std::vector<std::vector<feature_node>> nodes(examples.labels.size());
        std::vector<feature_node*> rows;
        std::vector<double> signs;
        for (std::size_t row = 0; row < nodes.size(); ++row) {
            nodes[row].push_back({1, std::sqrt(features)});
            for (int feature = 0; feature < features; ++feature)
                nodes[row].push_back({2 + feature, examples.features(row, feature)});
            nodes[row].push_back({-1, 0});
            rows.push_back(nodes[row].data());
            signs.push_back(examples.labels[row] == label ? 1 : -1);
        }
        set_print_string_function([](const char*) {});
        const problem task{int(rows.size()), 1 + features, signs.data(), rows.data(), -1};
        const parameter options{.solver_type = L2R_L2LOSS_SVC, .eps = 1e-8, .C = cost / features};
        ::model* solved = ::train(&task, &options);
        std::vector<double> terms(1 + features);
        for (int term = 0; term <= features; ++term)
            terms[term] = get_decfun_coef(solved, 1 + term, 0) * (term == 0 ? std::sqrt(features) : 1);
        free_and_destroy_model(&solved);
        return terms;
    }

    template <class Terms>
    static double svm_objective(const Examples& examples, int label, double cost, const Terms& terms) {
        const auto features = double(examples.features.columns());
        double sum = std::inner_product(terms.begin() + 1, terms.end(), terms.begin() + 1, 0.0) / 2 +
                     terms[0] * terms[0] / features / 2;
        for (std::size_t row = 0; row < examples.labels.size(); ++row) {
            const double score = std::inner_product(terms.begin() + 1, terms.end(), examples.features.row(row).begin(),
                                                    double(terms[0]));
            sum += cost / features * std::pow(std::max(0.0, 1 - (examples.labels[row] == label ? score : -score)), 2);
        }
        return sum;
    }

    static Examples standardised(Examples examples) {
        Standardiser(examples).apply(examples);
        return examples;
    }

    static std::shared_ptr<const Classifier> trained(const QString& kind, const Examples& examples,
                                                     const Progress& progress = {}) {
        return train_classifier(examples, resolve_settings(classifier_settings(kind), {{"trees", "12"}}), 1, progress);
    }

    static void each_kind() {
        QTest::addColumn<QString>("kind");
        const std::vector<SettingInfo> settings = classifier_settings("svm");
        for (const QString& kind : settings.front().choices)
            QTest::newRow(qPrintable(kind)) << kind;
    }

    /// The trees' expected value when only the features in `known` are, from the weight of the examples themselves.
    static double expected_value(const TreeNode* node, const Examples& examples, const std::vector<int>& rows,
                                 std::span<const float> text, unsigned known) {
        if (node->is_leaf())
            return node->value;
        static const std::vector<float> weights = examples.weights();
        double sum = 0, total = 0;
        for (const bool left : {true, false}) {
            std::vector<int> side;
            double weight = 0;
            for (const int row : rows)
                if ((examples.features(row, node->feature) < node->value) == left) {
                    side.push_back(row);
                    weight += weights[row];
                }
            if (known >> node->feature & 1)
                weight = (text[node->feature] < node->value) == left;
            sum += weight > 0 ? weight * expected_value(node->child(left), examples, side, text, known) : 0;
            total += weight;
        }
        return sum / total;
    }

    static const TreeNode* end_of(const TreeNode* node) {
        return node->is_leaf() ? node + 1 : end_of(node->child(false));
    }

private slots:
    void tells_classes_apart_after_saving_and_loading_data() { each_kind(); }
    void tells_classes_apart_after_saving_and_loading() {
        QFETCH(QString, kind);
        // More than 1,000 examples take another way through XGBoost.
        for (const int largest : {30, 1000}) {
            Examples known = clouds({largest, 0, 20, 25}, 1), fresh = clouds({50, 0, 50, 50}, 2);
            const Standardiser standardiser(known);
            standardiser.apply(known);
            standardiser.apply(fresh);
            const int threads = thread_count();
            const Archive saved = trained(kind, known)->save();
            QVERIFY(saved.entries == trained(kind, known)->save().entries);
            QCOMPARE(thread_count(), threads);
            const auto classifier = load_classifier(saved, classes, width);
            int right = 0;
            for (std::size_t row = 0; row < fresh.labels.size(); ++row)
                right += fresh.labels[row] == std::ranges::max(std::array{0, 2, 3}, {}, [&](int label) {
                             return classifier->score(fresh.features.row(row), label);
                         });
            QVERIFY2(right > 110, qPrintable(QString::number(right)));
        }
    }

    // The classes are one and the same cloud, but the first has five copies of each example.
    void more_examples_are_no_advantage_data() { each_kind(); }
    void more_examples_are_no_advantage() {
        QFETCH(QString, kind);
        const Examples cloud = clouds({40, 0, 0, 0}, 3);
        std::vector<int> rows(240);
        std::ranges::generate(rows, [row = 0]() mutable { return row++ % 40; });
        Examples examples = cloud.subset(rows);
        std::fill_n(examples.labels.begin(), 40, 2);
        examples = standardised(examples);
        const auto classifier = trained(kind, examples);
        double lead = 0;
        for (int row = 0; row < 40; ++row)
            lead += classifier->score(examples.features.row(row), 0) - classifier->score(examples.features.row(row), 2);
        // Without weights a tree would give 5/6 - 1/6. A forest's samples miss single examples more often than copies.
        QVERIFY2(std::abs(lead / 40) < 0.3, qPrintable(QString::number(lead / 40)));
    }

    void shares_add_up_from_the_mean_score_data() { each_kind(); }
    void shares_add_up_from_the_mean_score() {
        QFETCH(QString, kind);
        const Examples examples = standardised(clouds({30, 0, 10, 20}, 4, 0.5));
        const auto classifier = trained(kind, examples);
        const std::vector<float> weights = examples.weights();
        double mean = 0;
        for (std::size_t row = 0; row < weights.size(); ++row)
            mean += classifier->score(examples.features.row(row), 2) * weights[row] / double(weights.size());
        const std::vector<float> text{0.3F, -1, 2, 0, -0.4F};
        const FeatureShares shares = classifier->shares(text, 2);
        QVERIFY(std::abs(shares.base - mean) < 1e-4);
        QVERIFY(std::abs(std::reduce(shares.weights.begin(), shares.weights.end(), mean) - classifier->score(text, 2)) <
                1e-4);
    }

    void stops_when_cancelled() {
        Progress::State state;
        state.cancelled = true;
        const Examples examples = standardised(clouds({5, 0, 5, 5}, 1));
        for (const char* kind : {"svm", "random-forest", "extra-trees", "gradient-boosting"})
            QCOMPARE(attempt([&] { trained(kind, examples, Progress(state)); }).status, Outcome::Status::Cancelled);
    }

    void tree_shap_equals_shapley_values_by_brute_force() {
        const Examples examples = standardised(clouds({25, 0, 10, 15}, 5, 0.3F));
        std::vector<int> rows(examples.labels.size());
        std::iota(rows.begin(), rows.end(), 0);
        const std::vector<float> text{0.3F, -1, 0.8F, 0, -0.4F};
        for (const char* kind : {"decision-tree", "extra-trees", "gradient-boosting"}) {
            const auto classifier = trained(kind, examples);
            const Archive saved = classifier->save();
            const auto nodes = saved.view<TreeNode>("nodes").first(saved.view<std::uint32_t>("sizes").front());
            std::array<double, 1 << width> values{};
            for (const TreeNode* root = nodes.data(); root != nodes.data() + nodes.size(); root = end_of(root))
                for (unsigned known = 0; known < values.size(); ++known)
                    values[known] += expected_value(root, examples, rows, text, known);
            const FeatureShares shares = classifier->shares(text, 0);
            for (int feature = 0; feature < width; ++feature) {
                double shapley = 0;
                for (unsigned known = 0; known < values.size(); ++known)
                    if (const int size = std::popcount(known); !(known >> feature & 1))
                        shapley += std::tgamma(size + 1) * std::tgamma(width - size) / std::tgamma(width + 1) *
                                   (values[known | 1U << feature] - values[known]);
                QVERIFY2(std::abs(shares.weights[feature] - shapley) < 1e-5, kind);
            }
            QVERIFY(std::ranges::count(shares.weights, 0) < 2);
        }
    }

    void refuses_trees_that_loop_stray_or_run_too_deep() {
        const auto refused = [](const std::vector<TreeNode>& nodes) {
            Archive archive;
            archive.put("nodes", nodes);
            archive.put_value("sizes", std::uint32_t(nodes.size()));
            return testing::error_of([&] { load_classifier(archive, 1, width); }).contains("damaged");
        };
        QVERIFY(!refused({{0, 0, 2}, {}, {}}));
        for (const TreeNode& split :
             {TreeNode{0, 0, 0}, {0, 0, 3}, {0, 0, -1}, {width, 0, 2}, {0, NAN, 2}, {0, 0, 2, 7}})
            QVERIFY(refused({split, {}, {}}));
        QVERIFY(refused({{0, 0, 2}, {}}));
        std::vector<TreeNode> chain;
        for (int depth = 0; depth <= TreeClassifier::deepest; ++depth)
            chain.insert(chain.end(), {{0, 0, 2}, {}});
        chain.emplace_back();
        QVERIFY(refused(chain));
    }

    // With examples at ±1, ½w² + 2C(1 - w)² is least at w = 4C / (1 + 4C).
    void the_svm_finds_the_least_of_its_objective() {
        Examples examples{Matrix(2, 2), {0, 1}, 2};
        examples.features(0, 1) = -1;
        examples.features(1, 1) = 1;
        const Matrix first = SvmTrainer(examples, 0.5).terms({}, std::vector{1});
        const Matrix restarted = SvmTrainer(examples, 2).terms({}, std::vector{1}, &first);
        QVERIFY(std::abs(first(0, 2) + 2.0 / 3) < 1e-3 && std::abs(first(1, 2) - 2.0 / 3) < 1e-3);
        QVERIFY(std::abs(restarted(1, 2) - 8.0 / 9) < 1e-3 && std::abs(restarted(1, 0)) < 1e-3);
    }

    void the_svm_reaches_liblinears_least_objective() {
        Random random(3);
        for (const auto [count, each, features] : {std::array{3, 40, 6}, {5, 3, 60}, {150, 2, 20}}) {
            Examples examples{Matrix(count * each, features), {}, count};
            for (int row = 0; row < count * each; ++row) {
                examples.labels.push_back(row % count);
                const double shared = random.uniform();
                for (int feature = 0; feature < features; ++feature)
                    examples.features(row, feature) =
                        float(shared + random.uniform() + (feature == row % count % features ? 0.7 : 0));
            }
            examples = standardised(examples);
            for (const double cost : {0.001, 1.0, 1000.0}) {
                const Matrix terms = SvmTrainer(examples, cost).terms({});
                for (const int label : {0, count / 2, count - 1}) {
                    const double ratio = svm_objective(examples, label, cost, terms.row(label)) /
                                         svm_objective(examples, label, cost, liblinear_terms(examples, label, cost));
                    QVERIFY2(std::abs(ratio - 1) < 4e-3,
                             qPrintable(QString("%1 classes, cost %2: %3").arg(count).arg(cost).arg(ratio)));
                }
            }
        }
    }

    void the_svm_is_the_same_on_any_number_of_threads() {
        Random random(4);
        Examples examples{Matrix(500, 333), std::vector<int>(500), 21};
        std::ranges::generate(examples.features.values(), [&] { return float(3 * (random.uniform() - 0.5)); });
        std::ranges::generate(examples.labels, [&] { return int(random.below(examples.classes)); });
        const auto restore = qScopeGuard([threads = thread_count()] { omp_set_num_threads(threads); });
        const auto terms_on = [&](int threads) {
            omp_set_num_threads(threads);
            return SvmTrainer(examples, 1).terms({});
        };
        QVERIFY(terms_on(1) == terms_on(2));
    }

    // The first class has mean 2 and, with the prior's one text, variance (1 + 1 + 1) / 2.
    void naive_bayes_gives_a_log_ratio_of_densities() {
        Examples examples{Matrix(3, 1), {0, 0, 1}, 2};
        std::ranges::copy(std::array{1.0F, 3.0F, -2.0F}, examples.features.values().begin());
        const auto log_density = [](double x, double mean, double variance) {
            return -std::log(variance) / 2 - (x - mean) * (x - mean) / (2 * variance);
        };
        const float score = AdditiveClassifier(naive_bayes_terms(examples), 2).score(std::array{0.5F}, 0);
        QVERIFY(std::abs(score - log_density(0.5, 2, 1.5) + log_density(0.5, 0, 1)) < 1e-6);
    }

    void the_basic_measures_are_those_counted_by_hand() {
        QCOMPARE(BasicMeasures().describe(u"The cat sat. Did the 𝒳 sit, too?"), FeatureRow({2.75, 4, 0.75}));
        QCOMPARE(BasicMeasures().describe(u"?!"), FeatureRow());
    }
};

DUCTUS_TEST(ClassifiersTest)
#include "classifiers_test.moc"
