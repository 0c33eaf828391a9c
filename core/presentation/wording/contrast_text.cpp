#include "core/presentation/wording/contrast_text.h"

#include "core/base/first_few.h"
#include "core/presentation/tables/comparison_section.h"
#include "core/presentation/tables/concordance_tables.h"
#include "core/presentation/tables/contrast_tables.h"

namespace ductus {
namespace {

constexpr qsizetype most_named_writers = 4;
constexpr int least_telling_groups = 3;

QString names_of_sides(const Contrast& contrast, const std::vector<int>& sides) {
    QStringList names;
    for (const int side : sides)
        names << side_name(contrast.sides[side]);
    return first_few(names, most_named_writers - 1);
}

bool has_two_writers(const Contrast& contrast) {
    return contrast.sides.size() == 3;
}

} // namespace

QString side_name(const ContrastSide& side) {
    return side.role == Role::Known        ? side.name
           : side.role == Role::Questioned ? Tr::tr("Questioned")
                                           : role_set_label(side.role);
}

QString use_text(const Contrast& contrast, const ContrastRow& row, int side) {
    const ContrastRow::Use& use = row.uses[side];
    if (use.total() == 0)
        return row.is_choice() ? Tr::tr("no opportunity") : Tr::tr("none");
    if (!row.is_choice())
        return Tr::tr("%1 (%2 per 1,000)")
            .arg(QLocale().toString(use.total()), rate_cell(use.total(), contrast.sides[side].words).text);
    return choices_text(row.forms, use.hits, row.doubtful_forms);
}

QString agreement_text(const Contrast& contrast, const ContrastRow& row) {
    const std::vector<int> agreeing = row.sides_that(Agreement::Agrees);
    const bool anyone_differs = !row.sides_that(Agreement::Differs).empty();
    if (row.is_unmatched())
        return Tr::tr("nobody has it");
    if (row.separation == 0)
        return row.uses[0].total() == 0 ? Tr::tr("not in the questioned") : Tr::tr("no clear difference");
    if (!anyone_differs)
        return has_two_writers(contrast) ? Tr::tr("either") : Tr::tr("anyone");
    if (agreeing.empty())
        return has_two_writers(contrast) ? Tr::tr("neither") : Tr::tr("nobody");
    const std::size_t untested = row.sides_that(Agreement::Untested).size();
    const QString names = names_of_sides(contrast, agreeing);
    return untested == 0 ? names : Tr::tr("%1; %2 untested").arg(names, QString::number(untested));
}

QString contrast_summary(const Contrast& contrast) {
    QStringList sentences{
        contrast.telling_rows() > 0
            ? Tr::tr("Habits that tell the writers apart: %L1.").arg(contrast.telling_rows())
            : Tr::tr("Of the habits for which the questioned writing had an opportunity, none clearly tells these "
                     "writers apart. There may be too little text on either side.")};
    if (const auto unmatched = std::ranges::count_if(contrast.rows, &ContrastRow::is_unmatched); unmatched > 0)
        sentences << Tr::tr("Forms and habits of the questioned writing that none of them has: %L1.").arg(unmatched);
    return sentences.join(u' ');
}

QStringList leading_row_sentences(const Contrast& contrast, std::span<const ContrastRow> rows) {
    QStringList sentences;
    QSet<int> told;
    for (const ContrastRow& row : rows) {
        const std::vector<int> agreeing = row.sides_that(Agreement::Agrees);
        const std::vector<int> differing = row.sides_that(Agreement::Differs);
        if (agreeing.size() != 1 || differing.size() + 2 != contrast.sides.size() || told.contains(agreeing[0]))
            continue;
        told << agreeing[0];
        QStringList uses;
        for (const int side : differing.size() < most_named_writers ? differing : std::vector<int>())
            uses << QStringLiteral("%1: %2").arg(side_name(contrast.sides[side]), use_text(contrast, row, side));
        sentences << Tr::tr("In %1, the questioned writing has %2. That is like %3, with %4, and unlike %5.")
                         .arg(quoted_form(contrast_row_name(row)), use_text(contrast, row, 0),
                              side_name(contrast.sides[agreeing[0]]), use_text(contrast, row, agreeing[0]),
                              uses.isEmpty() ? Tr::tr("the others") : uses.join("; "));
    }
    return sentences;
}

QString contrast_warning(const Contrast& contrast) {
    return Tr::tr("The rows were selected from %L1 habits, so some differ by chance. They are not independent, and "
                  "counting their agreements gives no strength of evidence. The author may be none of these people, or "
                  "an imitator.")
        .arg(contrast.examined);
}

QStringList contrast_cautions(const Contrast& contrast) {
    const ContrastSide& questioned = contrast.sides[0];
    QStringList cautions = questioned_cautions(questioned.words, questioned.documents);
    std::vector<int> few;
    QStringList genres;
    bool genres_differ = false;
    for (int side = 1; side < std::ssize(contrast.sides); ++side) {
        const ContrastSide& writer = contrast.sides[side];
        if (writer.groups < least_telling_groups)
            few.push_back(side);
        genres << writer.genres;
        genres_differ |= !genre_caution(questioned.genres, writer.genres).isEmpty();
    }
    if (!few.empty())
        cautions << Tr::tr("With fewer than %1 independent texts, a habit is hard to tell from an occasion: %2.")
                        .arg(QString::number(least_telling_groups), names_of_sides(contrast, few));
    genres.removeDuplicates();
    if (const QString caution = genre_caution(questioned.genres, genres); !caution.isEmpty())
        cautions << caution;
    else if (genres_differ)
        cautions << Tr::tr("Only some of the writers have known texts of the questioned genre, and that favours them.");
    return cautions;
}

} // namespace ductus
