#include "ui/pdf/set_text.h"

#include <QGlyphRun>
#include <QPainter>

namespace ductus {
namespace {

void draw_wash(QPainter& painter, const SetText::Wash& wash, const QRectF& area, double baseline, const QColor& ink) {
    using Rule = SetText::Wash::Rule;
    painter.fillRect(area, wash.colour);
    if (wash.rule == Rule::None)
        return;
    const double y = wash.rule == Rule::Through ? baseline - 0.2 * area.height() : area.bottom() - wash.thickness / 2;
    painter.setPen(
        QPen(ink, wash.thickness, wash.rule == Rule::DottedBelow ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QPointF(area.left() + 2, y), QPointF(area.right() - 2, y));
}

} // namespace

SetText::SetText(QString text, const TypeStyle& style, double x, double width, const Setting& setting,
                 const QList<QTextLayout::FormatRange>& formats)
    : colour_(style.colour), x_(x), pitch_(style.font.pixelSize() * setting.leading) {
    QTextOption option(setting.side | Qt::AlignAbsolute);
    option.setTextDirection(setting.direction);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    option.setTabStopDistance(2 * style.font.pixelSize());

    layout_ = std::make_shared<QTextLayout>(text.replace('\n', QChar::LineSeparator), style.font);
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
    // Fallback fonts differ in ascent, so lines hang from a common baseline and not from their tops.
    const double baseline = y + pitch / 2 + 0.36 * layout_->font().pixelSize();
    for (const Wash& wash : washes_) {
        const int start = std::max(wash.start, line.textStart());
        const int end = std::min(wash.start + wash.length, line.textStart() + line.textLength());
        if (start >= end)
            continue;
        for (const QGlyphRun& run : line.glyphRuns(start, end - start)) {
            const QRectF across = run.boundingRect();
            draw_wash(painter, wash, {x_ + across.left() - 4, y + 0.06 * pitch, across.width() + 8, 0.88 * pitch},
                      baseline, colour_);
        }
    }
    painter.setPen(colour_);
    line.draw(&painter, {x_, baseline - line.ascent()});
}

} // namespace ductus
