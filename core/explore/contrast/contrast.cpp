#include "core/explore/contrast/contrast.h"

#include "core/base/parallel.h"
#include "core/explore/contrast/judgement.h"
#include "core/explore/contrast/row_sources.h"

namespace ductus {
namespace {

void require_questioned_words(const ContrastParts& parts) {
    if (parts.sides[0].words == 0)
        throw Error(Tr::tr("The questioned texts have no words of their author's own."));
    check_described_words(parts.sides[0].words);
}

bool has_two_known_sides(const ContrastParts& parts) {
    return parts.sides.size() >= 3;
}

void require_writers(const ContrastParts& parts) {
    if (!has_two_known_sides(parts))
        throw Error(Tr::tr("A contrast needs the known writing of two people, or of one person together with reference "
                           "texts. To set the questioned writing beside one person alone, use the comparison."));
    if (parts.sides.size() > most_contrasted_people + 1)
        throw Error(Tr::tr("A contrast holds at most %1 people. Choose fewer.").arg(most_contrasted_people));
}

int commonest_form(const ContrastRow::Use& use) {
    return int(std::ranges::max_element(use.hits) - use.hits.begin());
}

/// One misspelling each proves nothing, but a linguist must see it.
bool is_rare_difference(const ContrastRow& row) {
    if (row.uses[0].total() == 0 ||
        (!row.is_choice() && (row.source != RowSource::Habit || row.habit_kind != HabitKind::Spelling)))
        return false;
    const int form = row.questioned_form();
    return std::any_of(row.uses.begin() + 1, row.uses.end(),
                       [&](const ContrastRow::Use& use) {
                           return use.hits[form] == 0 && (!row.is_choice() || use.total() > 0);
                       }) ||
           row.is_unmatched();
}

bool is_listed_row(const ContrastRow& row) {
    return row.separation > 0 || row.source == RowSource::OwnSet || row.source == RowSource::Coded ||
           row.source == RowSource::Phrase || is_rare_difference(row);
}

/// A word's rate says again what its variant set says better.
void drop_words_of_sets(std::vector<ContrastRow>& rows) {
    QSet<QString> forms;
    for (const ContrastRow& row : rows)
        if (row.is_telling())
            for (const QString& form : row.forms)
                forms.insert(form.toCaseFolded());
    std::erase_if(rows, [&](const ContrastRow& row) {
        return row.source == RowSource::Habit && row.habit_kind != HabitKind::Spelling &&
               forms.contains(row.label.toCaseFolded());
    });
}

void select_and_order(std::vector<ContrastRow>& rows) {
    std::erase_if(rows, std::not_fn(is_listed_row));
    drop_words_of_sets(rows);
    // No key looks at whom a row favours, and the label keeps the order of import out of it.
    std::ranges::stable_sort(rows, {}, [](const ContrastRow& row) {
        qint64 known = 0;
        for (std::size_t side = 1; side < row.uses.size(); ++side)
            known += row.uses[side].total();
        return std::tuple(!row.is_telling(), row.is_telling() ? RowSource::OwnSet : row.source, -row.separation,
                          row.source == RowSource::Phrase ? -row.label.count(u' ') : 0, -known, QStringView(row.label));
    });
}

Contrast contrast_without_rows(const ContrastParts& parts) {
    return {.sides = parts.sides,
            .reference_writers = int(std::count_if(parts.words.begin() + parts.reference.first, parts.words.end(),
                                                   [](qint64 words) { return words > 0; }))};
}

/// The rows that tell some writers apart. Their counts leave the first part empty, for one questioned document.
struct SeparatingRows {
    ContrastParts parts;
    std::vector<ContrastRow> rows;
    std::vector<PartCounts> counts;
    int examined = 0;
};

SeparatingRows separating_rows(ContrastTexts texts, std::span<const VariantSet> own_sets, const Progress& progress) {
    texts.documents.insert(texts.documents.begin(), {.role = Role::Questioned});
    texts.first_known = 1;
    ++texts.first_reference;
    const TokenStreams tokens(texts.documents, progress.part(0, 0.2));
    SeparatingRows found{divide_into_parts(texts, tokens.words)};
    if (!has_two_known_sides(found.parts))
        return found;
    require_writers(found.parts);
    visit_rows(texts, tokens, found.parts, own_sets, progress.part(0.2, 1),
               [&](ContrastRow row, const PartCounts& counts) {
                   ++found.examined;
                   if (!separates_writers(row, counts, found.parts))
                       return;
                   found.rows.push_back(std::move(row));
                   found.counts.push_back(counts);
               });
    return found;
}

} // namespace

qint64 ContrastRow::Use::total() const {
    return std::reduce(hits.begin(), hits.end());
}

int ContrastRow::questioned_form() const {
    return commonest_form(uses[0]);
}

bool ContrastRow::is_unmatched() const {
    const int form = questioned_form();
    const bool was_open = !is_choice() || std::any_of(uses.begin() + 1, uses.end(), std::mem_fn(&Use::total));
    return uses[0].hits[form] > 0 && was_open &&
           std::none_of(uses.begin() + 1, uses.end(), [form](const Use& use) { return use.hits[form] > 0; });
}

std::vector<int> ContrastRow::sides_that(Agreement agreement) const {
    std::vector<int> sides;
    for (int side = 1; side < std::ssize(uses); ++side)
        if (uses[side].agreement == agreement)
            sides.push_back(side);
    return sides;
}

Contrast contrast_writers(const ContrastTexts& texts, std::span<const VariantSet> own_sets, const Progress& progress) {
    const TokenStreams tokens(texts.documents, progress.part(0, 0.2));
    const ContrastParts parts = divide_into_parts(texts, tokens.words);
    require_questioned_words(parts);
    require_writers(parts);

    Contrast contrast = contrast_without_rows(parts);
    visit_rows(texts, tokens, parts, own_sets, progress.part(0.2, 1), [&](ContrastRow row, const PartCounts& counts) {
        judge_row(contrast.rows.emplace_back(std::move(row)), counts, parts);
    });
    contrast.examined = int(contrast.rows.size());
    select_and_order(contrast.rows);
    return contrast;
}

std::vector<Contrast> contrast_each(std::span<const Document> questioned, ContrastTexts writers,
                                    std::span<const VariantSet> own_sets, const Progress& progress) {
    const SeparatingRows known = separating_rows(std::move(writers), own_sets, progress.part(0, 0.8));
    if (!has_two_known_sides(known.parts))
        return {};
    std::vector<Search> searches(known.rows.size());
    std::ranges::transform(known.rows, searches.begin(), &ContrastRow::search);
    std::vector<std::vector<qint64>> none;
    none.reserve(known.counts.size());
    for (const PartCounts& counts : known.counts)
        none.emplace_back(counts.forms);
    std::vector uses(questioned.size(), none);
    visit_hits(searches, questioned, progress.part(0.8, 0.9), [&](std::size_t document, std::size_t row, auto hits) {
        for (const Finder::Hit& hit : hits)
            ++uses[document][row][known.rows[row].is_choice() ? hit.form : 0];
    });

    std::vector<Contrast> contrasts(questioned.size());
    parallel_for(questioned.size(), progress.part(0.9, 1), [&](std::size_t document) {
        ContrastParts parts = known.parts;
        parts.sides[0].words = parts.words[0] = words_in(stretches_of(questioned[document]));
        if (const QString& genre = questioned[document].genre; !genre.isEmpty())
            parts.sides[0].genres = {genre};
        Contrast& contrast = contrasts[document] = contrast_without_rows(parts);
        contrast.examined = known.examined;
        if (parts.words[0] == 0)
            return;
        contrast.rows = known.rows;
        for (std::size_t row = 0; row < known.rows.size(); ++row) {
            PartCounts counts = known.counts[row];
            std::ranges::copy(uses[document][row], counts.hits.begin());
            judge_row(contrast.rows[row], counts, parts);
        }
        std::erase_if(contrast.rows, std::not_fn(&ContrastRow::is_telling));
        select_and_order(contrast.rows);
    });
    return contrasts;
}

} // namespace ductus
