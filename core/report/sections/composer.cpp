#include "core/report/sections/composer.h"

#include "core/presentation/tables/cells.h"
#include "core/presentation/tables/concordance_tables.h"

namespace ductus {
namespace {

/// A to Z, and then AA.
QString appendix_letter(int place) {
    QString letters;
    for (; place > 0; place = (place - 1) / 26)
        letters.prepend(QChar(u'A' + (place - 1) % 26));
    return letters;
}

} // namespace

QString list_comma() {
    return Tr::tr("%1, %2").arg("", "");
}

QString comma_list(const QStringList& items) {
    return items.join(list_comma());
}

QString and_list(const QStringList& items) {
    return items.size() > 1 ? Tr::tr("%1 and %2").arg(comma_list(items.first(items.size() - 1)), items.back())
                            : items.value(0);
}

void Composer::set_part(ReportPart part) {
    part_ = part;
}

void Composer::section(const QString& title, bool starts_page) {
    const bool is_appendix = part_ == ReportPart::Appendix;
    number_ = is_appendix ? appendix_letter(++appendices_) : QString::number(++sections_);
    paragraphs_ = 0;
    const block::Heading heading{title, block::Heading::Level::Section,
                                 starts_page || (is_appendix && appendices_ == 1), number_, is_appendix};
    heading_ = section_ = heading_text(heading);
    add(heading);
}

void Composer::subsection(const QString& title) {
    heading_ = Tr::tr("%1: %2").arg(section_, title);
    add(block::Heading{title});
}

void Composer::paragraph(const QString& text, Kind kind) {
    if (text.isEmpty())
        return;
    const bool is_numbered = kind != Kind::Note && !number_.isEmpty();
    add(block::Paragraph{text, kind, is_numbered ? number_ + u'.' + QString::number(++paragraphs_) : QString()});
}

void Composer::sentences(QStringList texts, Kind kind) {
    texts.removeAll(QString());
    paragraph(texts.join(u' '), kind);
}

void Composer::quotation(const QString& text, const QString& missing) {
    const QString words = text.trimmed();
    paragraph(words.isEmpty() ? missing : words, words.isEmpty() ? Kind::Body : Kind::Quoted);
}

void Composer::print_table(const DataTable& table, std::size_t limit, const QString& rest) {
    const std::size_t printed = std::min(table.rows.size(), limit);
    if (printed > 0)
        add(as_shown({table.headers,
                      {table.rows.begin(), table.rows.begin() + qint64(printed)},
                      table.hash_column,
                      table.unshown_column}));
    if (printed < table.rows.size())
        paragraph((rest.isEmpty() ? Tr::tr("Further rows: %1.") : rest)
                          .arg(count_cell(qint64(table.rows.size() - printed)).text) +
                      u' ' + Tr::tr("The case file holds them all, and they can be supplied as a table."),
                  Kind::Note);
}

void Composer::table(const QString& name, DataTable table, std::size_t limit, const QString& rest) {
    print_table(table, limit, rest);
    export_table(name, std::move(table));
}

void Composer::captioned_table(const QString& name, const CaptionedTable& captioned, std::size_t limit) {
    if (captioned.table.rows.empty())
        return;
    subsection(captioned.title);
    table(name, captioned.table, limit);
    paragraph(captioned.caption, Kind::Note);
}

void Composer::figures(std::vector<Figure> figures) {
    for (Figure& figure : figures)
        export_table(figure.name, std::exchange(figure.table, {}), figure.title);
    if (!figures.empty())
        add(block::Figures{std::move(figures)});
}

void Composer::lines(const std::vector<ConcordanceLine>& lines) {
    export_table("concordance", lines_table(lines));
    add(block::Lines{lines});
}

void Composer::export_table(const QString& name, DataTable table, const QString& title) {
    const int use = ++names_used_[name];
    const QString within = section_.isEmpty() ? title : Tr::tr("%1: %2").arg(section_, title);
    tables_.push_back(
        {use == 1 ? name : name + u'-' + QString::number(use), title.isEmpty() ? heading_ : within, std::move(table)});
}

} // namespace ductus
