#include "core/ingest/containers/gzip.h"

#include <zlib.h>

namespace ductus {

void gunzip(QByteArrayView packed, Source& source, const std::function<void(QByteArrayView)>& take) {
    constexpr int either_header = 32;
    z_stream stream{};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner(&stream, inflateEnd);
    std::array<char, 1 << 16> piece;
    for (;;) {
        source.progress().check();
        const auto offered = uInt(std::min<qsizetype>(packed.size(), 1 << 20));
        stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
        stream.avail_in = offered;
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_MEM_ERROR)
            throw std::bad_alloc();
        if (status != Z_OK && status != Z_STREAM_END)
            throw DamagedCompression(Tr::tr("Its compressed data is damaged or cut short."));
        packed = packed.sliced(offered - stream.avail_in);
        const auto size = qsizetype(piece.size() - stream.avail_out);
        source.count_unpacked(size);
        take(QByteArrayView(piece.data(), size));
        if (status == Z_STREAM_END && !is_gzip(packed))
            return;
        if (status == Z_STREAM_END)
            inflateReset(&stream);
    }
}

} // namespace ductus
