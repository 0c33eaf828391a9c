#include "core/methods/published/hybrid/training_windows.h"
#include "core/methods/registry.h"
#include "core/text/normalise.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/test.h"
#include "tests/support/tiny_encoder.h"

#include <complex>
#include <set>

using namespace ductus;

class HybridTest : public QObject {
    Q_OBJECT

    /// Enough for one short text to tell its writer.
    static constexpr double distinctness = 8;

    static const Method& hybrid() { return find_method("hybrid"); }

    /// Writer after writer, with so many texts each.
    static TrainingSet set_of(const std::vector<int>& amounts, const Settings& changed = {}, int words = 120) {
        Settings given{{"encoder", testing::TinyEncoders::shared("roberta")},
                       {"pairs", "400"},
                       {"epochs", "3"},
                       {"learning_rate", "0.002"},
                       {"window", "30"},
                       {"passage", "140"}};
        given.insert(changed);
        TrainingSet set{{}, int(amounts.size()), 3, resolve_settings(hybrid().info().settings, given)};
        testing::SyntheticWriters writers(1, distinctness);
        for (int writer = 0; writer < set.candidates; ++writer)
            for (int text = 0; text < amounts[writer]; ++text)
                set.texts.push_back({writers.text(writer, words), writer, int(set.texts.size())});
        return set;
    }

