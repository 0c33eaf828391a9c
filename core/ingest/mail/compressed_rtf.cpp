// libpff unpacks this only inside a PST, and libytnef reads past the end of a body that is stored uncompressed.

#include "core/ingest/mail/compressed_rtf.h"

#include "core/base/error.h"
#include "core/ingest/import_limits.h"

#include <QtEndian>

#include <zlib.h>

namespace ductus {
namespace {

/// What the dictionary holds at the start (MS-OXRTFCP 2.1.2.1).
constexpr std::string_view rtf_dictionary_start =
    R"({\rtf1\ansi\mac\deff0\deftab720{\fonttbl;}{\f0\fnil \froman \fswiss \fmodern \fscript \fdecor MS Sans Serif)"
    R"(SymbolArialTimes New RomanCourier{\colortbl\red0\green0\blue0)"
    "\r\n"
    R"(\par \pard\plain\f0\fs20\b\i\u\tab\tx)";
static_assert(rtf_dictionary_start.size() == 207);

Error damaged_rtf_body() {
    return Error(Tr::tr("Its compressed text is damaged."));
}

} // namespace

QByteArray uncompressed_rtf(QByteArrayView packed) {
    constexpr qsizetype header = 16;
    if (packed.size() < header)
        throw damaged_rtf_body();
    const auto field = [&](int index) { return qsizetype(qFromLittleEndian<quint32>(packed.data() + 4 * index)); };
    if (packed.sliced(8).startsWith("MELA"))
        return packed.sliced(header).toByteArray();
    const qsizetype end = field(0) + 4;
    if (!packed.sliced(8).startsWith("LZFu") || end < header || end > packed.size())
        throw damaged_rtf_body();
    const auto* const bytes = reinterpret_cast<const uchar*>(packed.data());
    // The usual CRC-32, but neither begun nor ended with an inversion.
    if (qsizetype(crc32(0xFFFFFFFF, bytes + header, end - header) ^ 0xFFFFFFFF) != field(3))
        throw damaged_rtf_body();

    std::array<char, 4096> ring{};
    std::ranges::copy(rtf_dictionary_start, ring.begin());
    std::size_t write = rtf_dictionary_start.size();
    QByteArray rtf;
    const auto put = [&](char byte) {
        rtf += byte;
        ring[write] = byte;
        write = (write + 1) % ring.size();
    };
    for (qsizetype at = header; at < end;) {
        import_limits::check_whole_file(rtf.size());
        const int flags = bytes[at++];
        for (int bit = 0; bit < 8 && at < end; ++bit) {
            if ((flags >> bit & 1) == 0) {
                put(packed[at++]);
                continue;
            }
            if (at + 2 > end)
                throw damaged_rtf_body();
            const std::size_t reference = qFromBigEndian<quint16>(bytes + at);
            at += 2;
            if (reference >> 4 == write)
                return rtf;
            for (std::size_t i = 0; i < (reference & 15) + 2; ++i)
                put(ring[((reference >> 4) + i) % ring.size()]);
        }
    }
    return rtf;
}

} // namespace ductus
