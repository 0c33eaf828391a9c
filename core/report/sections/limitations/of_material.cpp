#include "core/presentation/wording/shortened.h"
#include "core/presentation/wording/strength.h"
#include "core/report/sections/limitations/limitation_list.h"

#include <QSet>

#include <algorithm>

namespace ductus {

void note_serious_concerns(LimitationList& out, const Report& report) {
    constexpr qsizetype stated = 2;
    constexpr qsizetype longest = 200;
    QStringList all;
    QStringList unsaid;
    for (const Concern& concern : report.concerns) {
        if (!concern.serious)
            continue;
        all.append(concern.summary + u' ' + concern.risk);
        // The summary has the findings' own concerns already.
        if (std::ranges::none_of(report.findings, [&](const DocumentFindings& findings) {
                return std::ranges::count(findings.attribution.concerns, concern.kind, &TextConcern::kind) > 0;
            }))
            unsaid.append(shortened(concern.summary, longest));
    }
    if (all.isEmpty())
        return;
    const auto first_few = [&](const QStringList& concerns) {
        const QString more = Tr::tr("Further serious concerns: %L1.").arg(concerns.size() - stated);
        return (concerns.size() > stated ? concerns.first(stated) << more : concerns).join(u' ');
    };
    const QString opening = Tr::tr("Checks of the material raised serious concerns that have not been put right.");
    out.add_decisive(opening + u' ' + first_few(all) + u' ' +
                         Tr::tr("The appendix “Exclusions and screening” lists them."),
                     unsaid.isEmpty() ? QString() : opening + u' ' + first_few(unsaid));
}

void note_population(LimitationList& out, const Report& report) {
    const auto against = [](bool population) {
        return [population](const DocumentFindings& findings) {
            return any_ratio(findings, [=](const Verification& one) {
                return one.log10_lr && (one.reference_writers > 0) == population;
            });
        };
    };
    if (std::ranges::any_of(report.findings, against(false)))
        out.add(Tr::tr("A ratio was given without other people's writing to stand for everyone else who could be the "
                       "author. It rests on the few "
                       "other writers at hand, and can overstate the support if the author writes unlike any of them."),
                Tr::tr("If the true author is none of the candidates, a result may still point to one of them."));
    if (std::ranges::any_of(report.findings, against(true)) && report.form.population.trimmed().isEmpty())
        out.add_grave(Tr::tr("The examiner has not said why the people used for comparison are like those who could "
                             "have written the documents. If they are not, the support may be overstated."));
    if (const QString warning = unused_reference_warning(report.validation); !warning.isEmpty())
        out.add_grave(warning);
    out.add_for_documents(
        Tr::tr("The candidate whose ratio is given was picked as the best match among all candidates, and not put "
               "forward beforehand, for: %1. A search makes a chance match likelier, and the ratio does not allow "
               "for that."),
        [](const DocumentFindings& findings) {
            return any_ratio(findings, [&](const Verification& one) {
                return scale_step(one) > 0 && one.candidates > 1 && findings.attribution.decision == one.author &&
                       one.author != findings.record.fields.claimed;
            });
        },
        Tr::tr("A candidate who was picked as the best match among several is likelier to match by chance."));
}

void note_amounts(LimitationList& out, const Report& report) {
    constexpr int short_words = 200;
    constexpr int little_known_words = 5000;
    constexpr int imbalance = 5;
    out.add_for_documents(
        Tr::tr("Fewer than %1 words could be analysed in: %2. A short text shows few habits.")
            .arg(count_text(short_words), "%1"),
        [](const DocumentFindings& findings) { return findings.attribution.words < short_words; },
        Tr::tr("A short document shows few habits."));

    const std::vector<AuthorRecord> candidates = candidates_in(report);
    if (candidates.empty() || report.model.origin)
        return;
    const auto [least, most] = std::ranges::minmax(candidates, {}, &AuthorRecord::words);
    const auto known = std::ssize(present_in_role(report, Role::Known));
    // That count is of rankings, and one candidate has none.
    if (candidates.size() > 1 && report.validation.trials < known)
        out.add(Tr::tr("The tests of the method used %1 of the %2 known documents whole.")
                    .arg(count_text(report.validation.trials), count_text(known)));
    if (least.words < little_known_words)
        out.add(Tr::tr("Candidates with fewer than %1 words of known writing: %2 of %3. The least is %4 words, by %5. "
                       "So small a sample may not show how a person's writing varies.")
                    .arg(count_text(little_known_words),
                         count_text(std::ranges::count_if(
                             candidates, [](const auto& one) { return one.words < little_known_words; })),
                         count_text(std::ssize(candidates)), count_text(least.words), least.name));
    if (most.words > imbalance * least.words)
        out.add(Tr::tr("The known writing is uneven: %1 words by %2, but %3 by %4. The method allows for the amount, "
                       "but not for its variety.")
                    .arg(count_text(most.words), most.name, count_text(least.words), least.name));
}

void note_comparability(LimitationList& out, const Report& report) {
    if (report.model.origin)
        return;
    QSet<QString> genres;
    QStringList years;
    for (const DocumentRecord* record : present_in_role(report, Role::Known)) {
        genres.insert(record->fields.genre);
        if (!record->fields.date.isEmpty())
            years.append(record->fields.date.left(4));
    }
    out.add_for_documents(
        Tr::tr("The case does not record that the known writing is of the same kind (genre) as: %1. People write "
               "differently in different kinds of text, and the tests do not measure that."),
        [&](const DocumentFindings& findings) {
            return findings.record.fields.genre.isEmpty() || !genres.contains(findings.record.fields.genre);
        });
    out.add_for_documents(
        Tr::tr("For lack of dates, the time between the known writing and these is unknown: %1. "
               "Style changes over the years."),
        [&](const auto& findings) { return years.isEmpty() || findings.record.fields.date.isEmpty(); });
    if (years.isEmpty())
        return;
    const std::ranges::minmax_result<QString> span = std::ranges::minmax(years);
    out.add_for_documents(Tr::tr("The known writing dates from %1 to %2. These are from more than a year outside that "
                                 "time: %3. Style changes over the years.")
                              .arg(span.min, span.max, "%1"),
                          [&](const DocumentFindings& findings) {
                              const int year = findings.record.fields.date.left(4).toInt();
                              return year > 0 && (year < span.min.toInt() - 1 || year > span.max.toInt() + 1);
                          });
}

} // namespace ductus
