#pragma once

#include "core/base/progress.h"

#include <QColor>
#include <QFont>
#include <QTextLayout>

#include <memory>
#include <span>

class QPainter;
class QPdfWriter;

namespace ductus {

/// A4, in tenths of a point.
namespace paper {
inline constexpr int resolution = 720;
inline constexpr double left = 570;
inline constexpr double width = 4810;
inline constexpr double top = 600;
inline constexpr double bottom = 7700;
} // namespace paper

struct TypeStyle {
    QFont font;
    QColor colour;
};

/// Plain text, broken into lines of one width.
class SetText {
public:
    enum class Setting {
        Prose,
        Number,
        /// Runs in its own direction, so that a Persian paragraph starts at the right.
        AsWritten
    };

    SetText(QString text, const TypeStyle& style, double x, double width, Setting setting = Setting::Prose,
            const QList<QTextLayout::FormatRange>& formats = {});

    /// Colours the background of these characters. Unlike a format, it leaves Arabic script joined.
    void wash(int start, int length, const QColor& colour) { washes_.push_back({start, length, colour}); }
    int lines() const { return layout_->lineCount(); }
    double pitch() const { return pitch_; }
    double height() const { return lines() * pitch_; }
    /// Draws one line in the strip that starts at `y` and is `pitch` high.
    void draw_line(QPainter& painter, int index, double y, double pitch) const;

private:
    struct Wash {
        int start = 0;
        int length = 0;
        QColor colour;
    };

    std::unique_ptr<QTextLayout> layout_;
    QColor colour_;
    double x_;
    double pitch_;
    std::vector<Wash> washes_;
};

/// What lies behind a row of texts. An invalid colour is not drawn.
struct Backdrop {
    double padding = 0;
    QColor fill;
    QColor left_edge;
    QColor rule_below;
};

/// Runs content down the pages. With no painter it only counts them, which "page x of y" needs first.
class PageFlow {
public:
    struct Output {
        QPdfWriter& writer;
        QPainter& painter;
        QString footer;
        int pages = 0;
    };

    PageFlow(const Output* output, const Progress& progress);

    /// Null while counting.
    QPainter* painter() const { return output_ ? &output_->painter : nullptr; }
    int page() const { return page_; }
    double y() const { return y_; }

    void new_page();
    /// Starts a new page unless `height` fits on this one; returns whether it did.
    bool reserve(double height);
    /// Space between blocks; none is left at the top of a page.
    void skip(double height);
    void advance(double height) { y_ += height; }
    /// Texts side by side. They go on to the next page if they must.
    void place(std::span<const SetText> texts, const Backdrop& backdrop = {});
    void place(const SetText& text, const Backdrop& backdrop = {}) { place({&text, 1}, backdrop); }

private:
    void draw_backdrop(const Backdrop& backdrop, double height) const;
    void draw_footer() const;

    const Output* output_;
    Progress progress_;
    int page_ = 1;
    double y_ = paper::top;
};

} // namespace ductus
