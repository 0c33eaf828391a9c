#include "core/evaluation/scaling.h"
#include "core/methods/default/encoder_view.h"
#include "core/methods/default/ensemble.h"
#include "core/methods/default/profile_weights.h"
#include "core/methods/encoder/activation_profiles.h"
#include "core/methods/neural/neural_module.h"
#include "core/methods/registry.h"
#include "core/text/tokens.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/test.h"
#include "tests/support/text_vector.h"
#include "tests/support/tiny_encoder.h"

using namespace ductus;

class EncoderViewTest : public QObject {
    Q_OBJECT

    static QString folder() { return testing::TinyEncoders::shared("roberta"); }

    static TextEncoder rounded_encoder(const QString& path, std::optional<Pooling> pooling = {}) {
        EncoderFolder read = read_encoder_folder(path, 0, {});
        read.weights = read.weights.rounded({});
        return {std::move(read), pooling, "cpu"};
    }

    /// Without the nonsense words, which the tiny encoder does not know.
    static QString plain_text(testing::SyntheticWriters& writers, int writer, int words) {
        static const QRegularExpression nonsense(R"(\b([bdklm][aeio])+\b)");
        return writers.text(writer, words).remove(nonsense).simplified();
    }

    static TrainingSet plain_set(int each, int words, Settings settings = {}) {
        testing::SyntheticWriters writers;
        settings["encoder"] = folder();
        TrainingSet set{.candidates = 3,
                        .settings = resolve_settings(find_method("ensemble").info().settings, settings)};
        for (int text = 0; text < 3 * each; ++text)
            set.texts.push_back({plain_text(writers, text % 3, words), text % 3, text});
        return set;
    }

    static std::shared_ptr<const Model> weighted_model() {
        const std::vector<float> weights{1, 1, 1, 1, 1, 1, 1, 3};
        return find_method("ensemble").train(plain_set(6, 100), {})->with_view_weights(weights);
    }

    /// One sentence's activations, added up over its tokens in double precision.
    static int add_sentence(const FrozenLayers& layers, const TextEncoder& encoder, const QString& sentence,
                            std::vector<double>& sums) {
        const std::vector<std::vector<int>> sequences = encoder.sequences(u' ' + sentence);
        const std::size_t inner = encoder.shape().inner;
        int tokens = 0;
        for (const std::vector<int>& sequence : sequences) {
            tokens += int(sequence.size()) - 2;
            layers.activate({&sequence, 1}, [&](int layer, std::span<const float> values) {
                for (std::size_t at = inner; at + inner < values.size(); ++at)
                    sums[layer * inner + at % inner] += std::max(values[at], 0.0F);
            });
        }
        return tokens;
    }

    /// Ridge regression in the primal, by gradient descent on its definition. The last weight is the intercept.
    static std::vector<double> ridge_weights(const std::vector<std::vector<double>>& vectors,
                                             std::span<const TrainingText> texts, int writer) {
        std::vector<double> weights(vectors.front().size());
        for (int step = 0; step < 2000; ++step) {
            std::vector<double> gradient = weights;
            for (std::size_t text = 0; text < texts.size(); ++text) {
                const double penalty = 0.05 + 90 / double(texts[text].text.size());
                const double error = std::inner_product(weights.begin(), weights.end(), vectors[text].begin(), 0.0) -
                                     double(texts[text].writer == writer);
                for (std::size_t unit = 0; unit < weights.size(); ++unit)
                    gradient[unit] += error / penalty * vectors[text][unit];
            }
            for (std::size_t unit = 0; unit < weights.size(); ++unit)
                weights[unit] -= 0.01 * gradient[unit];
        }
        return weights;
    }

