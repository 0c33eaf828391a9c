#include "core/evaluation/case_model.h"
#include "core/evaluation/series.h"
#include "core/evaluation/trial_plan.h"
#include "core/evaluation/wording.h"
#include "core/methods/registry.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/test.h"

using namespace ductus;
using testing::SyntheticWriters;

namespace {

std::pair<CaseModel, Validation> trained_on(const std::vector<Document>& documents, const QString& method = {}) {
    return CaseModel::train(find_method(method), {}, 0, documents, {});
}

Attribution attribution_of(const CaseModel& model, const Document& document, bool closed = false) {
    return model.attribute({&document, 1}, closed, {}).front();
}

std::vector<Document> operator+(std::vector<Document> first, const std::vector<Document>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

auto count_named(const CaseModel& model, const std::vector<Document>& documents, bool closed = false) {
    return std::ranges::count_if(model.attribute(documents, closed, {}),
                                 [](const Attribution& found) { return found.decision.has_value(); });
}

} // namespace

class ConclusionsTest : public QObject {
    Q_OBJECT

    SyntheticWriters writers_;
    std::vector<Document> known_ = writers_.documents(0, 8, 10, 220);
    std::optional<CaseModel> model_;

private slots:
    void initTestCase() { model_ = trained_on(known_).first; }

    void a_candidates_text_is_named_and_its_probabilities_add_up() {
        int named = 0;
        for (int text = 0; text < 24; ++text) {
            const Attribution found = attribution_of(*model_, writers_.document(text % 8, 220, Role::Questioned));
            QCOMPARE(found.decision.value_or(SyntheticWriters::name(text % 8)), SyntheticWriters::name(text % 8));
            named += int(found.decision.has_value());
            double sum = 0;
            for (const RankedCandidate& candidate : found.ranking)
                sum += candidate.probability;
            QVERIFY(found.ranking.size() == 8 && std::abs(sum - 1) < 1e-9);
        }
        QVERIFY(named >= 16);
    }

    void outsiders_are_seldom_named() { QVERIFY(count_named(*model_, writers_.documents(100, 200, 1, 220)) <= 12); }

    void a_very_long_text_by_an_outsider_is_no_likelier_to_be_named() {
        QVERIFY(count_named(*model_, writers_.documents(100, 130, 1, 4000)) <= 4);
    }

    void a_short_or_empty_text_is_ranked_but_not_named() {
        for (const QString& text : {writers_.text(0, 4), QString("?!"), QString()}) {
            const Attribution found = attribution_of(*model_, {.text = text}, true);
            QCOMPARE(found.reason, Reason::TooShort);
            QVERIFY(!found.decision && found.ranking.size() == 8 && std::isfinite(found.ranking[0].probability));
        }
    }

    void another_language_gets_cannot_say() {
        Document foreign{.claimed = SyntheticWriters::name(0), .text = writers_.text(0, 220)};
        for (QChar& letter : foreign.text)
            letter = letter >= 'a' && letter <= 'z' ? QChar(u'а' + letter.unicode() - 'a') : letter;
        QCOMPARE(attribution_of(*model_, foreign, true).reason, Reason::UnlikeKnown);
        QCOMPARE(model_->verify({&foreign, 1}, {}).front().reason, Reason::UnlikeKnown);
    }

    void the_genre_label_changes_nothing() {
        std::vector<Document> chats = known_;
        for (Document& document : chats)
            document.genre = "chat";
        QVERIFY(trained_on(chats).first.save().entries == model_->save().entries);
        Document text = writers_.document(0, 220, Role::Questioned);
        const Attribution plain = attribution_of(*model_, text, true);
        QCOMPARE(plain.reason, Reason::Supported);
        text.genre = "letter";
        const Attribution labelled = attribution_of(*model_, text, true);
        QCOMPARE(labelled.reason, plain.reason);
        QCOMPARE(labelled.ranking[0].probability, plain.ranking[0].probability);
    }

    void questioned_documents_teach_nothing_and_do_not_affect_each_other() {
        const std::vector<Document> questioned = writers_.documents(0, 3, 2, 500, Role::Questioned);
        QVERIFY(trained_on(known_ + questioned).first.save().entries == model_->save().entries);
        QCOMPARE(model_->attribute(questioned, false, {})[4].ranking[0].probability,
                 attribution_of(*model_, questioned[4]).ranking[0].probability);
    }

    void a_loaded_model_concludes_the_same_and_a_damaged_one_is_refused() {
        const Archive archive = model_->save();
        const Document text = writers_.document(2, 150, Role::Questioned);
        QCOMPARE(attribution_of(CaseModel::load(archive), text).ranking[0].probability,
                 attribution_of(*model_, text).ranking[0].probability);
        for (const auto& entry : archive.entries) {
            Archive damaged = archive;
            damaged.entries[entry.first].resize(entry.second.size() + (entry.second.isEmpty() ? 1 : -1));
            QVERIFY2(testing::error_of([&] { CaseModel::load(damaged); }).contains("damaged"), qPrintable(entry.first));
        }
    }

