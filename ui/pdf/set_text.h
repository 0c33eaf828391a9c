#pragma once

#include <QColor>
#include <QFont>
#include <QTextLayout>

#include <memory>

class QPainter;

namespace ductus {

struct TypeStyle {
    QFont font;
    QColor colour;
};

/// Plain text, broken into lines of one width. Copies share their lines.
class SetText {
public:
    struct Setting {
        Qt::Alignment side = Qt::AlignLeft;
        Qt::LayoutDirection direction = Qt::LeftToRight;
        /// Of the type's size.
        double leading = 1.42;
    };
    /// Colours the background of some characters. Unlike a format, it leaves Arabic script joined.
    struct Wash {
        /// Tells washes apart without colour.
        enum class Rule { None, Below, DottedBelow, Through };
        int start = 0;
        int length = 0;
        QColor colour;
        Rule rule = Rule::None;
        double thickness = 3;
    };

    SetText(QString text, const TypeStyle& style, double x, double width, const Setting& setting,
            const QList<QTextLayout::FormatRange>& formats = {});

    void wash(const Wash& wash) { washes_.push_back(wash); }
    int lines() const { return layout_->lineCount(); }
    double pitch() const { return pitch_; }
    double height() const { return lines() * pitch_; }
    /// Draws one line in the strip that starts at `y` and is `pitch` high.
    void draw_line(QPainter& painter, int index, double y, double pitch) const;

private:
    std::shared_ptr<QTextLayout> layout_;
    QColor colour_;
    double x_;
    double pitch_;
    std::vector<Wash> washes_;
};

} // namespace ductus