    /// What a score of 1 in a last view that must earn its weight adds to a lone candidate's score, as a share of what
    /// it adds in the first. The candidate's texts score `own` in it, and the others ±1.
    static double earned_weight(float own) {
        TrialPlan plan{.live = {{0}}, .folds = 1};
        std::vector<Matrix> opinions;
        const auto opinion = [](float first, float last) {
            Matrix scores(FirstViewRow + 2, 1);
            scores(FirstViewRow, 0) = first;
            scores(FirstViewRow + 1, 0) = last;
            scores(OverallRow, 0) = first + last;
            return scores;
        };
        for (int trial = 0; trial < 6; ++trial) {
            const int writer = trial / 2;
            const float noise = trial % 2 == 0 ? 1 : -1;
            plan.trials.push_back({.writer = writer, .whole = true, .present = writer == 0});
            opinions.push_back(writer == 0 ? opinion(4, own) : opinion(noise, noise));
        }
        Matrix peers(1, 3);
        peers(0, 1) = peers(0, 2) = 1;
        const std::vector<ViewInfo> views{{}, {.must_earn_weight = true}};
        const Scaling scaling(plan, opinions, peers, views, [](const Trial&) { return true; });
        const auto read = [&](float first, float last) {
            return scaling.read(opinion(first, last), plan.live[0]).scores(OverallRow, 0);
        };
        return (read(0, 1) - read(0, 0)) / (read(1, 0) - read(0, 0));
    }

private slots:
    void eight_bits_stay_close_to_floats_data() {
        QTest::addColumn<QString>("path");
        for (const char* type : {"bert", "roberta", "xlm-roberta"})
            QTest::newRow(type) << testing::TinyEncoders::shared(type);
        QTest::newRow("minilm") << qEnvironmentVariable("DUCTUS_ENCODER");
    }

    void eight_bits_stay_close_to_floats() {
        QFETCH(QString, path);
        if (path.isEmpty())
            QSKIP("DUCTUS_ENCODER names no folder of sentence-transformers/all-MiniLM-L6-v2.");
        const std::vector<QString> texts = plain_set(2, 40).all_texts();
        const auto exact = TextEncoder(read_encoder_folder(path, 0, {}), Pooling::Mean, "cpu").encode(texts, {});
        const auto rounded = TextEncoder::load(rounded_encoder(path, Pooling::Mean).save())->encode(texts, {});
        for (std::size_t text = 0; text < texts.size(); ++text) {
            const std::vector<double> ours = testing::text_vector(rounded[text]);
            const std::vector<double> theirs = testing::text_vector(exact[text]);
            double error = 0;
            for (std::size_t at = 0; at < ours.size(); ++at)
                error += std::pow(ours[at] - theirs[at], 2);
            QVERIFY(error > 0 && error < 0.02 * std::inner_product(theirs.begin(), theirs.end(), theirs.begin(), 0.0));
        }
    }

    void a_profile_is_the_mean_over_its_sentences_tokens() {
        const EncoderFolder read = read_encoder_folder(folder(), 0, {});
        const TextEncoder encoder(read, {}, "cpu");
        const auto layers = neural_module().frozen_layers(read.weights, "cpu");
        const QStringList sentences{"It is so.", "Rain, however!", "It is so.",
                                    "We " + QString("quite xyz ").repeated(20) + "rain?"};
        std::vector<double> sums(profile_size(encoder.shape()));
        int tokens = 0;
        for (const QString& sentence : sentences)
            tokens += add_sentence(*layers, encoder, sentence, sums);
        const std::vector<QString> texts{sentences.join(u' '), ""};
        const Matrix profiles = activation_profiles(encoder, texts, {});
        for (std::size_t unit = 0; unit < sums.size(); ++unit) {
            QVERIFY(std::abs(profiles(0, unit) - sums[unit] / tokens) < 1e-5);
            QCOMPARE(profiles(1, unit), 0.0F);
        }
    }

    void no_bit_of_a_profile_depends_on_the_other_texts() {
        const TextEncoder encoder = rounded_encoder(folder());
        std::vector<QString> texts = plain_set(8, 150).all_texts();
        texts.push_back(texts[3] + "! " + texts[0]);
        const Matrix together = activation_profiles(encoder, texts, {});
        for (std::size_t text = 0; text < texts.size(); ++text)
            QVERIFY(std::ranges::equal(activation_profiles(encoder, {&texts[text], 1}, {}).row(0), together.row(text)));
    }