    /// The habits of those writers, and other content words.
    static std::vector<QString> later_texts(const std::vector<int>& by) {
        testing::SyntheticWriters writers(1, distinctness);
        writers.text(0, 20'000);
        std::vector<QString> texts(by.size());
        std::ranges::transform(by, texts.begin(), [&](int writer) { return writers.text(writer, 120); });
        return texts;
    }

    /// Windows of ten tokens, whose text is "writer group".
    struct Shelf {
        std::deque<TextWindow> windows;
        std::vector<WriterWindows> writers;

        void add_writer(int groups, int windows_in_group) {
            WriterWindows& own = writers.emplace_back();
            for (int window = 0; window < groups * windows_in_group; ++window) {
                own.groups.push_back(window / windows_in_group);
                windows.push_back({QString("%1 %2").arg(writers.size() - 1).arg(own.groups.back()), 10});
                own.windows.push_back(&windows.back());
            }
        }
    };

    static int writer_of(WindowRun run) { return run.front()->text.section(u' ', 0, 0).toInt(); }
    static QSet<QString> groups_of(WindowRun run) {
        QSet<QString> groups;
        for (const TextWindow* window : run)
            groups.insert(window->text);
        return groups;
    }

private slots:
    void windows_hold_every_token_once_and_end_with_sentences() {
        const QString sentences = "One two three. Four five. Six seven eight nine. Ten.";
        const std::vector<TextWindow> windows = windows_at(sentences, cut_windows(sentences, 8));
        QCOMPARE(windows.size(), 2U);
        QCOMPARE(windows[0].text, "One two three. Four five.");
        QCOMPARE(windows[1].tokens, 7);

        testing::SyntheticWriters writers;
        for (int size = 10; size < 200; size += 17) {
            const QString text = writers.text(size, 500);
            std::vector<WindowSpan> spans = cut_windows(text, size);
            QString joined;
            for (const TextWindow& window : windows_at(text, spans)) {
                QVERIFY(2 * window.tokens <= 3 * size + 1);
                QCOMPARE(std::size_t(window.tokens), tokenise(window.text).size());
                joined += window.text;
            }
            QCOMPARE(joined.remove(u' '), QString(text).remove(u' '));
        }
    }

    void same_writer_pairs_share_no_group_and_writers_are_drawn_alike() {
        Random random(8);
        for (int round = 0; round < 20; ++round) {
            Shelf shelf;
            for (int writer = 0; writer < 5; ++writer)
                shelf.add_writer(2 + int(random.below(9)), 1 + int(random.below(12)));
            const SampledTriples sampled = sample_triples(shelf.writers, 5, 200, 60, round);
            QVERIFY(!sampled.within_groups);
            std::map<int, int> anchors;
            std::set<std::size_t> lengths;
            for (const PassageTriple& triple : sampled.training) {
                ++anchors[writer_of(triple.anchor)];
                lengths.insert(triple.anchor.size());
                QCOMPARE(writer_of(triple.same), writer_of(triple.anchor));
                QVERIFY(writer_of(triple.other) != writer_of(triple.anchor));
                QVERIFY(!groups_of(triple.anchor).intersects(groups_of(triple.same)));
                QVERIFY(triple.other.size() <= triple.same.size() && triple.same.size() <= 6);
            }
            QCOMPARE(anchors, (std::map<int, int>{{0, 40}, {1, 40}, {2, 40}, {3, 40}, {4, 40}}));
            QVERIFY(lengths.size() > 3);
        }
    }

    void stops_by_unseen_reference_writers_or_else_by_unseen_groups() {
        Shelf shelf;
        for (int writer = 0; writer < 20; ++writer)
            shelf.add_writer(5, 3);
        const SampledTriples many = sample_triples(shelf.writers, 10, 400, 60, 1);
        std::set<int> unseen;
        for (const PassageTriple& triple : many.held_out)
            unseen.insert({writer_of(triple.anchor), writer_of(triple.other)});
        QVERIFY(unseen.size() == 4 && *unseen.begin() >= 10);
        for (const PassageTriple& triple : many.training)
            QVERIFY(!unseen.contains(writer_of(triple.anchor)) && !unseen.contains(writer_of(triple.other)));

        const SampledTriples few = sample_triples(std::span(shelf.writers).first(3), 3, 400, 60, 1);
        QSet<QString> trained_on;
        for (const PassageTriple& triple : few.training)
            trained_on += groups_of(triple.anchor) + groups_of(triple.same) + groups_of(triple.other);
        QVERIFY(!few.held_out.empty());
        for (const PassageTriple& triple : few.held_out)
            QVERIFY(!trained_on.intersects(groups_of(triple.anchor)) || !trained_on.intersects(groups_of(triple.same)));
    }

    void counts_style_as_by_hand() {
        const QString text = "The dog saw the cat.";
        const auto counter = StyleCounter::for_texts({&text, 1}, {}, {});
        const StyleCounts counts = counter->count(text);
        const std::vector<float> features = StyleSpace({&counts, 1}).features(counts);
        QCOMPARE(features.size(), 3U + 17 + 37 + 100);
        QCOMPARE(features[0], 4.0F / 5);
        QCOMPARE(features[1], 2.0F / 5);
        QCOMPARE(features[2], 3.0F);
        QCOMPARE(features[3 + int(Tag::Noun)], 2.0F / 6);
        // Two determiners, and a subject, an object, a root and a full stop.
        QCOMPARE(std::ranges::max(counts.relations), 2.0F);
        QCOMPARE(std::ranges::count(counts.relations, 1.0F), 4);
        // The commonest pair is a determiner and its noun.
        QCOMPARE(features[3 + 17 + 37], 2.0F / 6);
        const StyleCounts gapped = counter->count(QString("The dog %1 the cat.").arg(QChar(gap_mark)));
        QCOMPARE(std::accumulate(gapped.tag_pairs.begin(), gapped.tag_pairs.end(), 0.0F), 3.0F);
        QVERIFY(counter->notes().isEmpty());

        const QString greek = "Ο ήλιος λάμπει σήμερα";
        QVERIFY(StyleCounter::for_texts({&greek, 1}, {}, {})->notes().value(0).contains("no part-of-speech tagger"));
    }

    void gram_cosine_follows_its_definition() {
        // Over 24 characters, three windows have "abc" and five "xyz": rates of 1/8 and 5/24.
        const std::vector<QStringView> windows{u"abc", u"abc", u"abc", u"xyz", u"xyz", u"xyz", u"xyz", u"xyz"};
        const GramSpace space({&windows, 1}, {});
        const auto vector = [](double abc, double xyz) {
            return std::complex((abc - 1.0 / 8) / std::sqrt(1.0 / 8), (xyz - 5.0 / 24) / std::sqrt(5.0 / 24));
        };
        const GramList other = space.list(u"xyz abc xyz");
        const double cosine = space.direction(space.list(u"abcd")).cosine(other, space.direction(other).length());
        QVERIFY(std::abs(cosine - std::cos(std::arg(vector(0.25, 0) / vector(1.0 / 11, 1.0 / 11)))) < 1e-5);
    }

    void principal_components_are_uncorrelated_and_ordered() {
        // Two features are one quantity in other units, the third is independent of it and the fourth is constant.
        Matrix samples(4, 4);
        std::ranges::copy(std::array{1, 110, 5, 7, -1, 90, 5, 7, 1, 110, 3, 7, -1, 90, 3, 7}, samples.values().begin());
        const PrincipalComponents found = principal_components(samples, 2, 2);
        for (std::size_t row = 0; row < 4; ++row) {
            const std::vector<float> components = found.project(samples.row(row));
            QVERIFY(std::abs(components[0] - samples(row, 0) * std::sqrt(2.0 / (2 + 2))) < 1e-5);
            QVERIFY(std::abs(components[1] - (samples(row, 2) - 4) * std::sqrt(1.0 / (1 + 2))) < 1e-5);
        }
    }

    void tells_unseen_writers_apart_in_either_order_data() {
        QTest::addColumn<QString>("parts");
        for (const char* parts : {"both", "encoder", "features"})
            QTest::newRow(parts) << parts;
    }

    void tells_unseen_writers_apart_in_either_order() {
        QFETCH(QString, parts);
        const TrainingSet set = set_of(std::vector(8, 4), {{"parts", parts}});
        const TrainingWindows material(set, {});
        QCOMPARE(material.reader().encoder != nullptr, parts != "features");
        QCOMPARE(material.reader().style != nullptr, parts != "encoder");
        const PairVerifier verifier(material.writers({}), 8, material.design(), material.options({}), {});

        std::vector<int> by(30);
        std::ranges::generate(by, [text = 0]() mutable { return 20 + text++ / 3; });
        std::deque<ReadText> texts;
        std::vector<WindowRun> passages;
        for (const QString& text : later_texts(by))
            passages.push_back(texts.emplace_back(material.reader(), text, Progress()).windows());
        const Portraits portraits = verifier.portray(passages, {});
        std::vector<std::vector<float>> odds(by.size());
        std::ranges::transform(passages, odds.begin(),
                               [&](WindowRun one) { return verifier.compare(one, portraits, {}); });
        double right = 0;
        for (std::size_t one = 0; one < by.size(); ++one)
            for (std::size_t other = 0; other < one; ++other) {
                QVERIFY(std::abs(odds[one][other] - odds[other][one]) < 1e-3);
                // There are 30 pairs of one kind and 405 of the other.
                right += by[one] == by[other] ? (odds[one][other] > 0) / 60.0 : (odds[one][other] < 0) / 810.0;
            }
        QVERIFY2(right > 0.65, qPrintable(QString::number(right)));
    }

    void tuning_starts_from_the_pretrained_layers_and_changes_them() {
        const auto vectors = [](const Settings& changed) {
            Settings settings{{"parts", "encoder"}, {"pairs", "60"}, {"epochs", "1"}, {"pooling", "cls"}};
            settings.insert(changed);
            const TrainingSet set = set_of({3, 3, 3}, settings);
            const Archive stored = hybrid().load(hybrid().train(set, {})->save(), 3)->save();
            return stored.get<float>("exemplars/vectors");
        };
        // Lengths, since weak components may turn.
        const auto length = [](const std::vector<float>& all) {
            return std::sqrt(std::inner_product(all.begin(), all.end(), all.begin(), 0.0));
        };
        const double frozen = length(vectors({}));
        for (const char* tuned : {"1", "2"}) {
            QVERIFY(std::abs(length(vectors({{"tuned", tuned}, {"learning_rate", "1e-7"}})) / frozen - 1) < 5e-3);
            QVERIFY(std::abs(length(vectors({{"tuned", tuned}, {"learning_rate", "0.1"}})) / frozen - 1) > 1e-2);
        }
        QVERIFY(std::abs(length(vectors({{"layers", "1"}})) / frozen - 1) > 1e-3);
    }

    /// Some writers are like more strangers than others, so each takes a turn at having eight times the text.
    void more_known_text_wins_no_more_strangers() {
        constexpr int candidates = 4;
        std::vector<int> by(100);
        std::iota(by.begin(), by.end(), 10);
        const std::vector<QString> strangers = later_texts(by);
        double share = 0;
        for (int prolific = 0; prolific < candidates; ++prolific) {
            std::vector amounts(candidates, 4);
            amounts[prolific] = 32;
            const Matrix scores = hybrid().train(set_of(amounts), {})->score(strangers, {}).overall;
            for (std::size_t text = 0; text < scores.rows(); ++text)
                share += double(scores(text, prolific) == std::ranges::max(scores.row(text))) / (100 * candidates);
        }
        QVERIFY2(share > 0.15 && share < 0.35, qPrintable(QString::number(share)));
    }

    void reads_an_equal_and_spread_share_of_a_large_case() {
        const TrainingSet set = set_of({40, 2}, {{"text", "2000"}, {"parts", "features"}});
        const TrainingWindows material(set, {});
        const std::vector<WriterWindows> writers = material.writers({});
        QVERIFY(std::abs(tokens_in(writers[0].windows) - 1000) < 200);
        QVERIFY(writers[0].groups.front() == 0 && writers[0].groups.back() > 30);
        QCOMPARE(std::size_t(tokens_in(writers[1].windows)),
                 tokenise(set.texts[40].text).size() + tokenise(set.texts[41].text).size());
    }

    void a_stored_model_needs_no_folder() {
        auto tiny = std::make_unique<testing::TinyEncoders>();
        const TrainingSet set =
            set_of({3, 3}, {{"encoder", tiny->scratch.path("bert")}, {"tuned", "1"}, {"pairs", "40"}});
        const auto model = hybrid().train(set, {});
        tiny.reset();
        QCOMPARE(hybrid().load(model->save(), 2)->score(later_texts({0, 1}), {}).overall,
                 model->score(later_texts({0, 1}), {}).overall);
        QVERIFY(testing::error_of([&] { hybrid().train(set, {}); }).contains("There is no folder"));
    }

    /// Only products of a real size are shared between threads.
    void a_real_encoder_scores_a_text_the_same_alone_and_in_a_batch() {
        const QString folder = qEnvironmentVariable("DUCTUS_ENCODER");
        if (folder.isEmpty())
            QSKIP("DUCTUS_ENCODER names no folder.");
        const auto model = hybrid().train(set_of({8, 8}, {{"encoder", folder}, {"layers", "1"}}), {});
        const std::vector<QString> texts = later_texts({0, 1, 0, 1});
        const Matrix together = model->score(texts, {}).overall;
        for (std::size_t text = 0; text < texts.size(); ++text) {
            QVERIFY(together(text, text % 2) > together(text, 1 - text % 2));
            QVERIFY(std::ranges::equal(model->score({&texts[text], 1}, {}).overall.row(0), together.row(text)));
        }
    }

    void a_holdout_may_give_the_model() {
        const TrainingSet set = set_of({4, 4}, {{"pairs", "40"}});
        const Holdout holdout{{3, 7}, {set.texts[3].text, set.texts[7].text.left(200), set.texts[3].text}, true};
        const Fit fit = hybrid().fit(set, {&holdout, 1}, {});
        QVERIFY(std::ranges::equal(fit.model->score(holdout.probes, {}).overall.values(),
                                   fit.held_out.front().overall.values(),
                                   [](float one, float other) { return std::abs(one - other) < 1e-4; }));
    }

    void says_what_to_choose_or_add() {
        const auto refusal = [](const TrainingSet& set) { return testing::error_of([&] { hybrid().train(set, {}); }); };
        QVERIFY(refusal(set_of({2, 2}, {{"encoder", ""}})).contains("set \"parts\" to \"features\""));
        QCOMPARE(refusal(set_of({2, 2}, {{"encoder", ""}, {"parts", "features"}})), "");
        QVERIFY(refusal(set_of({2, 2}, {{"tuned", "3"}})).contains("only 2"));
        QVERIFY(refusal(set_of({1, 1}, {}, 10)).contains("Add known or reference texts"));
        QVERIFY(hybrid().train(set_of({1, 1}), {})->notes().join(u' ').contains("shared topic"));
    }
};

DUCTUS_TEST(HybridTest)
#include "hybrid_test.moc"
