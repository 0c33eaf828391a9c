#include "core/report/cells.h"
#include "core/report/composer.h"
#include "core/report/validation_figures.h"

#include <QSet>

namespace ductus {
namespace {

QString settings_text(const ModelRecord& model) {
    QStringList settings;
    for (auto setting = model.settings.begin(); setting != model.settings.end(); ++setting)
        settings.append(setting.key() + '=' + setting.value());
    return settings.join("; ");
}

/// A Tippett plot for each length that a reported document reached, or else for the longest.
std::vector<Figure> tippett_figures(const Report& report) {
    QSet<int> reached;
    for (const DocumentFindings& findings : report.findings)
        for (const Verification& verification : findings.verifications)
            reached.insert(verification.rung_words);
    std::vector<Figure> figures;
    std::optional<Figure> longest;
    for (const LengthValidation& length : report.validation.lengths) {
        if (std::optional<Figure> figure = tippett_figure(length)) {
            if (reached.contains(length.words))
                figures.push_back(*figure);
            longest = std::move(figure);
        }
    }
    if (figures.empty() && longest)
        figures.push_back(*longest);
    return figures;
}

void compose_validation_figures(Composer& out, const Report& report) {
    // Past these numbers of candidates, the matrix needs the page's whole width, and then a table to name its squares.
    constexpr std::size_t small_grid = 3;
    constexpr std::size_t legible_grid = 30;
    constexpr std::size_t listed_confusions = 15;
    const Validation& validation = report.validation;
    const std::optional<Figure> confusion = confusion_figure(validation);
    const bool is_small = validation.candidates.size() <= small_grid;

    std::vector<Figure> halves;
    for (const auto& figure : {length_figure(validation), reliability_figure(validation)})
        if (figure)
            halves.push_back(*figure);
    std::ranges::move(tippett_figures(report), std::back_inserter(halves));
    if (confusion && is_small)
        halves.push_back(*confusion);
    for (std::size_t i = 0; i < halves.size(); i += 2)
        out.add(block::Figures{{halves.begin() + i, halves.begin() + std::min(i + 2, halves.size())}});
    if (confusion && !is_small)
        out.add(block::Figures{{*confusion}});
    if (confusion && validation.candidates.size() > legible_grid)
        out.table(confusion->table, listed_confusions,
                  Tr::tr("The commonest mistakes come first. Further squares: %1."));
}

} // namespace

void compose_method(Composer& out, const Report& report) {
    const ModelRecord& model = report.model;
    out.section(Tr::tr("Method"));
    out.paragraph(report.method.summary);
    out.add(block::Facts{{{Tr::tr("Method"), Tr::tr("%1 (%2)").arg(report.method.title, model.method)},
                          {Tr::tr("Citation"), report.method.citation},
                          {Tr::tr("Model"), model.primary ? Tr::tr("%1, the case's primary model").arg(model.label)
                                                          : Tr::tr("%1, not the primary model").arg(model.label)},
                          {Tr::tr("Settings"), settings_text(model)},
                          {Tr::tr("Seed"), QString::number(model.seed)},
                          {Tr::tr("Trained"), utc_time_text(model.trained)},
                          {Tr::tr("Environment"), model.environment},
                          {Tr::tr("SHA-256 of inputs"), model.inputs_sha256}}});
    if (report.models.size() < 2)
        return;
    DataTable table{{Tr::tr("Model"), Tr::tr("Method"), Tr::tr("Trained"), Tr::tr("Standing")}};
    for (const ModelRecord& other : report.models)
        table.rows.push_back({other.label, other.method, utc_time_text(other.trained), model_standing(other)});
    out.subsection(Tr::tr("All models trained on this case"));
    out.add(std::move(table));
}

void compose_validation(Composer& out, const Report& report) {
    const Validation& validation = report.validation;
    out.section(Tr::tr("Validation"));
    out.paragraph(validation_scope(validation));

    DataTable headline{{Tr::tr("Figure"), Tr::tr("Value"), Tr::tr("Meaning")}};
    for (const HeadlineFigure& figure : headline_figures(validation))
        headline.rows.push_back({figure.label, figure.value, figure.meaning});
    if (!headline.rows.empty())
        out.add(std::move(headline));
    if (!validation.not_covered.isEmpty()) {
        out.subsection(Tr::tr("What validation did not cover"));
        out.add(block::Bullets{validation.not_covered});
    }
    out.captioned_table(naming_table(validation));
    out.captioned_table(ratio_table(validation));
    out.captioned_table(candidate_table(validation));
    compose_validation_figures(out, report);
}

} // namespace ductus
