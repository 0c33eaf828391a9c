#pragma once

#include <QProcess>

namespace ductus::testing {

/// The output of one of Poppler's tools, which read a PDF independently of the code that wrote it.
inline QString poppler(const QString& tool, const QStringList& arguments) {
    QProcess process;
    process.start(tool, arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// A PDF's words in the order in which they were drawn, with each run of white space as one space.
inline QString pdf_text(const QString& path) {
    return poppler("pdftotext", {"-raw", path, "-"}).simplified();
}

/// For text that may have been wrapped anywhere.
inline QString without_spaces(const QString& text) {
    return text.simplified().remove(' ');
}

} // namespace ductus::testing
