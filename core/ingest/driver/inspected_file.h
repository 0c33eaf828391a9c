#pragma once

#include "core/ingest/driver/file_bytes.h"
#include "core/ingest/import_limits.h"
#include "core/ingest/reader.h"

namespace ductus {

/// Lets the code that opens formats look into a file, within the limits of an import, without taking documents from it.
class InspectedFile : public Source {
public:
    InspectedFile(QString name, FileBytes& bytes, const Progress& progress)
        : name_(std::move(name)), bytes_(bytes), progress_(progress),
          may_unpack_(import_limits::unpacked_base + import_limits::unpacked_ratio * bytes.view().size()) {}
    /// What is unpacked from `outer` shares its limit.
    InspectedFile(QString name, FileBytes& bytes, Source& outer)
        : name_(std::move(name)), bytes_(bytes), progress_(outer.progress().silent()), outer_(&outer) {}

    QString name() const override { return name_; }
    QByteArrayView bytes() const override { return bytes_.view(); }
    void release_pages() override { bytes_.release_pages(); }
    QString local_file() override { return bytes_.local_file(); }
    QString text() override { return QString::fromUtf8(bytes()); }
    const ImportOptions& options() const override { return options_; }
    const Progress& progress() const override { return progress_; }
    void add(Document /*document*/) override {}
    void skip(const QString& /*part*/, const QString& /*cause*/) override {}

    void count_unpacked(qint64 bytes) override {
        if (outer_)
            return outer_->count_unpacked(bytes);
        if (bytes > may_unpack_)
            throw Error(Tr::tr("It unpacks to more than the limit of %1 MiB plus %2 times the imported file's size.")
                            .arg(import_limits::unpacked_base / import_limits::mebibyte)
                            .arg(import_limits::unpacked_ratio));
        may_unpack_ -= bytes;
    }

private:
    QString name_;
    FileBytes& bytes_;
    Progress progress_;
    ImportOptions options_;
    Source* outer_ = nullptr;
    qint64 may_unpack_ = 0;
};

} // namespace ductus
