#include "core/evaluation/case_model.h"
#include "core/evaluation/trial_plan.h"
#include "core/methods/neural/network_training.h"
#include "core/methods/registry.h"
#include "core/neural/kernels/word_convolution.h"
#include "core/text/persian.h"
#include "tests/core/neural/rdnn_by_definition.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/test.h"

using namespace ductus;

class NetworksTest : public QObject {
    Q_OBJECT

    static TrainingSet small_set(const QString& method, const Settings& given = {},
                                 const std::vector<int>& texts_each = {4, 4}) {
        Settings settings{{"hidden", "6"}, {"epochs", "2"}};
        settings.insert(given);
        TrainingSet set{{}, int(texts_each.size()), 3, resolve_settings(find_method(method).info().settings, settings)};
        testing::SyntheticWriters writers;
        for (int writer = 0; writer < set.candidates; ++writer)
            for (int text = 0; text < texts_each[writer]; ++text)
                set.texts.push_back({writers.text(writer, 80), writer, int(set.texts.size())});
        return set;
    }

    static float first_score(const Model& model, const QString& text) {
        return model.score({&text, 1}, {}).overall(0, 0);
    }

    static TrialPlan costly_plan(int candidates, int each, const Settings& settings = {}) {
        KnownWriting known =
            gather_known_writing(testing::SyntheticWriters().documents(0, candidates, each, 30), Layout::Ignored, {});
        known.set.settings = settings;
        return plan_trials(known, true, {});
    }

private slots:
    void the_rdnn_follows_its_equations() {
        const auto model = find_method("rdnn").train(
            small_set("rdnn", {{"window", "4"}, {"epochs", "3"}, {"learning_rate", "0.01"}}), {});
        const Archive stored = model->save();
        const std::vector<char32_t> alphabet = stored.archive("reader").get<char32_t>("alphabet");
        // Symbols 0 to 2 are an unknown character, a word's start with no space before it, and its end.
        const auto spelt = [&](const QString& word) {
            std::vector<int> symbols(word.startsWith(u' ') ? 0 : 1, 1);
            for (const char32_t character : word.toUcs4()) {
                const auto found = std::ranges::find(alphabet, character);
                symbols.push_back(found == alphabet.end() ? 0 : 3 + int(found - alphabet.begin()));
            }
            symbols.push_back(2);
            return symbols;
        };
        const testing::RdnnByDefinition network(stored.archive("network").archive("weights"));
        // Seven tokens make two windows of four, which share the middle one.
        const double first = network.logits({spelt(" although"), spelt(" a"), spelt(" naïve"), spelt(",")})[0];
        const double second = network.logits({spelt(","), spelt(" a"), spelt(" badimokale"), spelt("!")})[0];
        QVERIFY(std::abs(first - second) > 2e-3);
        QVERIFY(std::abs(first_score(*model, "although a naïve, a badimokale!") - (first + second) / 2) < 1e-4);
    }

    // The responses are linear in the table wherever the same places win.
    void the_convolutions_gradient_is_its_slope() {
        Random random(4);
        const auto noise = [&](std::size_t count, double size) {
            std::vector<float> values(count);
            for (float& value : values)
                value = float(size * (random.uniform() - 0.5));
            return values;
        };
        for (const std::vector<int>& word :
             std::vector<std::vector<int>>{{1}, {2, 0, 2, 1}, {0, 1, 2, 2, 2, 1, 0, 0, 1}}) {
            std::vector<float> table = noise(3 * filter_columns, 1);
            const std::vector<float> biases = noise(word_filters, 1);
            const std::vector<float> nudge = noise(table.size(), 1e-3);
            std::vector<float> gradient = noise(word_filters, 1);
            std::vector<float> before(word_filters);
            std::vector<float> after(word_filters);
            std::vector<std::int32_t> places(word_filters);
            std::vector<std::int32_t> places_after(word_filters);
            convolve_word(table.data(), biases.data(), word, before.data(), places.data());
            std::ranges::transform(table, nudge, table.begin(), std::plus());
            convolve_word(table.data(), biases.data(), word, after.data(), places_after.data());
            double change = 0;
            for (int filter = 0; filter < word_filters; ++filter) {
                gradient[filter] *= float(places[filter] == places_after[filter]);
                change += gradient[filter] * (after[filter] - before[filter]);
            }
            std::vector<float> slope(table.size());
            convolve_word_back(gradient.data(), word, places.data(), slope.data());
            QVERIFY(std::abs(std::inner_product(slope.begin(), slope.end(), nudge.begin(), 0.0) / change - 1) < 0.01);
        }
    }