    void holdouts_and_the_stored_model_agree_with_plain_ridge() {
        const TrainingSet set = plain_set(5, 100);
        testing::SyntheticWriters writers(2);
        const QString fresh = plain_text(writers, 1, 70);
        const std::vector<Holdout> holdouts{{{12, 13, 14}, {fresh, set.texts[13].text}}};
        const Method& method = find_method("ensemble");
        const Fit fit = method.fit(set, holdouts, {});

        std::vector<QString> texts = set.all_texts();
        texts.push_back(fresh);
        const Matrix profiles = activation_profiles(rounded_encoder(folder()), texts, {});
        std::vector<double> means(profiles.columns());
        std::vector<double> deviations(means.size());
        for (std::size_t unit = 0; unit < means.size(); ++unit) {
            double squares = 0;
            for (int text = 0; text < 15; ++text) {
                means[unit] += std::sqrt(profiles(text, unit)) / 15.0;
                squares += profiles(text, unit) / 15.0;
            }
            deviations[unit] = std::sqrt(std::max(squares - means[unit] * means[unit], 0.0));
        }
        const double added = std::reduce(deviations.begin(), deviations.end()) / double(means.size()) / 2;
        std::vector<std::vector<double>> vectors(texts.size());
        for (std::size_t text = 0; text < texts.size(); ++text) {
            std::vector<double>& own = vectors[text];
            for (std::size_t unit = 0; unit < means.size(); ++unit)
                own.push_back((std::sqrt(profiles(text, unit)) - means[unit]) / (deviations[unit] + added));
            const double length = std::sqrt(std::inner_product(own.begin(), own.end(), own.begin(), 0.0));
            std::ranges::transform(own, own.begin(), [&](double value) { return value / length; });
            own.push_back(1);
        }
        const auto expected = [&](std::size_t trained, std::size_t probe = 15) {
            const std::vector<double> weights = ridge_weights(vectors, std::span(set.texts).first(trained), 1);
            double score = std::inner_product(weights.begin(), weights.end(), vectors[probe].begin(), 0.0);
            for (std::size_t text = 0; text < trained; ++text)
                score -=
                    std::inner_product(weights.begin(), weights.end(), vectors[text].begin(), 0.0) / double(trained);
            return score / 2;
        };
        QVERIFY(std::abs(fit.held_out[0].views.back()(0, 1) - expected(12)) < 1e-4);
        QVERIFY(std::abs(fit.held_out[0].views.back()(1, 1) - expected(12, 13)) < 1e-4);
        const Scores stored = method.load(fit.model->save(), 3)->score({&fresh, 1}, {});
        QCOMPARE(stored.views.size(), method.info().views.size() + 1);
        QVERIFY(std::abs(stored.views.back()(0, 1) - expected(15)) < 1e-4);
    }

    void texts_dealt_into_parts_still_tell_the_writers_apart() {
        const TrainingSet set = plain_set(int(most_texts_for_exact_solver / 3 + 10), 10);
        testing::SyntheticWriters writers;
        Holdout without_first;
        for (int text = 0; text < std::ssize(set.texts); text += 3)
            without_first.left_out.push_back(text);
        for (int writer = 0; writer < 3; ++writer)
            without_first.probes.push_back(plain_text(writers, writer, 1500));
        const Fit fit = find_method("ensemble").fit(set, {&without_first, 1}, {});
        const Matrix scores = fit.model->score(without_first.probes, {}).views.back();
        for (int writer = 0; writer < 3; ++writer) {
            QCOMPARE(std::ranges::max_element(scores.row(writer)) - scores.row(writer).begin(), writer);
            QVERIFY(std::abs(fit.held_out[0].views.back()(writer, 0)) < 1e-3);
        }
    }

    void the_view_reads_passages_only_in_a_small_case() {
        TrainingSet set = plain_set(1, 600);
        QVERIFY(texts_for_encoder(set).size() > set.texts.size());
        set.settings["solver"] = "descent";
        QVERIFY(texts_for_encoder(set) == set.all_texts());
    }

    void contributions_add_up_to_the_score() {
        const std::shared_ptr<const Model> model = weighted_model();
        testing::SyntheticWriters writers(3);
        for (const QString& text : {plain_text(writers, 0, 200), plain_text(writers, 2, 5), QString(),
                                    QString("so \uFFFC very 😀雨 \uFFFC. It is")}) {
            for (int candidate = 0; candidate < 3; ++candidate) {
                const Contributions found = model->contributions(text, candidate).value_or(Contributions());
                double sum =
                    found.base + found.other_absent + std::reduce(found.by_position.begin(), found.by_position.end());
                for (const Contributions::Absent& absent : found.absent)
                    sum += absent.weight;
                const std::vector<QString> two{"other", text};
                QVERIFY(std::abs(sum - model->score(two, {}).overall(1, candidate)) < 1e-4);
            }
        }
    }

