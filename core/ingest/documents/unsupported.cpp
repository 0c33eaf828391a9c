#include "core/ingest/documents/readers.h"

namespace ductus {
namespace {

/// Empty for a file that may be text.
QString unsupported_cause(const QString& name) {
    if (has_suffix(name, {".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".bmp", ".webp", ".heic", ".svg"}))
        return Tr::tr("It is a picture. Have its text recognised (import-scan), or type it and import the two "
                      "together as a transcription.");
    if (has_suffix(name, {".mp3", ".m4a", ".ogg", ".opus", ".wav", ".mp4", ".mov", ".avi", ".mkv"}))
        return Tr::tr("It is a recording, and holds no text.");
    if (has_suffix(name, {".doc", ".wpd", ".pages", ".pptx", ".odp", ".epub"}))
        return Tr::tr("Ductus does not read this format. Save it as DOCX, ODT, RTF or PDF.");
    if (has_suffix(name, {".xls", ".ods", ".numbers"}))
        return Tr::tr("Ductus does not read this format. Save it as XLSX or CSV.");
    if (has_suffix(name, {".7z", ".rar", ".tar", ".bz2", ".xz"}))
        return Tr::tr("Ductus does not read this kind of archive. Unpack it first.");
    if (has_suffix(name, {".xml", ".js", ".css", ".vcf", ".ics"}))
        return Tr::tr("It is markup or data of a kind that Ductus does not read, and would be mistaken for prose.");
    return {};
}

} // namespace

const Reader unsupported_reader{"unsupported",
                                [](const QString& name, QByteArrayView) { return !unsupported_cause(name).isEmpty(); },
                                [](Source& source) { throw Error(unsupported_cause(source.name())); }};

} // namespace ductus