    void every_variant_trains_and_reads_a_long_text_to_its_end_data() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<Settings>("settings");
        QTest::newRow("rdnn, the paper's") << "rdnn" << Settings{{"preset", "blogs50"}, {"alphabet", "english"}};
        QTest::newRow("dense") << "dense-bilstm" << Settings{{"train_vectors", "no"}};
        QTest::newRow("plain") << "dense-bilstm" << Settings{{"layers", "plain"}, {"tags", "no"}};
        QTest::newRow("rnn by word") << "sentence-rnn" << Settings{{"cell", "rnn"}, {"step", "word"}};
        QTest::newRow("lstm") << "sentence-rnn" << Settings{{"cell", "lstm"}, {"device", "auto"}};
    }
    void every_variant_trains_and_reads_a_long_text_to_its_end() {
        QFETCH(QString, method);
        QFETCH(Settings, settings);
        const auto model =
            find_method(method).load(find_method(method).train(small_set(method, settings), {})->save(), 2);
        QCOMPARE(model->epochs().size(), 2U);
        const QString text = testing::SyntheticWriters(9).text(0, 600);
        QVERIFY(first_score(*model, text + " the the the") != first_score(*model, text + " a a a"));
    }

    void a_cancelled_run_resumes_and_ends_as_it_would_have() {
        const Method& method = find_method("rdnn");
        TrainingSet set = small_set("rdnn", {{"epochs", "3"}, {"patience", "3"}});
        const Archive whole = method.train(set, {})->save();

        std::map<QString, Archive> kept;
        Progress::State state;
        std::vector<std::size_t> shown;
        set.watch = {[&](const std::vector<Epoch>& epochs) {
                         state.cancelled = shown.empty();
                         shown.push_back(epochs.size());
                     },
                     [&](const QString& key, const Archive& checkpoint) { kept[key] = checkpoint; },
                     [&](const QString& key) { return kept[key]; }};
        QCOMPARE(attempt([&] { method.train(set, Progress(state)); }).status, Outcome::Status::Cancelled);
        QVERIFY(method.train(set, {})->save().entries == whole.entries);
        // A finished network is not trained again.
        QVERIFY(method.train(set, {})->save().entries == whole.entries);
        QCOMPARE(shown, (std::vector<std::size_t>{1, 1, 2, 3, 3}));

        set.texts.back().text += " more";
        method.train(set, {});
        QCOMPARE(kept.size(), 2U);
    }

    void networks_trained_side_by_side_are_those_trained_in_turn_and_can_be_resumed() {
        const Method& method = find_method("sentence-rnn");
        TrainingSet set = small_set("sentence-rnn", {{"dimensions", "8"}, {"epochs", "3"}});
        const QString probe = testing::SyntheticWriters(9).text(0, 60);
        std::vector<Holdout> holdouts;
        for (const int text : {0, 1, 5, 6})
            holdouts.push_back({{text}, {probe}});
        const auto scores_of = [&](const Fit& fit) {
            std::vector<float> scores{first_score(*fit.model, probe)};
            for (const Scores& held_out : fit.held_out)
                scores.push_back(held_out.overall(0, 0));
            return scores;
        };
        const std::vector<float> together = scores_of(method.fit(set, holdouts, {}));
        QVERIFY(std::ranges::equal(together, scores_of(method.Method::fit(set, holdouts, {})),
                                   [](float one, float other) { return std::abs(one - other) < 1e-4; }));

        std::map<QString, Archive> kept;
        Progress::State state;
        set.watch = {[&](const std::vector<Epoch>&) { state.cancelled = true; },
                     [&](const QString& key, const Archive& checkpoint) { kept[key] = checkpoint; },
                     [&](const QString& key) { return kept[key]; }};
        QCOMPARE(attempt([&] { method.fit(set, holdouts, Progress(state)); }).status, Outcome::Status::Cancelled);
        QVERIFY(std::ranges::any_of(kept, [](const auto& each) { return !each.second.entries.empty(); }));
        QCOMPARE(scores_of(method.fit(set, holdouts, {})), together);
        QCOMPARE(kept.size(), 5U);

        holdouts[2].gives_model = true;
        QCOMPARE(scores_of(method.fit(set, holdouts, {})).front(), together[3]);
    }

    void a_run_that_its_time_budget_ends_says_so() {
        const Settings endless{{"epochs", "1000"}, {"patience", "1000"}, {"minutes", "0.001"}};
        const auto model = find_method("rdnn").train(small_set("rdnn", endless), {});
        QVERIFY(model->epochs().size() < 1000);
        QVERIFY(model->notes().join(' ').contains("time budget"));
    }

    void training_stops_when_held_out_texts_gain_no_more() {
        TrainingSet set = small_set("sentence-rnn", {{"epochs", "300"}, {"patience", "3"}});
        // With the held-out texts exchanged, the writers are never mastered.
        std::swap(set.texts[3].text, set.texts[7].text);
        const std::vector<Epoch> epochs = find_method("sentence-rnn").train(set, {})->epochs();
        QCOMPARE(epochs.end() - std::ranges::min_element(epochs, {}, &Epoch::held_out_loss), 4);
    }

    void training_stops_once_the_writers_are_mastered() {
        TrainingSet set = small_set("sentence-rnn", {{"epochs", "300"}, {"patience", "3"}});
        const std::vector<Epoch> epochs = find_method("sentence-rnn").train(set, {})->epochs();
        const auto mastered = std::ranges::find_if(
            epochs, [](const Epoch& epoch) { return epoch.accuracy >= 0.95F && epoch.held_out_loss <= 0.05F; });
        QCOMPARE(epochs.end() - mastered, 1);
    }

    // Unweighted, the best guess for writers who are alike would be odds of 8 to 1: centred logits of ±1.04.
    void more_known_text_gives_no_advantage() {
        TrainingSet set = small_set("sentence-rnn", {{"epochs", "6"}, {"learning_rate", "0.01"}}, {16, 2});
        for (TrainingText& text : set.texts)
            text = {set.texts.front().text, text.writer, text.writer};
        QVERIFY(std::abs(first_score(*find_method("sentence-rnn").train(set, {}), set.texts.front().text)) < 0.35);
    }

    void whole_groups_decide_when_to_stop_and_no_writer_loses_all() {
        TrainingSet set{{}, 2};
        for (const auto& [writer, group] : {std::pair{0, 0}, {0, 1}, {0, 2}, {0, 2}, {0, 3}, {1, 3}, {1, 4}})
            set.texts.push_back({"text", writer, group});
        QCOMPARE(stopping_texts(set), (std::vector{false, false, true, true, false, false, false}));
    }

    void a_missing_graphics_processor_is_named() {
        const QString refusal = testing::error_of([] {
            find_method("rdnn").train(small_set("rdnn", {{"device", "cuda"}}), {});
        });
        if (refusal.isEmpty())
            QSKIP("There is one.");
        QVERIFY(refusal.contains("CUDA build"));
    }

    void a_large_case_trains_two_networks_and_keeps_the_validated_one() {
        const TrialPlan plan = costly_plan(25, 32);
        QCOMPARE(plan.holdouts.size(), 2U);
        QVERIFY(plan.holdouts[0].gives_model && !plan.holdouts[1].gives_model);
        QCOMPARE(plan.live[1].size(), 20U);

        const TrialPlan small = costly_plan(5, 8);
        QCOMPARE(small.holdouts.size(), 10U);
        QVERIFY(std::ranges::none_of(small.holdouts, &Holdout::gives_model));
    }

    void nobody_is_named_in_an_open_set_without_trials_with_outsiders() {
        testing::SyntheticWriters writers(1, 6);
        const Settings settings{{"outsiders", "skipped"},
                                {"hidden", "16"},
                                {"dimensions", "16"},
                                {"epochs", "4"},
                                {"learning_rate", "0.01"}};
        const auto [model, validation] =
            CaseModel::train(find_method("sentence-rnn"), settings, 1, writers.documents(0, 4, 10, 220), {});
        const std::vector<Document> questioned = writers.documents(0, 4, 2, 220, Role::Questioned);
        const auto named = [](const std::vector<Attribution>& found) {
            return std::ranges::count(found, Reason::Supported, &Attribution::reason);
        };
        QVERIFY(named(model.attribute(questioned, true, {})) > 0);
        QCOMPARE(named(model.attribute(questioned, false, {})), 0);
        QVERIFY(validation.not_covered.join(' ').contains("skipped"));
    }

    void persian_letters_are_unified_and_affixes_respaced() {
        QCOMPARE(unify_persian("\u0643\u062A\u0640\u0627\u0628\u064A 1\u0662"),
                 "\u06A9\u062A\u0627\u0628\u06CC \u06F1\u06F2");
        QCOMPARE(respace_persian_affixes("کتاب ها را می خوانم و کمی آب"), "کتاب\u200Cها را می\u200Cخوانم و کمی آب");
    }
};

DUCTUS_TEST(NetworksTest)
#include "networks_test.moc"
