#pragma once

#include "core/ingest/corpora/placement.h"

#include <map>

namespace ductus {

/// What JGAAP's list of documents says: rows of author, path and perhaps title, where no author means questioned.
struct JgaapCorpus {
    /// Of the list itself. It is not metadata if the file is no such list.
    Placement list;
    std::vector<std::pair<QString, Placement>> files;
};

/// `locate` finds a file by its path from the list's folder, and returns an empty string if there is none.
JgaapCorpus read_jgaap(const QByteArray& csv, const std::function<QString(const QString&)>& locate);

/// Places the files that a list in this folder or archive names. It can name none outside.
void place_jgaap(const Listing& listing, std::map<QString, Placement>& stated);

} // namespace ductus
