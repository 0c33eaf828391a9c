#include "core/presentation/tables/concordance_tables.h"

#include "core/presentation/tables/cells.h"
#include "core/presentation/wording/direction.h"

namespace ductus {
namespace {

QString sentence_on_rarity(const Rarity& rarity) {
    if (!rarity.with_opportunity)
        return Tr::tr("Reference writers who have it: none of %L1, in %L2 words.")
            .arg(rarity.writers)
            .arg(rarity.words);
    if (*rarity.with_opportunity == 0)
        return Tr::tr("No reference writer has it, but none wrote enough for that to show.");
    const QString count = Tr::tr("Reference writers who have it: %L1 of the %L2 who had the opportunity.")
                              .arg(rarity.sharing)
                              .arg(*rarity.with_opportunity);
    const int untested = rarity.writers - *rarity.with_opportunity;
    return untested == 0 ? count : count + u' ' + Tr::tr("Others who wrote too little to tell: %L1.").arg(untested);
}

} // namespace

DataCell out_of_cell(qint64 count, qint64 total) {
    return {Tr::tr("%L1 of %L2").arg(count).arg(total), total > 0 ? double(count) / double(total) : 0, false};
}

DataCell rate_cell(qint64 count, qint64 words) {
    return rate_cell(per_thousand(count, words));
}

DataCell rate_cell(double rate) {
    // A rare habit must not read as an absent one.
    return decimal_cell(rate, rate > 0 && rate < 0.005 ? 4 : 2);
}

QString rarity_text(const Rarity& rarity) {
    const int tested = rarity.with_opportunity.value_or(rarity.writers);
    if (tested == 0)
        return Tr::tr("all %L1 untested").arg(rarity.writers);
    const QString count = out_of_cell(rarity.sharing, tested).text;
    return tested == rarity.writers ? count : Tr::tr("%1; %L2 untested").arg(count).arg(rarity.writers - tested);
}

QString rarity_sentences(const Concordance& found, const QStringList& labels) {
    if (!found.rarity)
        return {};
    QString sentence = sentence_on_rarity(*found.rarity);
    // A pattern of the program's own would mean nothing to a reader.
    if (found.rarity->sharing == 0 || found.rarity_by_form.empty() ||
        (labels.isEmpty() && found.search.kind == SearchKind::Pattern))
        return sentence;
    QStringList counts;
    for (qsizetype form = 0; form < std::ssize(found.rarity_by_form); ++form)
        counts << quoted_form(labels.value(form, found.search.forms[form])) + u' ' +
                      QLocale().toString(found.rarity_by_form[form].sharing);
    return Tr::tr("Of the %L1 reference writers, %L2 have any of these forms. Writers with each: %3.")
        .arg(found.rarity->writers)
        .arg(found.rarity->sharing)
        .arg(counts.join(", "));
}

QString quoted_form(const QString& form) {
    // A form that runs the other way than its sentence would draw the counts beside it into its own order.
    const bool is_isolated = form.isRightToLeft() || QLocale().textDirection() == Qt::RightToLeft;
    return Tr::tr("“%1”").arg(is_isolated ? directed(form, form.isRightToLeft()) : form);
}

QString choices_text(const QStringList& forms, std::span<const qint64> hits, std::span<const int> doubtful) {
    std::vector<int> order(hits.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int form) { return hits[form]; });
    QStringList counts;
    for (const int form : order)
        if (hits[form] > 0)
            counts << quoted_form(forms.value(form)) +
                          QLatin1String(std::ranges::count(doubtful, form) > 0 ? " (?) " : " ") +
                          (counts.isEmpty() ? out_of_cell(hits[form], std::reduce(hits.begin(), hits.end())).text
                                            : QLocale().toString(hits[form]));
    return counts.join(", ");
}

QString strike_label(const ConcordanceLine& line) {
    if (!line.struck)
        return {};
    return line.note.isEmpty() ? Tr::tr("struck") : Tr::tr("struck: %1").arg(line.note);
}

QString strikes_notice(const Concordance& found) {
    return found.struck_lines.empty()
               ? QString()
               : Tr::tr("Struck by the examiner, and not counted: %L1.").arg(found.struck_lines.size());
}

QString concordance_summary(const Concordance& found) {
    Tally all;
    for (const Tally& tally : found.tallies) {
        all.documents += tally.documents;
        all.documents_with_hits += tally.documents_with_hits;
        all.words += tally.words;
    }
    QString counts = Tr::tr("Hits: %L1, in %L2 of %L3 documents. Words searched: %L4.")
                         .arg(found.hits())
                         .arg(all.documents_with_hits)
                         .arg(all.documents)
                         .arg(all.words);
    if (!found.struck_lines.empty())
        counts += u' ' + strikes_notice(found);
    if (found.rarity)
        counts += u' ' + rarity_sentences(found);
    if (std::ssize(found.lines) == found.hits())
        return counts;
    return counts + u' ' + Tr::tr("Lines shown: %L1, spread evenly over each source.").arg(found.lines.size());
}

DataTable tallies_table(const Concordance& found) {
    DataTable table{{Tr::tr("Source"), Tr::tr("Hits"), Tr::tr("Per 1,000"), Tr::tr("Documents")}};
    table.rows.reserve(found.tallies.size());
    for (const Tally& tally : found.tallies)
        table.rows.push_back({tally.name, count_cell(tally.hits), rate_cell(tally.hits, tally.words),
                              out_of_cell(tally.documents_with_hits, tally.documents)});
    if (!found.struck_lines.empty()) {
        table.headers << Tr::tr("Struck");
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            table.rows[row].push_back(count_cell(found.tallies[row].struck));
    }
    return table;
}

DataTable lines_table(std::span<const ConcordanceLine> lines, const LineSorting& sorting) {
    DataTable table{{Tr::tr("Source"), Tr::tr("Document"), Tr::tr("Before"), Tr::tr("Hit"), Tr::tr("After")}};
    const bool has_strikes = std::ranges::any_of(lines, &ConcordanceLine::struck);
    if (has_strikes)
        table.headers << Tr::tr("Struck");
    table.rows.reserve(lines.size());
    for (const int index : ordered_lines(lines, sorting)) {
        const ConcordanceLine& line = lines[index];
        table.rows.push_back({line.source, line.document, line.before, line.match, line.after});
        if (has_strikes)
            table.rows.back().emplace_back(strike_label(line));
    }
    return table;
}

QString line_in_brackets(const ConcordanceLine& line) {
    const QString text = line.before + u'[' + line.match + u']' + line.after;
    return line.right_to_left ? directed(text, true) : text;
}

} // namespace ductus
