#include "core/methods/registry.h"
#include "core/text/normalise.h"
#include "core/text/tagging/shipped_languages.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/test.h"
#include "tests/support/tiny_encoder.h"

using namespace ductus;

/// What every method in the registry must do, under every mask unless it is costly.
class ConformanceTest : public QObject {
    Q_OBJECT

    static constexpr int candidates = 4;

    static const Method& method() {
        QFETCH_GLOBAL(QString, name);
        return find_method(name);
    }

    /// Small enough for a test.
    static Settings quick_settings(const QString& method) {
        static const QMap<QString, Settings> settings{
            {"word-vectors", {{"dimensions", "32"}}},
            {"author-specific", {{"patterns", "5"}}},
            {"hybrid", {{"encoder", testing::TinyEncoders::shared("bert")}, {"pairs", "300"}, {"epochs", "3"}}},
            {"rdnn", {{"hidden", "8"}, {"epochs", "3"}, {"learning_rate", "0.004"}}},
            {"dense-bilstm", {{"hidden", "8"}, {"dimensions", "16"}, {"epochs", "3"}, {"learning_rate", "0.01"}}},
            {"sentence-rnn", {{"hidden", "16"}, {"dimensions", "16"}, {"epochs", "3"}, {"learning_rate", "0.01"}}},
        };
        return settings.value(method);
    }

    /// The candidates take turns, and then the reference writers.
    static TrainingSet training_set(int each = 6, int reference_writers = 3) {
        QFETCH_GLOBAL(QString, mask);
        // Naming the tagger spares POSNoise the question whether this nonsense is English.
        Settings given{{"mask", mask}, {"tagger", shipped_languages().front().path()}};
        given.insert(quick_settings(method().info().name));
        TrainingSet set{{}, candidates, 7, resolve_settings(method().info().settings, given)};
        testing::SyntheticWriters writers;
        for (int text = 0; text < each * (candidates + reference_writers); ++text) {
            const int writer = text < each * candidates ? text % candidates : candidates + text % reference_writers;
            set.texts.push_back({writers.text(writer, 150), writer, text});
        }
        return set;
    }

