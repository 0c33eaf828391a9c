#pragma once

#include "core/base/document.h"
#include "core/base/progress.h"

#include <QByteArrayView>

namespace ductus {

struct DocText {
    /// The accepted text and the text boxes, with the notes after them as an exclusion.
    Document document;
    int embedded_objects = 0;
};

/// The name of the stream that describes `main`, the WordDocument stream of a Word 97-2003 file. Throws an Error for a
/// file that is encrypted or older.
QString doc_table_name(QByteArrayView main);

/// Reads those two streams, as [MS-DOC] describes them. Throws an Error if they are damaged.
DocText doc_text(QByteArrayView main, QByteArrayView table, const Progress& progress = {});

} // namespace ductus
