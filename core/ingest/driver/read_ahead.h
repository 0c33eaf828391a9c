#pragma once

#include "core/ingest/driver/read_exhibits.h"

#include <mutex>

namespace ductus {

/// What could be done for a small file before its turn. Whatever is missing is done then, and any fault is found then.
struct ReadAhead {
    std::unique_ptr<FileBytes> bytes;
    bool is_read = false;
    /// What its reader told the sink, in order.
    std::vector<std::function<void()>> steps;
    bool has_documents = false;
    ExhibitSource exhibit;
    /// The sender who was taken for the stated author.
    QString named_sender;
};

/// How many of the first `files` to read ahead together; 0 if the first is large.
std::size_t read_ahead_count(std::span<const PlannedFile> files);

/// Any thread may call it. Readers whose libraries serve one thread at a time take turns through `turns`.
ReadAhead read_ahead(const PlannedFile& planned, const ImportOptions& options, FileSink& sink, std::mutex& turns,
                     const Progress& progress);

} // namespace ductus
