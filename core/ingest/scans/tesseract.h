#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <vector>

namespace ductus {

// Tesseract runs as a program of its own: its library would slow every start of Ductus, and bring network code with
// it. Pictures and text pass through pipes, and never touch the disk.

struct RecognisedWord {
    QString text;
    /// From 0 to 100.
    double confidence = 0;
    /// What parts it from the word before: a space, a line end or an empty line.
    QString gap;
};

/// Such as "tesseract 5.3.0". Throws an Error that says what to install if the program or a language is missing.
QString require_tesseract(const QStringList& languages, const Progress& progress);

/// The words of a PPM picture in reading order. Any thread may call it.
std::vector<RecognisedWord> run_tesseract(const QByteArray& picture, const QString& language, const Progress& progress);

/// Reads Tesseract's TSV output.
std::vector<RecognisedWord> recognised_words(const QString& table);

} // namespace ductus
