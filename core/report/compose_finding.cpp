#include "core/report/cells.h"
#include "core/report/composer.h"
#include "core/report/finding_figures.h"
#include "core/report/strength.h"
#include "core/text/tokens.h"

#include <QSet>

namespace ductus {
namespace {

constexpr std::size_t ranked_in_report = 10;
constexpr int printed_characters = 30'000;

void compose_ranking(Composer& out, const Attribution& attribution, const QString& claimed) {
    out.subsection(Tr::tr("Ranking of the candidates: a lead only"));
    out.paragraph(conclusion(attribution), attribution.decision ? Composer::Kind::Body : Composer::Kind::Refusal);
    out.add(block::Bullets{remarks(attribution)});
    // No bars: a long one would read as an accusation, and would outshine the ratio.
    Figure figure = ranking_figure(attribution);
    out.table("ranking", std::move(figure.table), ranked_in_report, Tr::tr("Candidates ranked lower: %1."));
    const auto place = std::ranges::find(attribution.ranking, claimed, &RankedCandidate::author);
    if (place != attribution.ranking.end())
        out.paragraph(Tr::tr("The claimed author, %1, is in place %2 of %3.")
                          .arg(claimed, count_cell(place - attribution.ranking.begin() + 1).text,
                               count_cell(std::ssize(attribution.ranking)).text));
    out.paragraph(figure.caption, Composer::Kind::Note);
}

void compose_other_results(Composer& out, const Report& report, const DocumentFindings& findings) {
    DataTable table{{Tr::tr("Model"), Tr::tr("Result"), Tr::tr("Contrary to this report")}};
    for (const PastFinding* other : other_findings(report, findings))
        table.rows.push_back({other->record.model, result_label(*other), yes_no_cell(contradicts(*other, findings))});
    if (table.rows.empty())
        return;
    out.subsection(Tr::tr("Other analyses of this document"));
    out.table("other-results", std::move(table));
}

void compose_verification(Composer& out, const Verification& verification) {
    out.subsection(Tr::tr("Strength of the evidence about %1").arg(verification.author));
    out.add(block::Facts{{{Tr::tr("Proposition"), first_proposition(verification)},
                          {Tr::tr("Alternative"), alternative_proposition(verification)}}});
    out.paragraph(statement(verification), verification.log10_lr ? Composer::Kind::Finding : Composer::Kind::Refusal);
    out.add(block::Bullets{remarks(verification)});
}

/// A long text ends with the last whole word that fits.
int printed_length(QStringView text) {
    if (text.size() <= printed_characters)
        return int(text.size());
    int length = printed_characters;
    for (const Token& token : tokenise(text.left(2 * printed_characters)))
        if (token.span.end <= printed_characters)
            length = token.span.end;
    return length;
}

void compose_evidence(Composer& out, const Document& document, const Explanation* explanation) {
    block::Evidence evidence{document.text, document.exclusions};
    evidence.text.truncate(printed_length(document.text));
    if (explanation) {
        evidence.highlights = highlights(*explanation);
        evidence.strongest = strongest_push(*explanation);
    }
    const bool is_cut = evidence.text.size() < document.text.size();
    out.add(std::move(evidence));
    if (is_cut)
        out.paragraph(Tr::tr("The text goes on. All of it was analysed; only its beginning is printed."),
                      Composer::Kind::Note);

    QStringList reasons;
    for (const Exclusion& exclusion : document.exclusions)
        reasons.append(exclusion.reason);
    reasons.removeDuplicates();
    if (!reasons.isEmpty())
        out.paragraph(Tr::tr("Passages that are grey and struck through were left out of the analysis: %1.")
                          .arg(reasons.join("; ")),
                      Composer::Kind::Note);
}

/// On paper the colours may be lost, so the axis is told by its sides.
Figure without_colour_words(Figure figure) {
    if (auto* bars = std::get_if<BarChart>(&figure.chart))
        bars->axis = Tr::tr("Push on the score: left away, right toward");
    return figure;
}

void compose_explanations(Composer& out, const Attribution& attribution, const DocumentFindings::Detail& detail) {
    const Explanation* coloured = detail.lime ? &*detail.lime : detail.shap ? &*detail.shap : nullptr;
    out.subsection(coloured ? Tr::tr("The text, coloured by %1").arg(explainer_label(coloured->explainer))
                            : Tr::tr("The text"));
    if (coloured)
        out.paragraph(explanation_caveat(attribution, coloured->author));
    compose_evidence(out, detail.document, coloured);
    if (!detail.unexplained.isEmpty())
        out.paragraph(detail.unexplained, Composer::Kind::Note);

    std::vector<Figure> words;
    for (const auto* explanation : {&detail.lime, &detail.shap})
        if (*explanation)
            words.push_back(without_colour_words(word_figure(**explanation)));
    if (words.empty())
        return;
    out.subsection(Tr::tr("What moved the model's score"));
    out.figures(std::move(words));
    out.paragraph(
        Tr::tr("A word can move the score because of what the text is about, and not who wrote it. The repeat "
               "with topic words masked, above, is the test of that. The two explainers ask different "
               "questions, so their figures differ."),
        Composer::Kind::Note);
    if (!detail.shap || !detail.summary)
        return;
    out.figures({without_colour_words(family_figure(*detail.shap))});
    if (!detail.summary->rows.empty()) {
        const Figure summary = summary_figure(*detail.summary, *detail.shap);
        out.figures({summary});
        out.add(summary.table);
        const std::vector<ShapSummary::Text>& texts = detail.summary->texts;
        const auto own = std::ranges::count(texts, detail.summary->author, &ShapSummary::Text::author);
        out.paragraph(
            Tr::tr("The known texts here are an evenly spread sample: %1 by %2, and %3 by the other candidates.")
                .arg(count_cell(own).text, detail.summary->author, count_cell(std::ssize(texts) - own - 1).text),
            Composer::Kind::Note);
    }
}

void compose_concordance(Composer& out, const DocumentFindings::Detail& detail) {
    if (detail.concordance.empty())
        return;
    out.subsection(Tr::tr("Concordance of the strongest words"));
    out.paragraph(Tr::tr("Examples from this document, and from a sample of the known writing of the candidate and of "
                         "the best-ranked other candidate. They do not show how often anyone uses a word."),
                  Composer::Kind::Note);
    out.lines(detail.concordance);
}

} // namespace

void compose_finding(Composer& out, const Report& report, const DocumentFindings& findings) {
    const DocumentRecord& record = findings.record;
    const Document& fields = record.fields;
    out.section(Tr::tr("Questioned document %1").arg(fields.id), true);
    out.add(block::Facts{{{Tr::tr("Title"), fields.title},
                          {Tr::tr("Date"), fields.date},
                          {Tr::tr("Genre"), fields.genre},
                          {Tr::tr("Claimed author"), fields.claimed},
                          {Tr::tr("Transcribed by"), fields.transcriber},
                          {Tr::tr("Words analysed"), count_cell(findings.attribution.words).text},
                          {Tr::tr("From exhibit %1").arg(record.exhibit), record.sha256}}});
    for (const QString& caution : document_cautions(record, findings.attribution))
        out.paragraph(caution, Composer::Kind::Caution);
    for (const Concern& concern : report.concerns)
        if (concern.serious && concern.documents.contains(fields.id))
            out.paragraph(concern.summary + u' ' + concern.risk, Composer::Kind::Caution);
    for (const Verification& verification : findings.verifications)
        compose_verification(out, verification);
    if (ranking_doubts_ratio(findings))
        out.paragraph(
            Tr::tr("The ratio passed its own tests, but the ranking below failed a related one (%1). The ratio "
                   "may be too high.")
                .arg(reason_label(findings.attribution.reason)),
            Composer::Kind::Caution);
    if (has_ranking(findings.attribution))
        compose_ranking(out, findings.attribution, fields.claimed);
    compose_other_results(out, report, findings);
    if (findings.detail) {
        compose_explanations(out, findings.attribution, *findings.detail);
        compose_concordance(out, *findings.detail);
    }
}

void compose_series(Composer& out, const Report& report) {
    DataTable table{{Tr::tr("First document"), Tr::tr("Second document"), Tr::tr("Words compared"),
                     Tr::tr("Strength of the evidence"), Tr::tr("Ratio")}};
    std::map<int, TrialSummary> trials;
    QSet<std::pair<QString, QString>> listed;
    for (const PastFinding& past : report.history) {
        for (const SeriesLink& link : past.links) {
            const std::pair<QString, QString> pair = std::minmax(link.first, link.second);
            if (past.record.stale || listed.contains(pair))
                continue;
            listed.insert(pair);
            table.rows.push_back({link.first, link.second,
                                  link.rung_words > 0 ? count_cell(link.rung_words) : missing_cell(),
                                  strength_label(link), link.log10_lr ? ratio_cell(*link.log10_lr) : missing_cell()});
            trials[link.rung_words] = link.trials;
        }
    }
    if (table.rows.empty())
        return;
    out.section(Tr::tr("Documents compared with each other"), true);
    out.paragraph(Tr::tr("Each ratio weighs “one person wrote both texts” against “two people, like this case's "
                         "writers, wrote them”, from the texts' opening words. It says nothing about who that person "
                         "is. The ratios must not be multiplied. Support is weak from 2, moderate from 10, moderately "
                         "strong from 100, and strong from 1,000."));
    out.table("series", std::move(table));

    DataTable tests{
        {Tr::tr("Words"), Tr::tr("Same author"), Tr::tr("Different author"), Tr::tr("Cllr"), Tr::tr("Cllr limit")}};
    for (const auto& [words, tested] : trials)
        if (words > 0 && tested.same_author > 0 && tested.different_author > 0)
            tests.rows.push_back({count_cell(words), count_cell(tested.same_author),
                                  count_cell(tested.different_author), decimal_cell(tested.cllr),
                                  decimal_cell(tested.cllr_limit)});
    out.captioned_table("series-trials",
                        {Tr::tr("Tests on pairs of known and reference texts"),
                         Tr::tr("Cllr is 0 for perfect ratios and 1 for useless ones. Its limit is the upper 95% one."),
                         tests});
}

} // namespace ductus
