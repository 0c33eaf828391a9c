#include "core/evaluation/wording.h"

#include "core/base/tr.h"
#include "core/evaluation/conclusions/budgets.h"
#include "core/evaluation/conclusions/length_rule.h"
#include "core/evaluation/series.h"
#include "core/evaluation/timeline.h"

#include <QLocale>

namespace ductus {
namespace {

constexpr int words_of_a_short_text = 25;

struct ReasonWords {
    const char* key;
    const char* label;
    const char* clause;
};

constexpr std::array<ReasonWords, std::size_t(last_reason) + 1> reason_words{{
    {"supported", QT_TRANSLATE_NOOP("ductus::Tr", "Supported"), ""},
    {"none_fits", QT_TRANSLATE_NOOP("ductus::Tr", "None fits"),
     QT_TRANSLATE_NOOP("ductus::Tr", "no candidate fits well enough to rule out someone who is not on the list")},
    {"too_close", QT_TRANSLATE_NOOP("ductus::Tr", "Too close to call"),
     QT_TRANSLATE_NOOP("ductus::Tr", "the leading candidates are too close to call")},
    {"too_short", QT_TRANSLATE_NOOP("ductus::Tr", "Too short"),
     QT_TRANSLATE_NOOP("ductus::Tr", "the text is too short to judge")},
    {"too_little_known_text", QT_TRANSLATE_NOOP("ductus::Tr", "Too little known text"),
     QT_TRANSLATE_NOOP("ductus::Tr", "the case holds too little known or reference text to test the method on")},
    {"too_few_writers", QT_TRANSLATE_NOOP("ductus::Tr", "Too few writers"),
     QT_TRANSLATE_NOOP("ductus::Tr",
                       "the case has too few writers to tell a candidate from someone who is not on the list")},
    {"unlike_known_writing", QT_TRANSLATE_NOOP("ductus::Tr", "Unlike the known writing"),
     QT_TRANSLATE_NOOP(
         "ductus::Tr",
         "the text is unlike all the known writing; it may be in another genre or language, or disguised")},
    {"uncovered_genre", QT_TRANSLATE_NOOP("ductus::Tr", "Genre not covered"),
     QT_TRANSLATE_NOOP("ductus::Tr", "the text is of a genre on which the method was not tested")},
    {"topic_may_be_cause", QT_TRANSLATE_NOOP("ductus::Tr", "Topic may be the cause"),
     QT_TRANSLATE_NOOP(
         "ductus::Tr",
         "with the words about its subject hidden the text points another way, so topic may be the cause")},
    {"not_validated", QT_TRANSLATE_NOOP("ductus::Tr", "Not validated"),
     QT_TRANSLATE_NOOP("ductus::Tr", "the method did not do well enough on this case's own known texts")},
    {"copied_wording", QT_TRANSLATE_NOOP("ductus::Tr", "Copied wording"),
     QT_TRANSLATE_NOOP("ductus::Tr",
                       "the text repeats passages of the known or reference writing, which anyone could have copied")},
    {"repetitive", QT_TRANSLATE_NOOP("ductus::Tr", "Repetitive"),
     QT_TRANSLATE_NOOP("ductus::Tr",
                       "the text mostly repeats itself, so it shows too little of anyone's way of writing")},
    {"too_alike", QT_TRANSLATE_NOOP("ductus::Tr", "Suspiciously alike"),
     QT_TRANSLATE_NOOP(
         "ductus::Tr",
         "the text is more like a candidate than that candidate's own texts are, as a copy or an imitation would be")},
    {"no_population", QT_TRANSLATE_NOOP("ductus::Tr", "No fitting reference"),
     QT_TRANSLATE_NOOP("ductus::Tr", "the case holds no other people's writing of this kind to compare with")},
    {"earlier_rules", QT_TRANSLATE_NOOP("ductus::Tr", "Earlier rules"),
     QT_TRANSLATE_NOOP("ductus::Tr", "the model was trained under earlier rules, and so draws no conclusion")},
    {"another_named", QT_TRANSLATE_NOOP("ductus::Tr", "Another is named"),
     QT_TRANSLATE_NOOP("ductus::Tr", "the writing points to another candidate")},
}};

QString percent_rounded_up(double share) {
    return Tr::tr("%1%").arg(std::ceil(share * 100 - 1e-9));
}

QString topic_remark(const TopicCheck& topic, const QString& leader, Audience audience) {
    if (audience == Audience::Court)
        return (topic.leader != leader
                    ? Tr::tr("With the words about its subject hidden, the text is most like %1's writing.")
                : topic.agrees
                    ? Tr::tr("With the words about its subject hidden, the text is still most like %1's writing.")
                    : Tr::tr("With the words about its subject hidden, the text is no more like %1's writing than "
                             "other people's is."))
            .arg(topic.leader);
    if (topic.leader != leader)
        return (topic.agrees ? Tr::tr("With topic words masked, %1 is a little ahead instead.")
                             : Tr::tr("With topic words masked, %1 ranks first instead."))
            .arg(topic.leader);
    return (topic.agrees ? Tr::tr("With topic words masked, %1 still ranks first.")
                         : Tr::tr("With topic words masked, the text is no more like %1 than other people's are."))
        .arg(leader);
}

QString imitation_remark() {
    return Tr::tr("Someone who imitated this person well, or had a language model do it, would look the same.");
}

/// What would help, if anything can; else empty.
QString advice_for(Reason reason) {
    switch (reason) {
    case Reason::TooLittleKnown:
    case Reason::NotValidated:
        return Tr::tr("Do not rely on the ranking. Collect more independent texts by each candidate.");
    case Reason::TooFewWriters:
    case Reason::NoPopulation:
        return Tr::tr("Reference texts of the same kind and language, by ten or more other people, would help.");
    case Reason::UnlikeKnown:
        return Tr::tr("Known and reference texts of this text's kind and language would help.");
    case Reason::Copied:
    case Reason::Repetitive:
        return Tr::tr("Do not rely on the ranking. With those passages excluded, the rest could be judged.");
    case Reason::TopicMayBeCause:
        return Tr::tr("Known texts on other subjects, and reference texts on this one, would help.");
    default:
        return {};
    }
}

/// The same, as a fact of the case.
QString lack_for(Reason reason) {
    switch (reason) {
    case Reason::TooLittleKnown:
    case Reason::NotValidated:
        return Tr::tr("The case lacks enough separate texts by each candidate, so the order of the candidates cannot "
                      "be relied on.");
    case Reason::TooFewWriters:
    case Reason::NoPopulation:
        return Tr::tr("The case lacks writing of the same kind and language by ten or more other people.");
    case Reason::UnlikeKnown:
        return Tr::tr("The case lacks writing of this text's kind and language to compare it with.");
    case Reason::Copied:
    case Reason::Repetitive:
        return Tr::tr(
            "Those passages were not left out of the analysis, so the order of the candidates cannot be relied on.");
    case Reason::TopicMayBeCause:
        return Tr::tr("The case lacks enough writing by the candidates on other subjects, and by other people on this "
                      "one, to tell style from subject.");
    default:
        return {};
    }
}

QString search_remark(int candidates, double rate, Audience audience) {
    return (audience == Audience::Court ? Tr::tr("In tests, up to %2 of texts by people who are not candidates matched "
                                                 "one of the %1 candidates at least this well.")
                                        : Tr::tr("Candidates searched: %1. Of texts by outsiders, up to %2 matched one "
                                                 "of them at least this well."))
        .arg(candidates)
        .arg(percent_rounded_up(rate));
}

} // namespace

QString ratio_text(double log10_lr) {
    const double ratio = std::pow(10.0, std::abs(log10_lr));
    const double unit = std::pow(10.0, std::floor(std::log10(ratio)) - 1);
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(std::floor(ratio / unit + 1e-9) * unit, 'f', ratio < 10 ? 1 : 0);
}

/// Why the reference texts were set aside, without the advice.
QString unused_reference_text(ReferenceUse use) {
    if (use == ReferenceUse::OtherLanguage)
        return Tr::tr("The other people's writing in the case is in another language than the candidates', so it was "
                      "not used for comparison.");
    if (use == ReferenceUse::OtherKind)
        return Tr::tr("The other people's writing in the case is of another kind than the candidates', so it was not "
                      "used for comparison.");
    return {};
}

QString reference_remark(ReferenceUse use) {
    if (use == ReferenceUse::OtherLanguage)
        return Tr::tr("The reference texts are in another language than the known texts, so they were not used as a "
                      "population. Texts in the candidates' language are needed.");
    if (use == ReferenceUse::OtherKind)
        return Tr::tr("The reference texts are of another kind than the known texts, so they were not used as a "
                      "population. Texts of the kind that the candidates wrote are needed.");
    return {};
}

QString reason_key(Reason reason) {
    return QString::fromLatin1(reason_words.at(std::size_t(reason)).key);
}
QString reason_label(Reason reason) {
    return Tr::tr(reason_words.at(std::size_t(reason)).label);
}

std::vector<ScaleStep> verbal_scale(const QString& scale) {
    const bool cautious = scale == "cautious";
    const double more = cautious ? 10 : 1;
    return {{1, Tr::tr("no support for either")},
            {cautious ? 10.0 : 2.0, Tr::tr("weak support")},
            {10 * more, Tr::tr("moderate support")},
            {100 * more, Tr::tr("moderately strong support")},
            {1e3 * more, Tr::tr("strong support")},
            {1e4 * more, Tr::tr("very strong support")},
            {1e6 * more, Tr::tr("extremely strong support")}};
}

int scale_step(double log10_lr, const QString& scale) {
    const std::vector<ScaleStep> steps = verbal_scale(scale);
    const auto above = std::ranges::upper_bound(steps, std::pow(10.0, std::abs(log10_lr)), {}, &ScaleStep::from);
    return int(above - steps.begin() - 1) * (log10_lr < 0 ? -1 : 1);
}

QString step_words(int step, const QString& scale) {
    return verbal_scale(scale).at(std::size_t(std::abs(step))).words;
}

namespace {

QString reason_clause(Reason reason) {
    return Tr::tr(reason_words.at(std::size_t(reason)).clause);
}

struct Propositions {
    /// As clauses.
    QString first;
    QString second;
    /// The sentence for, or against, the first, in the words of the scale.
    std::function<QString(bool, const QString&)> verdict;
};

QString ratio_statement(std::optional<double> log10_lr, Reason reason, const QString& scale, Propositions both) {
    if (!log10_lr)
        return Tr::tr("No likelihood ratio is given: %1.").arg(reason_clause(reason));
    if (std::pow(10.0, std::abs(*log10_lr)) < budgets.telling_ratio)
        return Tr::tr("The findings are about as probable if %1 as if %2. They support neither.")
            .arg(both.first, both.second);
    if (*log10_lr < 0)
        std::swap(both.first, both.second);
    const int step = scale_step(*log10_lr, scale);
    return Tr::tr("The findings are about %1 times more probable if %2 than if %3.")
               .arg(ratio_text(*log10_lr), both.first, both.second) +
           u' ' +
           (step == 0 ? Tr::tr("On the cautious scale, that is too little to count as support.")
                      : both.verdict(*log10_lr > 0, step_words(step, scale)));
}

} // namespace

QString conclusion(const Attribution& attribution) {
    if (!attribution.decision)
        return Tr::tr("Nobody is named: %1.").arg(reason_clause(attribution.reason));
    return (attribution.closed ? Tr::tr("If the author is one of the candidates, the writing points to %1.")
                               : Tr::tr("The writing points to %1."))
        .arg(*attribution.decision);
}

QStringList remarks(const Attribution& attribution, Audience audience) {
    const bool for_court = audience == Audience::Court;
    QStringList sentences;
    if (attribution.decision)
        sentences << Tr::tr("A name is a lead for the investigation, not proof.") << imitation_remark();
    const QString set_aside = (for_court ? unused_reference_text : reference_remark)(attribution.reference);
    if (set_aside.isEmpty() || attribution.reason != Reason::NoPopulation)
        sentences.append((for_court ? lack_for : advice_for)(attribution.reason));
    sentences.append(set_aside);
    if (attribution.words < words_of_a_short_text &&
        (attribution.reason == Reason::NoneFits || attribution.reason == Reason::TooClose))
        sentences.append(
            for_court ? Tr::tr("So short a text seldom singles anyone out.")
                      : Tr::tr("So short a text seldom earns a name. Messages that are known to have one author can "
                               "be joined and judged as one text."));
    if (attribution.copied_words > 0 && attribution.reason != Reason::Copied)
        sentences.append(Tr::tr("Words in passages that the known or reference writing also holds: %L1. They count "
                                "for the ranking, but not for the conclusion.")
                             .arg(attribution.copied_words));
    sentences.removeAll(QString());
    if (attribution.rung_words > 0 && attribution.ranking.size() > 1) {
        // Where the reason lies elsewhere, this would single out someone who is not named.
        if (attribution.decision || attribution.reason == Reason::TopicMayBeCause)
            sentences.append(topic_remark(attribution.topic, attribution.ranking.front().author, audience));
        if (attribution.outsider_match_rate)
            sentences.append(
                search_remark(int(attribution.ranking.size()), *attribution.outsider_match_rate, audience));
        else if (attribution.decision && !attribution.closed)
            sentences.append(
                Tr::tr("The case has too few writers to measure how often an outsider would match this well."));
    }
    return sentences + attribution.notes;
}

QString first_proposition(const Verification& verification) {
    return Tr::tr("%1 wrote the text").arg(verification.author);
}

QString alternative_proposition(const Verification& verification) {
    const QStringList& rivals = verification.rivals;
    if (verification.reference_writers == 1)
        return rivals.isEmpty() ? Tr::tr("someone else, like the one reference writer, wrote it")
                                : Tr::tr("another candidate, or someone like the one reference writer, wrote it");
    if (verification.reference_writers > 0)
        return (rivals.isEmpty() ? Tr::tr("someone else, like the %1 reference writers, wrote it")
                                 : Tr::tr("another candidate, or someone like the %1 reference writers, wrote it"))
            .arg(verification.reference_writers);
    if (verification.strangers)
        return rivals.size() == 1
                   ? Tr::tr("%1, or someone else who writes this kind of text, wrote it").arg(rivals.front())
                   : Tr::tr("another candidate, or someone else who writes this kind of text, wrote it");
    if (rivals.size() <= 1)
        return rivals.isEmpty() ? Tr::tr("someone else wrote it") : Tr::tr("%1 wrote it").arg(rivals.front());
    return rivals.size() <= 8 ? Tr::tr("one of the other candidates (%1) wrote it").arg(rivals.join(", "))
                              : Tr::tr("one of the other %1 candidates wrote it").arg(rivals.size());
}

QString statement(const Verification& verification) {
    const auto verdict = [&](bool in_favour, const QString& words) {
        return (in_favour ? Tr::tr("That is %1 for %2 as the author.") : Tr::tr("That is %1 against %2 as the author."))
            .arg(words, verification.author);
    };
    return ratio_statement(verification.log10_lr, verification.reason, verification.scale,
                           {first_proposition(verification), alternative_proposition(verification), verdict});
}

QStringList trial_remarks(const Verification& verification) {
    const TrialSummary& trials = verification.trials;
    QStringList sentences;
    if (verification.rung_words > 0 && trials.same_author > 0 && trials.different_author > 0) {
        const QLocale locale;
        sentences.append(
            Tr::tr("Tested on texts of %1 words and up: %2 same-author trials from %3 independent groups and %4 "
                   "different-author trials from %5. Cllr is %6 (upper limit %7; 1 is useless).")
                .arg(locale.toString(verification.rung_words), locale.toString(trials.same_author),
                     locale.toString(trials.same_groups), locale.toString(trials.different_author),
                     locale.toString(trials.different_groups), locale.toString(trials.cllr, 'f', 2),
                     locale.toString(trials.cllr_limit, 'f', 2)));
        if (trials.different_writers > 0)
            sentences.append(
                Tr::tr("People who wrote the different-author trials: %L1.").arg(trials.different_writers));
    }
    return sentences;
}

QStringList remarks(const Verification& verification, Audience audience) {
    const bool for_court = audience == Audience::Court;
    const TrialSummary& trials = verification.trials;
    QStringList sentences = for_court ? QStringList() : trial_remarks(verification);
    if (verification.log10_lr) {
        sentences.append(Tr::tr("The ratio is kept between 1/%1 and %2, as the case can support no more.")
                             .arg(ratio_text(trials.lower_bound), ratio_text(trials.upper_bound)));
        if (verification.held_down && !verification.naming)
            sentences.append(
                for_court ? Tr::tr("With the words about the subject hidden, the evidence is much weaker, so the ratio "
                                   "is held down.")
                          : Tr::tr("With topic words masked, the evidence is much weaker, so the ratio is held down."));
        else
            sentences.append(
                for_court
                    ? Tr::tr("With the words about the subject hidden, the evidence does not point the other way.")
                    : Tr::tr("With topic words masked, the evidence does not point the other way."));
        const bool points_to_author = *verification.log10_lr >= std::log10(budgets.telling_ratio);
        if (const Reason naming = verification.naming.value_or(Reason::Supported);
            naming != Reason::Supported && (points_to_author || verification.held_down))
            sentences.append(Tr::tr("%1 is not named: %2.").arg(verification.author, reason_clause(naming)));
        if (verification.held_down && verification.naming)
            sentences.append(Tr::tr("The ratio is held down, since a stranger's text could match so well by chance."));
        if (verification.reference_writers == 0 && !verification.strangers)
            sentences.append(Tr::tr("The ratio says nothing about writers who are not on the list."));
        if (verification.candidates > 1 && verification.outsider_match_rate && *verification.log10_lr > 0)
            sentences.append(search_remark(verification.candidates, *verification.outsider_match_rate, audience));
        if (points_to_author)
            sentences.append(imitation_remark());
    }
    const QString set_aside = (for_court ? unused_reference_text : reference_remark)(verification.reference);
    sentences.append(set_aside.isEmpty() ? (for_court ? lack_for : advice_for)(verification.reason) : set_aside);
    sentences.removeAll(QString());
    return sentences + verification.notes;
}

QString statement(const SeriesLink& link) {
    const auto verdict = [](bool in_favour, const QString& words) {
        return (in_favour ? Tr::tr("That is %1 for one author.") : Tr::tr("That is %1 against one author.")).arg(words);
    };
    return ratio_statement(
        link.log10_lr, link.reason, link.scale,
        {Tr::tr("one person wrote both texts"), Tr::tr("two people, like this case's writers, wrote them"), verdict});
}

QString statement(const Timeline& timeline) {
    if (timeline.reason == Reason::NoneFits)
        return Tr::tr("No likelihood ratio is given: the messages fit neither “%1 wrote them all” nor “%2 took over”. "
                      "Someone else may have written some, the account may have changed hands more than once, or "
                      "the subject may have changed.")
            .arg(timeline.owner, timeline.other);
    const auto verdict = [](bool in_favour, const QString& words) {
        return (in_favour ? Tr::tr("That is %1 for a change of writer.")
                          : Tr::tr("That is %1 for no change of writer."))
            .arg(words);
    };
    return ratio_statement(
        timeline.log10_lr, timeline.reason, timeline.scale,
        {Tr::tr("%1 took over").arg(timeline.other), Tr::tr("%1 wrote all the messages").arg(timeline.owner), verdict});
}

QStringList remarks(const Timeline& timeline, Audience audience) {
    const bool for_court = audience == Audience::Court;
    if (!timeline.trials)
        return {Tr::tr("A timeline needs %1 known messages of five words or more by each person, from three or more "
                       "days or conversations.")
                    .arg(least_timeline_messages)};
    const TimelineTrials& trials = *timeline.trials;
    QStringList sentences{
        (for_court
             ? Tr::tr("The method was tested on sequences made up from %1 known messages by %2 and %3 by %4, from "
                      "which it had not learnt. It wrongly reported a change of writer in %5 of the sequences that had "
                      "none. Where there was a change, it placed it to within two messages in %6. The sequences share "
                      "messages, so these figures are rough, and it may do worse on the messages in question.")
             : Tr::tr("Tested on runs spliced from %1 held-out messages by %2 and %3 by %4. A change was claimed in %5 "
                      "of the "
                      "runs that had none, and found within two messages in %6 of those that had one. The runs "
                      "overlap, so "
                      "these shares are rough, and later messages may do worse."))
            .arg(QLocale().toString(trials.owner_messages), timeline.owner, QLocale().toString(trials.other_messages),
                 timeline.other, percent_rounded_up(trials.false_changes),
                 Tr::tr("%1%").arg(std::floor(trials.found_changes * 100 + 1e-9)))};
    if (timeline.reason == Reason::NotValidated)
        return sentences
               << (for_court
                       ? Tr::tr("The known messages were too few, or too alike, to tell the two people apart reliably.")
                       : Tr::tr("More known messages by both people would help."));
    sentences << Tr::tr("Only two people's writing stands behind these ratios, so each is kept between 1/%1 and %1. "
                        "They say nothing about anyone else, whose messages may pass for either person's.")
                     .arg(ratio_text(ratio_bound(0)))
              << Tr::tr("The ratio for the whole run rests on all its messages together, and allows for one change "
                        "at most. The messages' own ratios must not be multiplied.");
    if (std::ranges::all_of(timeline.messages, &QString::isEmpty, &TimelineMessage::date))
        sentences << Tr::tr("The messages have no dates, so they were taken in the order of their import.");
    return sentences << Tr::tr(
               "Whoever holds an account can read its messages, and may imitate them. Style cannot tell "
               "a writer from a good imitator.");
}

} // namespace ductus
