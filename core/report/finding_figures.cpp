#include "core/report/finding_figures.h"

#include "core/base/tr.h"
#include "core/report/cells.h"
#include "core/report/finding_text.h"

#include <algorithm>

namespace ductus {
namespace {

BarChart::Bar signed_bar(const QString& label, double weight, double error = 0) {
    return {label, weight_cell(weight), weight < 0 ? Tone::Away : Tone::Toward, error};
}

QString push_axis() {
    return Tr::tr("Push on the score: blue away, red toward");
}

SwarmChart::Source swarm_source(const ShapSummary& summary, std::size_t text) {
    if (text == 0)
        return SwarmChart::Source::Explained;
    return summary.texts[text].author == summary.author ? SwarmChart::Source::Candidate : SwarmChart::Source::Other;
}

SwarmChart::Lane swarm_lane(const ShapSummary& summary, const ShapSummary::Row& row) {
    SwarmChart::Lane lane{row.label};
    const auto [least, most] = std::ranges::minmax(row.rates);
    for (std::size_t i = 0; i < summary.texts.size(); ++i) {
        const ShapSummary::Text& text = summary.texts[i];
        const QString name = i == 0 ? text.document : Tr::tr("%1, by %2").arg(text.document, text.author);
        lane.dots.push_back(
            {row.weights[i], most > least ? (row.rates[i] - least) / (most - least) : 0, swarm_source(summary, i),
             Tr::tr("%1\n%2: %3, at %4 per 1,000 words")
                 .arg(name, row.label, weight_cell(row.weights[i]).text, decimal_cell(row.rates[i], 1).text)});
    }
    return lane;
}

DataCell mean_rate_cell(const ShapSummary& summary, const ShapSummary::Row& row, SwarmChart::Source source) {
    double sum = 0;
    int count = 0;
    for (std::size_t i = 0; i < summary.texts.size(); ++i) {
        if (swarm_source(summary, i) == source) {
            sum += row.rates[i];
            ++count;
        }
    }
    return count > 0 ? decimal_cell(sum / count, 1) : missing_cell();
}

} // namespace

Figure ranking_figure(const Attribution& attribution) {
    Figure figure{"ranking", Tr::tr("Ranking of the candidates for %1").arg(attribution.document),
                  ranking_caveat(attribution)};
    BarChart chart{Tr::tr("Probability, if the author is one of the candidates"), {}, true};
    figure.table.headers = {Tr::tr("Candidate"), Tr::tr("Probability if a candidate"), Tr::tr("Score")};
    for (const RankedCandidate& candidate : attribution.ranking) {
        const DataCell probability = probability_cell(candidate.probability);
        const bool is_named = attribution.decision == candidate.author;
        chart.bars.push_back({candidate.author, probability, is_named ? Tone::Main : Tone::Neutral});
        figure.table.rows.push_back({candidate.author, probability, weight_cell(candidate.score)});
    }
    figure.chart = std::move(chart);
    return figure;
}

Figure word_figure(const Explanation& explanation) {
    const QString explainer = explainer_label(explanation.explainer);
    Figure figure{explainer.toLower() + "-words",
                  Tr::tr("%1 by word: the score of %2").arg(explainer, explanation.author), reliability(explanation)};
    const bool has_errors = !explanation.units.empty() && explanation.units.front().standard_error;
    figure.table.headers = {Tr::tr("Word or mark"), Tr::tr("Push"), Tr::tr("Uses")};
    if (has_errors)
        figure.table.headers.append(Tr::tr("Standard error"));

    BarChart chart{push_axis()};
    for (const ExplainedUnit& unit : explanation.units) {
        chart.bars.push_back(signed_bar(unit.label, unit.weight, unit.standard_error.value_or(0)));
        figure.table.rows.push_back({unit.label, weight_cell(unit.weight), count_cell(std::ssize(unit.spans))});
        if (has_errors)
            figure.table.rows.back().push_back(decimal_cell(unit.standard_error.value_or(0), 3));
        figure.spans.push_back(unit.spans);
    }
    figure.chart = std::move(chart);
    return figure;
}

Figure family_figure(const Explanation& explanation) {
    Figure figure{"shap-families", Tr::tr("SHAP by family of habit: the score of %1").arg(explanation.author),
                  Tr::tr("The base score of %1 and these pushes add up to the score of %2.")
                      .arg(weight_cell(explanation.base).text, weight_cell(explanation.output).text)};
    figure.table.headers = {Tr::tr("Family"), Tr::tr("Push")};
    BarChart chart{push_axis()};
    for (const FamilyWeight& family : family_weights(explanation)) {
        chart.bars.push_back(signed_bar(family_label(family.family), family.weight));
        figure.table.rows.push_back({family_label(family.family), weight_cell(family.weight)});
        std::vector<Span>& spans = figure.spans.emplace_back();
        // Spelling is credited to the letters of the words that are not function words.
        const Family of_units = family.family == Family::Spelling ? Family::ContentWords : family.family;
        for (const ExplainedUnit& unit : explanation.units)
            if (unit.family == of_units)
                spans.insert(spans.end(), unit.spans.begin(), unit.spans.end());
    }
    figure.chart = std::move(chart);
    return figure;
}

Figure summary_figure(const ShapSummary& summary, const Explanation& shap) {
    using Source = SwarmChart::Source;
    Figure figure{
        "shap-summary", Tr::tr("SHAP summary: the score of %1 across known texts").arg(summary.author),
        Tr::tr(
            "Each mark is one text; the model was trained on the known ones. The table gives uses per 1,000 words.")};
    figure.table.headers = {Tr::tr("Word or mark"), Tr::tr("Here"), Tr::tr("Candidate"), Tr::tr("Others")};
    SwarmChart chart{Tr::tr("Push on the score: left away, right toward"), summary.author};
    for (const ShapSummary::Row& row : summary.rows) {
        chart.lanes.push_back(swarm_lane(summary, row));
        figure.table.rows.push_back({row.label, mean_rate_cell(summary, row, Source::Explained),
                                     mean_rate_cell(summary, row, Source::Candidate),
                                     mean_rate_cell(summary, row, Source::Other)});
        const auto unit = std::ranges::find(shap.units, row.text, &ExplainedUnit::text);
        figure.spans.push_back(unit == shap.units.end() ? std::vector<Span>() : unit->spans);
    }
    figure.chart = std::move(chart);
    return figure;
}

} // namespace ductus
