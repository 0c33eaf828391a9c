#pragma once

#include "core/ingest/reader.h"

namespace ductus {

/// Tesseract's names for English, German and Persian.
QStringList scan_languages();

struct Recognition {
    /// Its text is empty if no page has any.
    Document draft;
    /// Those in which some page was read.
    QStringList languages;
    /// Counted from 1.
    std::vector<int> pages_without_text;
};

/// Reads each page in each of `languages`, and keeps the reading of which Tesseract is surest.
Recognition recognise_scan(Source& source, const QStringList& languages);

} // namespace ductus
