#pragma once

#include <QRectF>
#include <QString>

#include <vector>

namespace ductus {

/// One printed line, in points from the page's top left corner.
struct PrintedLine {
    QString text;
    QRectF box;
    double first_word_width = 0;
};

struct PrintedPage {
    double height = 0;
    /// In reading order.
    std::vector<PrintedLine> lines;
    /// Watermarks, stamps and other text that does not run with the lines.
    QString overprint;
};

/// The running text: page numbers and repeated headers and footers left out, and paragraphs and words joined again.
QString running_text(std::vector<PrintedPage> pages);

} // namespace ductus