    void estimated_copies_follow_the_scored_ones() {
        const std::vector<float> encoder_alone{0, 0, 0, 0, 0, 0, 0, 1};
        const auto model = find_method("ensemble").train(plain_set(10, 100), {})->with_view_weights(encoder_alone);
        testing::SyntheticWriters writers;
        HiddenCopies copies{.text = plain_text(writers, 0, 150), .count = 60};
        QStringList units;
        for (const Token& token : tokenise(copies.text)) {
            if (!units.contains(token.in(copies.text)))
                units << token.in(copies.text).toString();
            copies.pieces.push_back({token.span, int(units.indexOf(token.in(copies.text)))});
        }
        Random random(5);
        for (std::size_t cell = 0; cell < units.size() * copies.count; ++cell)
            copies.kept.push_back(std::uint8_t(cell % copies.count == 0 || random.uniform() < 0.7));
        const std::vector<float> estimated = model->score_copies(copies, 0, {});
        const std::vector<float> exact = model->Model::score_copies(copies, 0, {});
        QVERIFY(std::abs(estimated[0] - exact[0]) < 1e-5);
        double error = 0;
        double change = 0;
        for (std::size_t copy = 1; copy < copies.count; ++copy) {
            error += std::pow(estimated[copy] - exact[copy], 2);
            change += std::pow(exact[0] - exact[copy], 2);
        }
        QVERIFY2(error < 0.8 * change, qPrintable(QString::number(error / change)));
    }

    void an_encoder_of_another_language_is_left_out_with_a_note() {
        TrainingSet set = plain_set(4, 100);
        for (TrainingText& text : set.texts)
            text.text.replace(u'e', u'ü').replace(u't', u'k');
        const Method& method = find_method("ensemble");
        const auto model = method.load(method.train(set, {})->save(), 3);
        QVERIFY(!model->has_encoder_view());
        QVERIFY(model->notes().join(u' ').contains("The encoder was left out"));
        set.settings["encoder"] = "";
        QCOMPARE(model->score(set.all_texts(), {}).overall, method.train(set, {})->score(set.all_texts(), {}).overall);
    }

    void the_steps_around_encoding_heed_cancel() {
        Progress::State state;
        state.cancelled = true;
        // Of another language, so that nothing follows the check of the language.
        const TrainingSet set{{{"üü kü", 0}}, 1};
        const auto encoder = TextEncoder::load(rounded_encoder(folder()).save());
        Fit fit;
        QVERIFY_THROWS_EXCEPTION(Cancelled, add_encoder_view(fit, encoder, {.set = set}, {}, Progress(state)));
        Matrix profiles(2, 3);
        QVERIFY_THROWS_EXCEPTION(Cancelled, ProfileScale::fit_and_apply(profiles, 2, Progress(state)));
    }

    void an_encoder_is_refused_with_a_mask() {
        const Outcome outcome = attempt([] {
            find_method("ensemble").train(plain_set(2, 30, {{"mask", "distortion"}}), {});
        });
        QVERIFY2(outcome.message.contains("cannot read masked text"), qPrintable(outcome.message));
    }

    void a_stored_view_behind_a_mask_is_refused() {
        const Method& method = find_method("ensemble");
        TrainingSet set = plain_set(2, 30, {{"mask", "distortion"}});
        set.settings["encoder"] = "";
        Archive stored = method.train(set, {})->save();
        QVERIFY(method.load(stored, 3));
        stored.put_archive("masked", weighted_model()->save());
        const Outcome outcome = attempt([&] { method.load(stored, 3); });
        QVERIFY2(outcome.message.contains("masked"), qPrintable(outcome.message));
    }

    void a_damaged_view_is_refused() {
        const Archive whole = weighted_model()->save();
        for (const auto& [name, bytes] : whole.entries) {
            if (!name.startsWith("encoder_") && !name.startsWith("encoder/weights"))
                continue;
            Archive damaged = whole;
            damaged.entries[name] = bytes.chopped(4);
            QVERIFY_THROWS_EXCEPTION(Error, find_method("ensemble").load(damaged, 3));
        }
    }

    void the_view_counts_as_far_as_it_separates() {
        QVERIFY(std::abs(earned_weight(-1)) < 1e-5);
        QVERIFY(std::abs(earned_weight(1) - 0.25) < 1e-5);
        QVERIFY(std::abs(earned_weight(9) - 1) < 1e-5);
    }
};

DUCTUS_TEST(EncoderViewTest)
#include "encoder_view_test.moc"
