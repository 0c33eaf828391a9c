#pragma once

#include "core/ingest/containers/zip_file.h"

namespace ductus {

/// A DOCX or XLSX file: a ZIP file whose parts find each other through relationships (ECMA-376, part 2).
class OfficePackage {
public:
    struct Relation {
        QString id;
        /// The last word of its address, such as "worksheet".
        QString type;
        QString part;
    };

    explicit OfficePackage(Source& source);

    /// Of a part or, with an empty name, of the package.
    std::vector<Relation> relations(const QString& part) const;
    /// The document or the workbook; `usual` if the package names none.
    QString main_part(const QString& usual) const;
    /// Throws an Error if it is missing.
    QByteArray part(const QString& name) const;
    /// Empty if it is missing.
    QByteArray optional_part(const QString& name) const { return zip_.part(name); }

private:
    Source& source_;
    ZipFile zip_;
};

} // namespace ductus
