#pragma once

#include <QProxyStyle>

namespace ductus {

/// Fusion, with what a style sheet cannot mend: sort arrows that keep clear of their headings, and controls whose
/// outlines show on a dark ground.
class ControlStyle : public QProxyStyle {
public:
    ControlStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

} // namespace ductus
