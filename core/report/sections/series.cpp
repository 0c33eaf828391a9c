#include "core/evaluation/wording.h"
#include "core/presentation/tables/cells.h"
#include "core/presentation/wording/strength.h"
#include "core/report/sections/composer.h"

#include <map>

namespace ductus {

void compose_series(Composer& out, const Report& report) {
    const std::vector<const SeriesLink*> links = current_links(report.history);
    if (links.empty())
        return;
    DataTable table{{Tr::tr("First document"), Tr::tr("Second document"), Tr::tr("Words compared"),
                     Tr::tr("Strength of the evidence"), Tr::tr("Ratio")}};
    std::map<int, TrialSummary> trials;
    for (const SeriesLink* link : links) {
        table.rows.push_back({link->first, link->second,
                              link->rung_words > 0 ? count_cell(link->rung_words) : missing_cell(),
                              strength_label(*link), link->log10_lr ? ratio_cell(*link->log10_lr) : missing_cell()});
        trials[link->rung_words] = link->trials;
    }
    const std::vector<ScaleStep> steps = verbal_scale(links.front()->scale);
    const auto from = [&](std::size_t step) { return decimal_cell(steps[step].from, 0).text; };
    out.section(Tr::tr("Documents compared with each other"));
    out.paragraph(Tr::tr("Each ratio weighs “one person wrote both texts” against “two people, like this case's "
                         "writers, wrote them”, from the texts' opening words. It says nothing about who that person "
                         "is. The ratios must not be multiplied. Support is weak from %1, moderate from %2, moderately "
                         "strong from %3, and strong from %4.")
                      .arg(from(1), from(2), from(3), from(4)));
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
