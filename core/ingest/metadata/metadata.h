#pragma once

#include "core/ingest/reader.h"

namespace ductus {

struct MetadataField {
    QString name;
    QString value;

    bool operator==(const MetadataField&) const = default;
};

/// What one file, or one message in it, says about itself. All of it is a claim.
struct MetadataRecord {
    /// The file, with the member and message where there is one.
    QString place;
    /// In the file's order. A name may recur.
    std::vector<MetadataField> fields;
};

struct Metadata {
    std::vector<MetadataRecord> records;
    /// The parts that are damaged.
    std::vector<Skipped> skipped;
};

/// Of a file and, if it is an archive, of the files in it. With a `message_id`, only of the messages that have it.
Metadata read_metadata(Source& source, const QString& message_id = {});

} // namespace ductus
