#pragma once

#include "core/ingest/ingest.h"

namespace ductus {

/// One file, or one member of an archive, as a reader sees it.
class Source {
public:
    virtual ~Source() = default;

    /// Its path from the imported folder or archive, with '/'.
    virtual QString name() const = 0;
    /// All its bytes; a large file is mapped, not copied. Valid while the source lives.
    virtual QByteArrayView bytes() const = 0;
    /// Lets the system drop the mapped pages that have been read; `bytes` stays valid. `add` does this now and then, so
    /// only a reader that passes over a large file without adding needs to call it.
    virtual void release_pages() {}
    /// A file on disk with these bytes, for a library that takes nothing else. Valid while the source lives.
    virtual QString local_file() = 0;
    /// The bytes as text, in the charset that the examiner chose or else the detected one. Throws an Error for binary
    /// data.
    virtual QString text() = 0;
    virtual const ImportOptions& options() const = 0;
    virtual const Progress& progress() const = 0;

    /// Call it before unpacking so many bytes. Throws an Error once the exhibit expands past its limit.
    virtual void count_unpacked(qint64 /*bytes*/) {}

    /// Record, for the preview and the log, a charset that `text` did not choose, and a table's columns.
    virtual void note_charset(const QString& /*charset*/) {}
    virtual void note_columns(const QStringList& /*columns*/) {}

    /// Hands over one document. With no `id`, one is made from the name. Default exclusions are added to those it has.
    /// A document with a `sender` takes no author from a folder's name.
    virtual void add(Document document) = 0;
    /// The same, but the document keeps its role even if that is Unassigned.
    virtual void add_with_stated_role(Document document) { add(std::move(document)); }
    /// Reports one part ("message 17", "line 4") that could not be read, while the rest goes in.
    virtual void skip(const QString& part, const QString& cause) = 0;
};

/// One format. `read` throws an Error that names the cause if the file as a whole is bad; nothing of it is then kept.
struct Reader {
    const char* format;
    /// Judges by the name and the first bytes (up to 4 KiB).
    bool (*recognises)(const QString& name, QByteArrayView head);
    void (*read)(Source& source);
};

/// The first registered reader that recognises the file. Plain text takes whatever no other does.
const Reader& reader_for(const QString& name, QByteArrayView bytes);

/// Whether `name` ends with one of `suffixes` (".txt"), in any letter case.
bool has_suffix(const QString& name, std::initializer_list<const char*> suffixes);

} // namespace ductus
