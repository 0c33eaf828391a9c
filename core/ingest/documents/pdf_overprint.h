#pragma once

#include <QRectF>
#include <QSizeF>
#include <QString>

#include <vector>

namespace ductus {

struct PrintedWord {
    QString text;
    QRectF box;
    /// How far it is turned clockwise, to the nearest quarter: 0 to 3.
    int turns = 0;
    /// Whether the next word follows it in the same line, after a space.
    bool spaced = false;
};

/// The words of a page that has been turned so that most of them read from left to right.
struct UprightWords {
    double page_height = 0;
    std::vector<PrintedWord> body;
    /// What is printed across or beside those: watermarks and stamps.
    QString overprint;
};

UprightWords upright_words(std::vector<PrintedWord> words, QSizeF page);

} // namespace ductus
