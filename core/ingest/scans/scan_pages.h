#pragma once

#include "core/ingest/reader.h"

#include <memory>

namespace poppler {
class document;
}

namespace ductus {

/// The pages of a PNG, JPEG, TIFF or PDF file, as pictures. Each function throws an Error if the file is none of these,
/// or is damaged.
class ScanPages {
public:
    /// `source` must outlive this.
    explicit ScanPages(Source& source);
    ~ScanPages();

    int count() const { return count_; }
    /// Counted from 0. A binary PPM file: on white, turned as the camera noted, and of a size fit for recognition.
    QByteArray picture(int page) const;

private:
    QByteArrayView bytes_;
    std::unique_ptr<poppler::document> pdf_;
    int count_ = 0;
};

} // namespace ductus