    /// By each candidate in turn, and in no training set.
    static std::vector<QString> new_texts(int count, int words = 150) {
        // The training sets come from the same random numbers, and would share their content words.
        static const auto beyond_training = [] {
            testing::SyntheticWriters writers;
            writers.text(0, 40'000);
            return writers;
        }();
        testing::SyntheticWriters writers = beyond_training;
        std::vector<QString> texts(count);
        for (int text = 0; text < count; ++text)
            texts[text] = writers.text(text % candidates, words);
        return texts;
    }

    static const Model& model() {
        static std::map<QString, std::shared_ptr<const Model>> trained;
        QFETCH_GLOBAL(QString, name);
        QFETCH_GLOBAL(QString, mask);
        auto& model = trained[name + mask];
        if (!model)
            model = method().train(training_set(), {});
        return *model;
    }

    static std::vector<Holdout> folds(const TrainingSet& set, int count) {
        std::vector<Holdout> holdouts(count);
        for (int text = 0; text < int(set.texts.size()); ++text) {
            holdouts[text / candidates % count].left_out.push_back(text);
            holdouts[text / candidates % count].probes.push_back(set.texts[text].text);
        }
        return holdouts;
    }

    static int leader(std::span<const float> scores) { return int(std::ranges::max_element(scores) - scores.begin()); }

    static double held_out_accuracy(const TrainingSet& set) {
        const std::vector<Holdout> holdouts = folds(set, 3);
        const Fit fit = method().fit(set, holdouts, {});
        double right = 0;
        for (std::size_t fold = 0; fold < holdouts.size(); ++fold)
            for (std::size_t probe = 0; probe < holdouts[fold].probes.size(); ++probe)
                right +=
                    leader(fit.held_out[fold].overall.row(probe)) == set.texts[holdouts[fold].left_out[probe]].writer;
        return right / double(set.texts.size());
    }

    static bool sound(const Scores& scores, std::size_t texts, std::size_t columns = candidates) {
        return scores.overall.rows() == texts && (texts == 0 || scores.overall.columns() == columns) &&
               std::ranges::all_of(scores.overall.values(), [](float score) { return std::isfinite(score); });
    }

    static bool near(double first, double second) { return std::abs(first - second) <= 1e-3 * (0.1 + std::abs(first)); }
    static bool all_near(std::span<const float> first, std::span<const float> second) {
        return std::ranges::equal(first, second, near);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("mask");
        for (const auto& method : all_methods())
            for (const char* mask : {"none", "distortion", "posnoise"})
                if (!method->info().costly || mask == QString("none"))
                    QTest::addRow("%s, %s", qPrintable(method->info().name), mask) << method->info().name << mask;
    }

    void describes_itself() {
        const MethodInfo info = method().info();
        QVERIFY(!info.title.isEmpty() && !info.summary.isEmpty() && !info.citation.isEmpty());
        QCOMPARE(resolve_settings(info.settings, {}).size(), qsizetype(info.settings.size()));
        for (const SettingInfo& setting : info.settings)
            QVERIFY2(!setting.label.isEmpty() && !setting.help.isEmpty(), qPrintable(setting.key));
        QCOMPARE(model().score(new_texts(1), {}).views.size(), info.views.size());
    }

    void scores_empty_and_odd_texts() {
        const std::vector<QString> texts{"", "a", "...", QChar(gap_mark), "😀", "ภาษาไทย 中文", QString(5000, u'x')};
        QVERIFY(sound(model().score(texts, {}), texts.size()));
        QVERIFY(sound(model().score({}, {}), 0));
    }

    void trains_on_next_to_nothing_or_says_why_not() {
        for (const std::vector<QString>& texts :
             std::vector<std::vector<QString>>{{}, {"", ""}, {"a"}, {"!", "?"}, {"the same", "the same"}}) {
            TrainingSet set{{}, std::max(1, int(texts.size())), 1, training_set(0).settings};
            for (const QString& text : texts)
                set.texts.push_back({text, int(set.texts.size()), int(set.texts.size())});
            std::shared_ptr<const Model> trained;
            const QString refusal = testing::error_of([&] { trained = method().train(set, {}); });
            QVERIFY(!refusal.isEmpty() || sound(trained->score(new_texts(2), {}), 2, set.candidates));
        }
    }

    void scores_the_same_after_saving_and_loading() {
        const auto loaded = method().load(model().save(), candidates);
        QCOMPARE(loaded->score(new_texts(4), {}).overall, model().score(new_texts(4), {}).overall);
        QCOMPARE(loaded->notes(), model().notes());
    }

    void refuses_an_archive_that_is_empty_or_for_other_candidates() {
        QVERIFY(testing::error_of([] { method().load({}, candidates); }).contains("damaged"));
        QVERIFY(testing::error_of([] { method().load(model().save(), candidates + 1); }).contains("damaged"));
    }

    void refuses_an_archive_that_lacks_a_part() {
        const Archive whole = model().save();
        for (const auto& entry : whole.entries) {
            Archive damaged = whole;
            damaged.entries.erase(entry.first);
            QVERIFY2(testing::error_of([&] { method().load(damaged, candidates); }).contains("damaged"),
                     qPrintable(entry.first));
        }
    }

    void garbled_archives_give_an_error_or_finite_scores() {
        const Archive whole = model().save();
        const std::vector<QString> texts = new_texts(1);
        Random random(3);
        for (const auto& [name, bytes] : whole.entries) {
            QByteArray noisy = bytes;
            for (int change = 0; change < 20 && !noisy.isEmpty(); ++change)
                noisy[qsizetype(random.below(noisy.size()))] = char(random.bits());
            for (const QByteArray& garbled : {noisy, bytes.left(bytes.size() / 2), QByteArray(bytes.size(), '\xff')}) {
                Archive damaged = whole;
                damaged.entries[name] = garbled;
                std::shared_ptr<const Model> loaded;
                const QString refusal = testing::error_of([&] { loaded = method().load(damaged, candidates); });
                QVERIFY2(refusal.contains("damaged") || sound(loaded->score(texts, {}), 1), qPrintable(name));
            }
        }
    }

    void the_same_seed_gives_the_same_model() {
        const auto again = method().train(training_set(), {});
        QCOMPARE(again->score(new_texts(4), {}).overall, model().score(new_texts(4), {}).overall);
        QVERIFY(again->save().entries == model().save().entries);
    }

    void scores_a_text_the_same_alone_and_in_a_batch() {
        const std::vector<QString> texts = new_texts(40, 60);
        const Matrix together = model().score(texts, {}).overall;
        for (const std::size_t text : {0, 17, 39})
            QVERIFY(std::ranges::equal(model().score({&texts[text], 1}, {}).overall.row(0), together.row(text)));
    }

    void stops_when_cancelled() {
        Progress::State state;
        state.cancelled = true;
        const Progress progress(state);
        const TrainingSet set = training_set();
        QCOMPARE(attempt([&] { method().train(set, progress); }).status, Outcome::Status::Cancelled);
        QCOMPARE(attempt([&] { method().fit(set, folds(set, 2), progress); }).status, Outcome::Status::Cancelled);
        QCOMPARE(attempt([&] { model().score(new_texts(4), progress); }).status, Outcome::Status::Cancelled);
    }

    // Chance is 0.25, with a standard error of 0.044 over these 96 texts.
    void is_at_chance_on_shuffled_labels() {
        TrainingSet set = training_set(24, 0);
        std::vector<QString> texts = set.all_texts();
        Random(5).shuffle(texts);
        for (std::size_t text = 0; text < texts.size(); ++text)
            set.texts[text].text = texts[text];
        const double accuracy = held_out_accuracy(set);
        QVERIFY2(accuracy < 0.4, qPrintable(QString::number(accuracy)));
    }

    void beats_chance_on_true_labels() {
        const double accuracy = held_out_accuracy(training_set(24, 0));
        QVERIFY2(accuracy > 0.5, qPrintable(QString::number(accuracy)));
    }

    void keeps_a_column_for_a_candidate_with_no_text() {
        TrainingSet set = training_set(24, 1);
        std::erase_if(set.texts, [](const TrainingText& text) { return text.writer == 0; });
        const auto trained = method().load(method().train(set, {})->save(), candidates);
        const Scores scores = trained->score(new_texts(40), {});
        QVERIFY(sound(scores, 40));
        int right = 0;
        for (int text = 0; text < 40; ++text)
            right += 1 + leader(scores.overall.row(text).subspan(1)) == text % candidates;
        QVERIFY2(right > 15, qPrintable(QString::number(right)));
    }

    void contributions_add_up_to_the_score() {
        const QString text = new_texts(1).front() + " Don't 😀 pay 12.50!";
        const Matrix scores = model().score({&text, 1}, {}).overall;
        for (int candidate = 0; candidate < candidates; ++candidate) {
            const std::optional<Contributions> parts = model().contributions(text, candidate);
            if (!parts)
                QSKIP("This score is not a sum over the text.");
            QCOMPARE(qsizetype(parts->by_position.size()), text.size());
            double sum = std::accumulate(parts->by_position.begin(), parts->by_position.end(), parts->base);
            for (const Contributions::Absent& absent : parts->absent)
                sum += absent.weight;
            QVERIFY(near(scores(0, candidate), sum + parts->other_absent));
        }
    }

    void named_contributions_add_up_to_the_score() {
        for (const QString& text : {new_texts(1).front(), QString()}) {
            const std::optional<NamedContributions> parts = model().named_contributions(text, 1);
            if (!parts)
                QSKIP("This score has no named features.");
            double sum = parts->base;
            for (const NamedContributions::Feature& feature : parts->features) {
                QVERIFY(!feature.name.isEmpty() && std::isfinite(feature.value));
                sum += feature.weight;
            }
            QVERIFY(near(model().score({&text, 1}, {}).overall(0, 1), sum));
        }
    }

    void scoring_hidden_copies_equals_scoring_each() {
        HiddenCopies copies{new_texts(1, 80).front(), {}, 12, {}};
        constexpr int units = 9;
        Random random(2);
        for (const Token& token : tokenise(copies.text))
            copies.pieces.push_back({token.span, int(random.below(units))});
        // The first copy hides everything and the last nothing.
        for (std::size_t index = 0; index < units * copies.count; ++index)
            copies.kept.push_back(random.below(copies.count - 1) < index % copies.count);
        std::vector<float> each;
        for (std::size_t copy = 0; copy < copies.count; ++copy)
            each.push_back(model().score(std::vector{copies.copy(copy)}, {}).overall(0, 1));
        QVERIFY(all_near(each, model().score_copies(copies, 1, {})));
    }

    void fit_gives_the_model_that_train_gives() {
        const TrainingSet set = training_set();
        const Fit fit = method().fit(set, folds(set, 2), {});
        QVERIFY(all_near(fit.model->score(new_texts(4), {}).overall.values(),
                         model().score(new_texts(4), {}).overall.values()));
    }

    void held_out_scores_do_not_see_held_out_labels() {
        TrainingSet set = training_set();
        const std::vector<Holdout> holdout{folds(set, 3).front()};
        const Matrix before = method().fit(set, holdout, {}).held_out.front().overall;
        for (const int text : holdout.front().left_out)
            if (!set.is_reference(set.texts[text]))
                set.texts[text].writer = (set.texts[text].writer + 1) % candidates;
        QVERIFY(all_near(before.values(), method().fit(set, holdout, {}).held_out.front().overall.values()));
    }
};

DUCTUS_TEST(ConformanceTest)
#include "conformance_test.moc"
