#include "ui/widgets/control_style.h"

#include "ui/widgets/colours.h"

#include <QPainter>
#include <QStyleOption>

namespace ductus {
namespace {

void draw_sort_arrow(QPainter& painter, const QStyleOptionHeader& header) {
    const QRectF place = header.rect;
    // Qt's "down" is an ascending order, which the arrow shows by widening downward.
    const bool ascends = header.sortIndicator == QStyleOptionHeader::SortDown;
    const double base = ascends ? place.bottom() : place.top();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::accent);
    painter.drawPolygon(QPolygonF(
        {{place.left(), base}, {place.right(), base}, {place.center().x(), ascends ? place.top() : place.bottom()}}));
}

} // namespace

QRect ControlStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    if (element == SE_HeaderArrow)
        return {option->rect.center().x() - 4, option->rect.top() + 1, 9, 5};
    return QProxyStyle::subElementRect(element, option, widget);
}

void ControlStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const {
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    const bool is_arrow = header && element == PE_IndicatorHeaderArrow;
    const bool is_tick = element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton;
    if (!is_arrow)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (!is_arrow && !(is_tick && current_look().dark))
        return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (is_arrow) {
        draw_sort_arrow(*painter, *header);
    } else {
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const double radius = element == PE_IndicatorRadioButton ? box.width() / 2 : 1;
        painter->setPen(option->state & State_HasFocus  ? colours::accent
                        : option->state & State_Enabled ? colours::faint
                                                        : colours::line);
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(box, radius, radius);
    }
    painter->restore();
}

} // namespace ductus