    void shuffled_labels_validate_at_chance_and_name_nobody() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            std::vector<Document> shuffled = known_;
            Random(seed).shuffle(shuffled);
            for (std::size_t i = 0; i < shuffled.size(); ++i)
                shuffled[i].author = known_[i].author;
            const auto [model, validation] = trained_on(shuffled);
            QVERIFY(validation.accuracy.value < 0.27);
            QCOMPARE(count_named(model, writers_.documents(0, 8, 3, 220), true), 0);
            QVERIFY(std::ranges::none_of(validation.lengths, &LengthValidation::gives_ratios));
        }
    }

    void a_length_that_gives_no_names_reports_none_and_names_no_new_text() {
        int silent_lengths = 0;
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            SyntheticWriters writers(seed, 1);
            const auto [model, validation] = trained_on(writers.documents(0, 4, 10, 220));
            for (const LengthValidation& length : validation.lengths) {
                if (length.gives_names)
                    continue;
                ++silent_lengths;
                QCOMPARE(length.named, 0);
                QCOMPARE(count_named(model, writers.documents(0, 4, 5, length.words), true), 0);
            }
        }
        QVERIFY(silent_lengths > 0);
    }

    void more_known_text_is_no_advantage() {
        SyntheticWriters alike(5, 0);
        const CaseModel model = trained_on(alike.documents(0, 1, 100, 100) + alike.documents(1, 4, 10, 100)).first;
        const auto first = std::ranges::count_if(
            model.attribute(alike.documents(9, 10, 200, 100), false, {}),
            [](const Attribution& found) { return found.ranking[0].author == SyntheticWriters::name(0); });
        QVERIFY2(first <= 80, qPrintable(QString::number(first)));
    }

    void more_known_text_is_no_advantage_in_descent() {
        SyntheticWriters alike(5, 0);
        const std::vector<Document> known = alike.documents(0, 3, 150, 30) + alike.documents(3, 30, 15, 30);
        const CaseModel model = CaseModel::train(find_method("ensemble"), {{"solver", "descent"}}, 0, known, {}).first;
        const auto first = std::ranges::count_if(
            model.attribute(alike.documents(40, 41, 600, 30), false, {}),
            [](const Attribution& found) { return found.ranking[0].author < SyntheticWriters::name(3); });
        // They are a tenth of the candidates, and wrote over half of the texts.
        QVERIFY2(first <= 120, qPrintable(QString::number(first)));
    }

    void topic_alone_names_nobody_data() {
        QTest::addColumn<QString>("method");
        QTest::newRow("ensemble") << "ensemble";
        QTest::newRow("impostors") << "impostors";
    }

    /// The writers differ in style and in subject. A text in one's style on another's subject must not name the other.
    void topic_alone_names_nobody() {
        QFETCH(QString, method);
        Random random(1);
        const auto on_topic = [&](Document document, int topic) {
            static const QRegularExpression content(R"(\b([bdklm][aeio]){2,}\b)");
            QStringList parts = document.text.split(content);
            for (QString& part : parts)
                part += QString(QChar('p' + topic)).repeated(3) + QChar('a' + int(random.below(26))) +
                        QChar('a' + int(random.below(26)));
            document.text = parts.join("");
            return document;
        };
        SyntheticWriters writers(2, 2);
        std::vector<Document> known;
        known.reserve(80 + 96);
        for (int text = 0; text < 80; ++text)
            known.push_back(on_topic(writers.document(text % 8, 220), text % 8));
        for (int text = 0; text < 96; ++text)
            known.push_back(on_topic(writers.document(20 + text % 12, 220, Role::Reference), 8 + text % 3));
        const CaseModel model = trained_on(known, method).first;
        int framed = 0;
        for (int text = 0; text < 24; ++text) {
            Document questioned = on_topic(writers.document(text % 8, 220, Role::Questioned), (text + 1) % 8);
            questioned.claimed = SyntheticWriters::name((text + 1) % 8);
            QVERIFY(attribution_of(model, questioned, true).decision != questioned.claimed);
            framed += int(model.verify({&questioned, 1}, {}).front().log10_lr.value_or(0) > 1);
        }
        // Some of these writers' styles lean toward the claimed one by chance, and then the masked text agrees.
        QVERIFY2(framed <= 24 / 5, qPrintable(QString::number(framed)));
    }

    void no_trial_sees_its_own_group_and_folds_follow_the_dates() {
        std::vector<Document> documents = known_;
        for (std::size_t i = 0; i < documents.size(); ++i) {
            documents[i].group = i % 10 == 3 ? QString("thread %1").arg(i / 20) : QString();
            documents[i].date = QString::number(2009 - i % 10);
        }
        const KnownWriting known = gather_known_writing(documents, Layout::Ignored, {});
        const TrialPlan plan = plan_trials(known, false, {});
        for (const Trial& trial : plan.trials)
            for (int text = 0; text < int(documents.size()); ++text)
                if (known.set.texts[text].group == trial.group ||
                    (!trial.present && known.set.texts[text].writer == trial.writer))
                    QVERIFY(std::ranges::binary_search(plan.holdouts[trial.holdout].left_out, text));
        // Each writer's ten texts are a year apart, so the first fold holds their two earliest.
        QCOMPARE(plan.holdouts[0].left_out.size(), 8U * 2);
        for (const int text : plan.holdouts[0].left_out) {
            const auto source = std::ranges::find(documents, known.set.texts[text].text, [](const Document& document) {
                return analysed_text(document, Layout::Ignored);
            });
            QVERIFY(source != documents.end() && source->date <= "2001");
        }
    }

    void one_text_each_gives_a_ranking_with_its_limits() {
        const auto [model, validation] = trained_on(writers_.documents(0, 3, 1, 600));
        const Attribution found = attribution_of(model, writers_.document(1, 600, Role::Questioned), true);
        QCOMPARE(found.ranking[0].author, SyntheticWriters::name(1));
        QCOMPARE(found.reason, Reason::TooLittleKnown);
        // At most twice the last one's, and no less than the second's: 2 / (2 + 1 + 1).
        QVERIFY(found.ranking[0].probability < 0.5 + 1e-6);
        QCOMPARE(validation.trials, 0);
        QVERIFY(validation.not_covered.join(' ').contains("no second, independent text"));
    }

    void one_candidate_alone_is_told_what_to_collect() {
        QVERIFY(testing::error_of([&] { trained_on(writers_.documents(0, 1, 5, 100)); }).contains("reference texts"));
    }

    void thousands_of_five_word_texts_train() {
        const auto [model, validation] = trained_on(writers_.documents(0, 5, 500, 5));
        QCOMPARE(validation.trials, 2500);
        QVERIFY(validation.accuracy.low > 0.2);
    }

    void one_suspect_is_weighed_against_the_reference_writers() {
        const CaseModel model =
            trained_on(writers_.documents(0, 1, 20, 220) + writers_.documents(50, 80, 3, 220, Role::Reference)).first;
        std::vector<Document> claims{writers_.document(0, 220, Role::Questioned),
                                     writers_.document(99, 220, Role::Questioned)};
        claims[0].claimed = claims[1].claimed = SyntheticWriters::name(0);
        const std::vector<Verification> found = model.verify(claims, {});
        QVERIFY(found[0].log10_lr.value_or(0) > 1);
        // 30 reference writers support no more, however many texts they wrote.
        QVERIFY(found[0].log10_lr.value_or(9) <= std::log10(31) + 1e-6);
        QVERIFY(found[1].log10_lr.value_or(0) < -0.3);
        QVERIFY(alternative_proposition(found[0]).contains("30 reference writers"));
    }

    void without_reference_texts_the_ratio_stays_weak_and_the_alternative_holds_rivals_and_strangers() {
        Document claim = writers_.document(3, 220, Role::Questioned);
        claim.claimed = SyntheticWriters::name(3);
        const Verification found = model_->verify({&claim, 1}, {}).front();
        // Seven other writers cannot support a ratio of ten.
        QCOMPARE(found.log10_lr.value_or(0), std::log10(9.9));
        QVERIFY(found.rivals.size() == 7 && !found.rivals.contains(claim.claimed));
        QCOMPARE(alternative_proposition(found),
                 "another candidate, or someone else who writes this kind of text, wrote it");
    }

    void a_statement_rounds_toward_one_and_uses_the_scale() {
        Verification verification{.author = "Ann", .log10_lr = std::log10(99.9), .rivals = {"Bo"}};
        QCOMPARE(statement(verification),
                 "The findings are about 99 times more probable if Ann wrote the text than if Bo "
                 "wrote it. That is moderate support for Ann as the author.");
        verification.log10_lr = -std::log10(3.0);
        QVERIFY(statement(verification)
                    .contains("3.0 times more probable if Bo wrote it than if Ann wrote the text. That is weak support "
                              "against Ann"));
        verification.scale = "cautious";
        QVERIFY(statement(verification).endsWith("that is too little to count as support."));
    }

    void a_series_links_the_texts_of_one_unlisted_writer() {
        const std::vector<Document> notes = writers_.documents(40, 46, 2, 220) + writers_.documents(40, 41, 1, 8);
        const std::vector<SeriesLink> links = link_series(notes, known_ + writers_.documents(8, 20, 4, 220), 0, {});
        QCOMPARE(links.size(), 13U * 12 / 2);
        const auto author = [&](const QString& id) { return std::ranges::find(notes, id, &Document::id)->author; };
        std::array<int, 2> linked{};
        for (const SeriesLink& link : links) {
            QCOMPARE(link.reason == Reason::TooShort, link.second == notes.back().id);
            linked[author(link.first) == author(link.second)] += int(link.log10_lr.value_or(0) > 0.3);
        }
        // Of 6 pairs by one writer, and 60 by two.
        QVERIFY2(linked[1] >= 3 && linked[0] <= 6, qPrintable(QString("%1 %2").arg(linked[1]).arg(linked[0])));
    }
};

DUCTUS_TEST(ConclusionsTest)
#include "conclusions_test.moc"
