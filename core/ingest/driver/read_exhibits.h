#pragma once

#include "core/ingest/driver/file_source.h"

#include <span>

namespace ductus {

/// A file on disk that is to become an exhibit.
struct PlannedFile {
    ImportedFile file;
    QByteArray disk_path;
    /// When it was listed.
    FileStatus status;
};

/// Reads the file into `output`, where its last documents wait to be flushed.
void read_exhibit_bytes(const ImportedFile& file, FileBytes& bytes, const ImportOptions& options, ExhibitOutput& output,
                        const Progress& progress);

/// Hands the files to the sink in their order, on the calling thread. Small ones are read ahead on all cores.
void read_exhibits(std::span<const PlannedFile> files, const ImportOptions& options, FileSink& sink,
                   const Progress& progress);

} // namespace ductus
