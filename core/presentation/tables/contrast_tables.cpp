#include "core/presentation/tables/contrast_tables.h"

#include "core/presentation/tables/columns.h"
#include "core/presentation/tables/comparison_section.h"
#include "core/presentation/tables/concordance_tables.h"
#include "core/presentation/wording/contrast_text.h"

namespace ductus {
namespace {

constexpr std::size_t most_brief_writers = 4;

QString row_kind_label(const ContrastRow& row) {
    QString kind = row.source == RowSource::OwnSet     ? Tr::tr("the examiner's variant set")
                   : row.source == RowSource::Coded    ? Tr::tr("coded by the examiner")
                   : row.source == RowSource::FoundSet ? variant_kind_name(row.variant_kind)
                                                       : habit_kind_label(row.habit_kind);
    if (!row.may_be_topic)
        return kind;
    return row.source == RowSource::Phrase ? Tr::tr("phrase; may be topic") : Tr::tr("frequent word; may be topic");
}

DataCell use_cell(const Contrast& contrast, const ContrastRow& row, int side) {
    const ContrastRow::Use& use = row.uses[side];
    return {use_text(contrast, row, side), use.total() == 0                     ? Ink::Muted
                                           : use.agreement == Agreement::Agrees ? Ink::Accent
                                                                                : Ink::Plain};
}

DataCell agreement_cell(const Contrast& contrast, const ContrastRow& row) {
    const bool names_someone =
        !row.sides_that(Agreement::Agrees).empty() && !row.sides_that(Agreement::Differs).empty();
    return {agreement_text(contrast, row), names_someone ? Ink::Plain : row.is_unmatched() ? Ink::Caution : Ink::Muted};
}

DataCell row_rarity_cell(const ContrastRow& row) {
    if (!row.rarity)
        return missing_cell().text;
    const QString count = rarity_text(*row.rarity);
    return row.is_choice() ? QStringLiteral("%1: %2").arg(quoted_form(row.forms[row.questioned_form()]), count) : count;
}

/// The writer who has the most, or the least, of the habit or of the questioned form.
DataCell extreme_writer_cell(const Contrast& contrast, const ContrastRow& row, bool most) {
    std::vector<std::pair<double, int>> shares;
    for (int side = 1; side < std::ssize(contrast.sides); ++side)
        if (const qint64 chances = row.is_choice() ? row.uses[side].total() : contrast.sides[side].words; chances > 0)
            shares.emplace_back(double(row.uses[side].hits[row.questioned_form()]) / double(chances), side);
    if (shares.empty())
        return missing_cell().text;
    const int side = (most ? std::ranges::max(shares) : std::ranges::min(shares)).second;
    return QStringLiteral("%1: %2").arg(side_name(contrast.sides[side]), use_text(contrast, row, side));
}

DataTable table_of_rows(const Contrast& contrast, const std::vector<ContrastRow>& rows, bool brief,
                        const QString& subject = {}) {
    Columns<ContrastRow> columns{
        {Tr::tr("Habit"), contrast_row_name},
        {Tr::tr("Agrees with"), [&](const ContrastRow& row) { return agreement_cell(contrast, row); }}};
    const bool each_writer = !brief || contrast.sides.size() <= most_brief_writers + 1;
    for (int side = 0; side < std::ssize(contrast.sides); ++side)
        columns.push_back({side_name(contrast.sides[side]),
                           [&, side](const ContrastRow& row) { return use_cell(contrast, row, side); },
                           each_writer || side == 0 || (!subject.isEmpty() && contrast.sides[side].name == subject)});
    for (const bool most : {true, false})
        columns.push_back({most ? Tr::tr("Uses it most") : Tr::tr("Uses it least"),
                           [&, most](const ContrastRow& row) { return extreme_writer_cell(contrast, row, most); },
                           !each_writer});
    // Behind many writers' columns, nobody would find it.
    columns.insert(contrast.sides.size() > most_brief_writers + 1 && !brief ? columns.begin() + 3 : columns.end(),
                   {Tr::tr("Reference writers"), row_rarity_cell, contrast.reference_writers > 0});
    columns.push_back({Tr::tr("Kind"), row_kind_label, !brief});
    return tabulate(rows, std::move(columns));
}

QString contrast_caption(const Contrast& contrast, std::span<const ContrastRow> rows) {
    QString caption = Tr::tr("Forms are counted out of the places where the writer had the choice, and other habits "
                             "per 1,000 words. What best tells the known writers apart comes first, whomever it "
                             "favours.");
    if (contrast.reference_writers > 0)
        caption += u' ' + Tr::tr("“Reference writers” says how many have it at least once, of those who had the "
                                 "opportunity.");
    if (std::ranges::any_of(rows, [](const ContrastRow& row) { return !row.doubtful_forms.empty(); }))
        caption += u' ' + Tr::tr("A form marked (?) can be another word too.");
    return caption;
}

} // namespace

QString ContrastRequest::key() const {
    const TextSet candidates = whole_role(Role::Known);
    return QStringList{ComparisonRequest{questioned, people.isEmpty() ? candidates : people}.key(), from_date, to_date}
        .join(" | ");
}

QString contrast_title(const ContrastRequest& request) {
    QString questioned = selection_label(request.questioned);
    if (!request.from_date.isEmpty())
        questioned = Tr::tr("%1 from %2").arg(questioned, request.from_date);
    if (!request.to_date.isEmpty())
        questioned = Tr::tr("%1 up to %2").arg(questioned, request.to_date);
    const bool is_everyone =
        request.key() == ContrastRequest{request.questioned, {}, request.from_date, request.to_date}.key();
    return is_everyone ? Tr::tr("%1 beside the candidates").arg(questioned)
                       : Tr::tr("%1 beside %2").arg(questioned, selection_label(request.people));
}

QString contrast_row_name(const ContrastRow& row) {
    return habit_name({row.label, row.habit_kind});
}

HabitPin pin_of_row(const ContrastRow& row, const ContrastRequest& request) {
    QString document;
    if (request.questioned.size() == 1)
        if (const auto [field, value] = parse_selection_term(request.questioned[0]); field == SelectBy::Document)
            document = value;
    return row.is_choice() ? HabitPin{document, row.label, {}, row.search, row.forms}
                           : pin_of_search(row.search, document);
}

CaptionedTable contrast_table(const Contrast& contrast) {
    return {Tr::tr("Habits side by side"), contrast_caption(contrast, contrast.rows),
            table_of_rows(contrast, contrast.rows, false)};
}

ContrastBrief contrast_brief(const Contrast& contrast, std::size_t rows, const QString& subject) {
    const auto telling = std::size_t(contrast.telling_rows());
    const std::vector<ContrastRow> first(contrast.rows.begin(),
                                         contrast.rows.begin() + std::ptrdiff_t(std::min(rows, telling)));
    ContrastBrief brief{{contrast_summary(contrast)},
                        {Tr::tr("Habits that tell the writers apart"), contrast_caption(contrast, first),
                         table_of_rows(contrast, first, true, subject)}};
    brief.sentences << leading_row_sentences(contrast, first);
    if (telling > 0)
        brief.sentences << contrast_warning(contrast);
    if (first.size() < telling)
        brief.table.caption += u' ' + Tr::tr("These are the first %L1 of %L2 rows, and no choice of the examiner's.")
                                          .arg(first.size())
                                          .arg(telling);
    if (std::ranges::any_of(first, &ContrastRow::may_be_topic))
        brief.table.caption += u' ' + Tr::tr("Some are merely frequent words, and may come from the topic.");
    return brief;
}

CaptionedTable examiners_rows_table(const Contrast& contrast, std::size_t after) {
    std::vector<ContrastRow> rows;
    for (std::size_t number = 0; number < contrast.rows.size(); ++number)
        if (const ContrastRow& row = contrast.rows[number];
            (row.source == RowSource::OwnSet || row.source == RowSource::Coded) &&
            (number >= after || !row.is_telling()))
            rows.push_back(row);
    return {Tr::tr("The examiner's other variant sets and categories"),
            Tr::tr("All are listed, whatever they show. A category is counted only where the examiner has coded it."),
            table_of_rows(contrast, rows, true)};
}

} // namespace ductus
