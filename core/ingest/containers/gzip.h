#pragma once

#include "core/ingest/reader.h"

#include <functional>

namespace ductus {

inline bool is_gzip(QByteArrayView bytes) {
    return bytes.startsWith("\x1f\x8b");
}

class DamagedCompression : public Error {
public:
    using Error::Error;
};

/// Unpacks gzip or zlib data piece by piece, counting it towards the source's limit on unpacking. Gzip members that
/// follow one another are joined. Throws DamagedCompression if the data is damaged or cut short.
void gunzip(QByteArrayView packed, Source& source, const std::function<void(QByteArrayView)>& take);

} // namespace ductus
