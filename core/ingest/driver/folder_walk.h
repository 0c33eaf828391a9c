#pragma once

#include "core/ingest/driver/disk_file.h"
#include "core/ingest/driver/file_sink.h"

namespace ductus {

/// Why a file or folder is not read, going by its name alone.
struct UnreadName {
    /// The path up to the part that decides.
    QString path;
    QString cause;
    /// It may hold somebody's writing, so it is skipped and not just passed over.
    bool is_loss = false;
};

/// `name` is a path from the imported folder or archive. Nothing if it is to be read.
std::optional<UnreadName> unread_name(const QString& name);

/// Sorts paths as people do: "letter2" before "letter10". The order is the same in every locale.
bool naturally_before(const QString& left, const QString& right);

struct ListedFile {
    /// From the folder.
    QString name;
    QByteArray disk_path;
    FileStatus status;
};

/// All below `folder` that is no folder, in natural order. Each real folder is entered once. The sink hears of whatever
/// is not listed.
std::vector<ListedFile> list_folder(const QString& folder, FileSink& sink, const Progress& progress);

} // namespace ductus
