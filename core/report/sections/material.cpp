#include "core/presentation/tables/case_tables.h"
#include "core/report/joined_parts.h"
#include "core/report/sections/composer.h"

#include <algorithm>

namespace ductus {
namespace {

/// More questioned documents than this are only counted here.
constexpr std::size_t listed_questioned = 12;

/// The values that are stated, in order and each once, and how many are not.
std::pair<QStringList, qsizetype> stated_values(QStringList values) {
    const qsizetype unstated = values.removeAll(QString());
    values.sort();
    values.removeDuplicates();
    return {values, unstated};
}

QString dates_sentence(std::span<const DocumentRecord* const> records) {
    QStringList all;
    for (const DocumentRecord* record : records)
        all.append(record->fields.date.left(10));
    const auto [dates, undated] = stated_values(all);
    if (dates.isEmpty())
        return Tr::tr("No date is recorded.");
    const QString range = dates.size() == 1 ? Tr::tr("The date is %1.").arg(dates.front())
                                            : Tr::tr("The dates run from %1 to %2.").arg(dates.front(), dates.back());
    return undated > 0 ? range + u' ' + Tr::tr("None is recorded for %L1 of the texts.").arg(undated) : range;
}

QString genres_sentence(std::span<const DocumentRecord* const> records) {
    QStringList all;
    for (const DocumentRecord* record : records)
        all.append(record->fields.genre);
    const auto [genres, unstated] = stated_values(all);
    if (genres.isEmpty())
        return Tr::tr("The kind of writing is not recorded.");
    const QString kinds = Tr::tr("The kind of writing is recorded as: %1.").arg(name_a_few(genres));
    return unstated > 0 ? kinds + u' ' + Tr::tr("None is recorded for %L1 of the texts.").arg(unstated) : kinds;
}

QString amount_sentence(std::span<const DocumentRecord* const> records) {
    qint64 words = 0;
    for (const DocumentRecord* record : records)
        words += record->words;
    return records.size() == 1 ? Tr::tr("There is one text, of %L1 words.").arg(words)
                               : Tr::tr("There are %L1 texts, of %L2 words in all.").arg(records.size()).arg(words);
}

QString time_or_range(const DocumentRecord& record, const std::vector<const DocumentRecord*>& parts) {
    QStringList all{record.fields.date};
    for (const DocumentRecord* part : parts)
        all.append(part->fields.date);
    const QStringList dates = stated_values(all).first;
    return dates.size() > 1 ? Tr::tr("%1 to %2").arg(written_time_text(dates.front()), written_time_text(dates.back()))
                            : written_time_text(dates.value(0));
}

void compose_questioned(Composer& out, const Report& report) {
    using Record = const DocumentRecord*;
    const std::vector<Record> records = present_in_role(report, Role::Questioned);
    if (records.empty()) {
        out.paragraph(Tr::tr("The case holds no document whose writer is in question."));
        return;
    }
    const auto joined = joined_parts(report);
    std::vector<Record> dated;
    for (Record record : records)
        std::ranges::copy(joined.value(record->fields.id, {record}), std::back_inserter(dated));
    out.sentences({Tr::tr("The writing whose author is in question is called the questioned writing."),
                   amount_sentence(records), dates_sentence(dated), genres_sentence(records)});
    const auto column = [&](const QString& header, QString Document::*field) {
        return Column<Record>{
            header, [field](Record record) { return record->fields.*field; },
            std::ranges::any_of(records, [field](Record one) { return !(one->fields.*field).isEmpty(); })};
    };
    Column<Record> date = column(Tr::tr("Date"), &Document::date);
    date.cell = [&](Record record) { return time_or_range(*record, joined.value(record->fields.id)); };
    DataTable table = with_exhibit_references(
        tabulate(records, {column(Tr::tr("Document"), &Document::id),
                           column(Tr::tr("Title"), &Document::title),
                           date,
                           column(Tr::tr("Claimed author"), &Document::claimed),
                           {Tr::tr("Words"), [](Record record) { return count_cell(record->words); }}}),
        report.documents);
    if (records.size() <= listed_questioned)
        out.print_table(table);
    out.export_table("questioned", std::move(table));
}

/// Which messages each joined document holds, each with its own time.
void compose_joined(Composer& out, const Report& report) {
    constexpr std::size_t listed_parts = 60;
    using Record = const DocumentRecord*;
    const auto joined = joined_parts(report);
    const QHash<QString, QString> openings = openings_by_id(report);
    for (Record record : present_in_role(report, Role::Questioned)) {
        const std::vector<Record> parts = joined.value(record->fields.id);
        if (parts.empty())
            continue;
        out.paragraph(Tr::tr("The examiner joined these %1 texts into the one document %2, on the assumption that one "
                             "person wrote them all. The reason given is: “%3”")
                          .arg(count_cell(std::ssize(parts)).text, record->fields.id, record->assumption));
        const Columns<Record> columns{
            {Tr::tr("Document"), [](Record part) { return part->fields.id; }},
            {Tr::tr("Time"), [](Record part) { return written_time_text(part->fields.date); }},
            {Tr::tr("Words"), [](Record part) { return count_cell(part->words); }},
            {Tr::tr("Opening words"), [&](Record part) { return openings.value(part->fields.id); }}};
        out.table("joined", with_exhibit_references(tabulate(parts, columns), report.documents), listed_parts);
    }
}

void compose_known(Composer& out, const Report& report) {
    const std::vector<const DocumentRecord*> records = present_in_role(report, Role::Known);
    if (records.empty())
        out.paragraph(Tr::tr("The case holds no writing that is known to be by a candidate."));
    else
        out.sentences({Tr::tr("The known writing is taken to be by the people below, who are called candidates."),
                       amount_sentence(records), dates_sentence(records), genres_sentence(records)});
    out.table("candidates", author_table(candidates_in(report), Medium::Report), printed_candidates,
              Tr::tr("Further candidates: %1."));
    if (report.model.origin)
        out.paragraph(
            Tr::tr("The program learnt the candidates' habits from another case's writing, and not from this."));
}

void compose_reference(Composer& out, const Report& report) {
    const std::vector<const DocumentRecord*> records = present_in_role(report, Role::Reference);
    if (!records.empty())
        out.sentences({Tr::tr("The reference writing is by other people, and shows how someone who is not a candidate "
                              "might write. Its writers number %L1.")
                           .arg(std::ranges::count(report.authors, Role::Reference, &AuthorRecord::role)),
                       amount_sentence(records), dates_sentence(records), genres_sentence(records)});
    out.paragraph(unused_reference_warning(report.validation), Composer::Kind::Caution);
    out.quotation(report.form.population,
                  records.empty()
                      ? Tr::tr("The case holds no writing by other people to compare with.")
                      : Tr::tr("The examiner has not said who these writers are, or how they were chosen."));
}

} // namespace

void compose_material(Composer& out, const Report& report) {
    out.section(Tr::tr("The material"));
    compose_questioned(out, report);
    compose_joined(out, report);
    compose_known(out, report);
    compose_reference(out, report);
    out.sentences({std::ranges::any_of(report.exclusions, &ExclusionCount::passages)
                       ? Tr::tr("Some passages, such as quoted replies and signatures, were left out of the analysis. "
                                "The appendix “Exclusions and screening” counts them.")
                       : QString(),
                   Tr::tr("The appendix “Exhibits” identifies the files from which the texts were taken.")});
}

} // namespace ductus
