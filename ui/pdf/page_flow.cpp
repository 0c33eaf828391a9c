#include "ui/pdf/page_flow.h"

#include "core/base/tr.h"
#include "ui/plots/tones.h"
#include "ui/widgets/theme.h"

#include <QGlyphRun>
#include <QPainter>
#include <QPdfWriter>

namespace ductus {

SetText::SetText(QString text, const TypeStyle& style, double x, double width, Setting setting,
                 const QList<QTextLayout::FormatRange>& formats)
    : colour_(style.colour), x_(x), pitch_(style.font.pixelSize() * (setting == Setting::AsWritten ? 1.6 : 1.42)) {
    const bool from_right = setting == Setting::AsWritten && text.isRightToLeft();
    QTextOption option((from_right || setting == Setting::Number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignAbsolute);
    option.setTextDirection(from_right ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    option.setTabStopDistance(2 * style.font.pixelSize());

    layout_ = std::make_unique<QTextLayout>(text.replace('\n', QChar::LineSeparator), style.font);
    layout_->setCacheEnabled(true);
    layout_->setTextOption(option);
    layout_->setFormats(formats);
    layout_->beginLayout();
    for (QTextLine line = layout_->createLine(); line.isValid(); line = layout_->createLine())
        line.setLineWidth(width);
    layout_->endLayout();
}

void SetText::draw_line(QPainter& painter, int index, double y, double pitch) const {
    const QTextLine line = layout_->lineAt(index);
    const double size = layout_->font().pixelSize();
    for (const Wash& wash : washes_) {
        const int start = std::max(wash.start, line.textStart());
        const int end = std::min(wash.start + wash.length, line.textStart() + line.textLength());
        if (start >= end)
            continue;
        for (const QGlyphRun& run : line.glyphRuns(start, end - start)) {
            const QRectF across = run.boundingRect();
            painter.fillRect(QRectF(x_ + across.left() - 4, y + 0.06 * pitch, across.width() + 8, 0.88 * pitch),
                             wash.colour);
        }
    }
    // Fallback fonts differ in ascent, so lines hang from a common baseline and not from their tops.
    const double baseline = y + pitch / 2 + 0.36 * size;
    painter.setPen(colour_);
    line.draw(&painter, {x_, baseline - line.ascent()});
}

PageFlow::PageFlow(const Output* output, const Progress& progress) : output_(output), progress_(progress) {
    draw_footer();
}

void PageFlow::new_page() {
    ++page_;
    y_ = paper::top;
    progress_.report(output_ ? double(page_ - 1) / output_->pages : 0);
    if (output_)
        output_->writer.newPage();
    draw_footer();
}

bool PageFlow::reserve(double height) {
    if (y_ + height <= paper::bottom || y_ == paper::top)
        return false;
    new_page();
    return true;
}

void PageFlow::skip(double height) {
    if (y_ > paper::top)
        y_ += height;
}

void PageFlow::place(std::span<const SetText> texts, const Backdrop& backdrop) {
    constexpr int unbroken_lines = 8;
    int lines = 0;
    double pitch = 1;
    for (const SetText& text : texts) {
        lines = std::max(lines, text.lines());
        pitch = std::max(pitch, text.pitch());
    }
    reserve((lines <= unbroken_lines ? lines : 2) * pitch + 2 * backdrop.padding);
    for (int first = 0; first < lines;) {
        if (first > 0)
            new_page();
        const int fitting = std::clamp(int((paper::bottom + 1 - y_ - 2 * backdrop.padding) / pitch), 1, lines - first);
        const double height = fitting * pitch + 2 * backdrop.padding;
        if (output_) {
            draw_backdrop(backdrop, height);
            for (const SetText& text : texts)
                for (int line = first; line < std::min(first + fitting, text.lines()); ++line)
                    text.draw_line(output_->painter, line, y_ + backdrop.padding + (line - first) * pitch, pitch);
        }
        y_ += height;
        first += fitting;
    }
}

void PageFlow::draw_backdrop(const Backdrop& backdrop, double height) const {
    const auto fill = [this](const QRectF& area, const QColor& colour) {
        if (colour.isValid())
            output_->painter.fillRect(area, colour);
    };
    fill({paper::left, y_, paper::width, height}, backdrop.fill);
    fill({paper::left, y_, 28, height}, backdrop.left_edge);
    fill({paper::left, y_ + height - 5, paper::width, 5}, backdrop.rule_below);
}

void PageFlow::draw_footer() const {
    if (!output_)
        return;
    const TypeStyle style{print_font(78), colours::muted};
    const double y = paper::bottom + 190;
    const double room = 0.75 * paper::width;
    const QString footer = QFontMetricsF(style.font).elidedText(output_->footer.simplified(), Qt::ElideRight, room);
    const SetText reference(footer, style, paper::left, paper::width);
    const SetText number(Tr::tr("Page %1 of %2").arg(page_).arg(output_->pages), style, paper::left, paper::width,
                         SetText::Setting::Number);
    output_->painter.fillRect(QRectF(paper::left, y - 40, paper::width, 5), colours::line);
    for (const SetText* text : {&reference, &number})
        text->draw_line(output_->painter, 0, y, text->pitch());
}

} // namespace ductus
