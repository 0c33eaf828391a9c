#include "ui/pdf/table_layout.h"

#include "ui/plots/tones.h"
#include "ui/widgets/theme.h"

#include <numeric>

namespace ductus {
namespace {

constexpr double column_gap = 110;

struct PdfColumn {
    TypeStyle style{print_font(84), colours::ink};
    bool numeric = false;
    bool fixed = false;
    double width = 0;
};

TypeStyle table_header_style() {
    return {print_font(78, true), colours::muted};
}

PdfColumn measure_column(const DataTable& table, int index) {
    constexpr std::size_t measured_rows = 500;
    PdfColumn column;
    column.numeric = !table.rows.empty() && table.rows.front()[index].number;
    column.fixed = column.numeric || index == table.hash_column;
    if (index == table.hash_column) {
        column.style.font.setFamilies({"Noto Sans Mono", "DejaVu Sans Mono", "monospace"});
        column.style.font.setPixelSize(66);
    }
    // Headers may wrap between their words.
    const QFontMetricsF header_metrics(table_header_style().font);
    for (const QString& word : table.headers[index].split(' '))
        column.width = std::max(column.width, header_metrics.horizontalAdvance(word));
    const QFontMetricsF metrics(column.style.font);
    for (const auto& row : std::span(table.rows).first(std::min(table.rows.size(), measured_rows)))
        column.width = std::max(column.width, metrics.horizontalAdvance(row[index].text.left(200)));
    column.width += 6;
    return column;
}

/// Spare room is shared out evenly. Where there is too little, the widest text columns give way, and wrap.
std::vector<PdfColumn> fit_pdf_columns(const DataTable& table) {
    std::vector<PdfColumn> columns;
    double spare = paper::width + column_gap;
    for (int i = 0; i < table.headers.size(); ++i) {
        columns.push_back(measure_column(table, i));
        spare -= columns.back().width + column_gap;
    }
    if (spare >= 0) {
        for (PdfColumn& column : columns)
            column.width += spare / double(columns.size());
        return columns;
    }
    std::vector<PdfColumn*> yielding;
    double room = spare;
    for (PdfColumn& column : columns) {
        if (!column.fixed) {
            yielding.push_back(&column);
            room += column.width;
        }
    }
    std::ranges::sort(yielding, {}, &PdfColumn::width);
    for (std::size_t i = 0; i < yielding.size(); ++i) {
        yielding[i]->width = std::min(yielding[i]->width, std::max(room / double(yielding.size() - i), 200.0));
        room -= yielding[i]->width;
    }
    return columns;
}

template <class Cells>
std::vector<SetText> set_table_row(const std::vector<PdfColumn>& columns, const Cells& cells, bool is_header) {
    std::vector<SetText> texts;
    double x = paper::left;
    for (const PdfColumn& column : columns) {
        texts.emplace_back(DataCell(cells[texts.size()]).text, is_header ? table_header_style() : column.style, x,
                           column.width, column.numeric ? SetText::Setting::Number : SetText::Setting::Prose);
        x += column.width + column_gap;
    }
    return texts;
}

} // namespace

void place_table(PageFlow& flow, const DataTable& table) {
    constexpr double padding = 24;
    const std::vector<PdfColumn> columns = fit_pdf_columns(table);
    const std::vector<SetText> headers = set_table_row(columns, table.headers, true);
    const auto height_of = [](const std::vector<SetText>& texts) {
        return std::ranges::max_element(texts, {}, &SetText::height)->height() + 2 * padding;
    };
    bool is_first = true;
    for (const auto& cells : table.rows) {
        const std::vector<SetText> row = set_table_row(columns, cells, false);
        const double opening = height_of(headers) + 170 * double(std::min<std::size_t>(table.rows.size() - 1, 3));
        if (flow.reserve(std::min(height_of(row), 2000.0) + (is_first ? opening : 0)) || is_first)
            flow.place(headers, {.padding = padding, .rule_below = colours::muted});
        flow.place(row, {.padding = padding, .rule_below = colours::line});
        is_first = false;
    }
}

} // namespace ductus
