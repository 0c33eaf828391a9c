#include "core/report/cells.h"
#include "core/report/composer.h"
#include "core/report/finding_figures.h"
#include "core/text/tokens.h"

namespace ductus {
namespace {

constexpr std::size_t ranked_in_report = 10;
constexpr int printed_characters = 30'000;

void compose_ranking(Composer& out, const Attribution& attribution) {
    out.paragraph(conclusion(attribution), attribution.decision ? Composer::Kind::Finding : Composer::Kind::Refusal);
    out.add(block::Bullets{remarks(attribution)});

    Figure figure = ranking_figure(attribution);
    out.subsection(Tr::tr("Ranking"));
    // Where nobody is named, a long bar would read as an accusation, so the table stands alone.
    if (attribution.decision) {
        auto& bars = std::get<BarChart>(figure.chart).bars;
        bars.resize(std::min(bars.size(), ranked_in_report));
        out.add(block::Figures{{{figure.name, {}, figure.caption, figure.chart}}});
    } else {
        out.paragraph(figure.caption);
    }
    out.table(std::move(figure.table), ranked_in_report,
              Tr::tr("Candidates ranked lower: %1. “ductus attribute” lists them all."));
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
        out.paragraph(Tr::tr("Grey passages were left out of the analysis: %1.").arg(reasons.join("; ")),
                      Composer::Kind::Note);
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

    block::Figures words;
    for (const auto* explanation : {&detail.lime, &detail.shap})
        if (*explanation)
            words.figures.push_back(word_figure(**explanation));
    if (!words.figures.empty())
        out.add(std::move(words));
    if (detail.shap)
        out.add(block::Figures{{family_figure(*detail.shap)}});
    if (detail.shap && detail.summary && !detail.summary->rows.empty()) {
        const Figure summary = summary_figure(*detail.summary, *detail.shap);
        out.add(block::Figures{{summary}});
        out.add(summary.table);
    }
}

} // namespace

void compose_finding(Composer& out, const DocumentFindings& findings) {
    const DocumentRecord& record = findings.record;
    const Document& fields = record.fields;
    out.section(Tr::tr("Questioned document %1").arg(fields.id), true);
    out.add(block::Facts{{{Tr::tr("Title"), fields.title},
                          {Tr::tr("Date"), fields.date},
                          {Tr::tr("Genre"), fields.genre},
                          {Tr::tr("Claimed author"), fields.claimed},
                          {Tr::tr("Transcribed by"), fields.transcriber},
                          {Tr::tr("Words analysed"), count_cell(findings.attribution.words).text},
                          {Tr::tr("Exhibit %1").arg(record.exhibit), record.sha256}}});
    for (const QString& caution : document_cautions(record, findings.attribution))
        out.paragraph(caution, Composer::Kind::Caution);
    if (has_ranking(findings.attribution))
        compose_ranking(out, findings.attribution);
    for (const Verification& verification : findings.verifications)
        compose_verification(out, verification);
    compose_explanations(out, findings.attribution, findings.detail.value());
}

} // namespace ductus
