#pragma once

#include "core/ingest/reader.h"

#include <functional>
#include <memory>

struct zip;

namespace ductus {

/// A ZIP file, read in place. Each function throws an Error if it is damaged, encrypted or past a limit.
class ZipFile {
public:
    struct Member {
        QString name;
        qint64 size = 0;
        qint64 index = 0;
        bool is_link = false;
    };

    explicit ZipFile(Source& source);

    /// Its files, without the folders. Each has a name.
    std::vector<Member> members() const;
    /// Passes on the member's bytes piece by piece, and never more than its stated size.
    void unpack(const Member& member, const std::function<void(QByteArrayView)>& take) const;
    /// One part of an office file, counted towards the limit on unpacking. Empty if there is none of that name.
    QByteArray part(const QString& name) const;

private:
    Member member(qint64 index) const;

    Source& source_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
};

} // namespace ductus
