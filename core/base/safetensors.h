#pragma once

#include "core/base/new_file.h"
#include "core/base/progress.h"

#include <QMap>

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace ductus {

// The safetensors format: a JSON header, then little-endian, row-major arrays. Nothing in it can run.

struct StoredTensor {
    /// The format's name for the element type, such as "F32" or "U8".
    QString type;
    /// Empty for a scalar.
    std::vector<std::int64_t> shape;
    /// Not aligned.
    QByteArrayView bytes;
};

using StoredTensors = std::map<QString, StoredTensor>;

/// A safetensors file, mapped into memory. Any number of threads may read it. Every failure throws an Error that names
/// the file.
class SafetensorsFile {
public:
    /// Checks that each tensor's size fits its type and shape, and that the tensors fill the file without overlapping.
    explicit SafetensorsFile(const QString& path);

    const QMap<QString, QString>& metadata() const { return metadata_; }
    /// Their bytes are valid while this object lives.
    const StoredTensors& tensors() const { return tensors_; }
    const StoredTensor& tensor(const QString& name) const;

    /// The values of an F32, F16 or BF16 tensor, which must have this shape.
    std::vector<float> floats(const QString& name, const std::vector<std::int64_t>& shape) const;

private:
    void read_header(QByteArrayView json, QByteArrayView data);
    void require(bool sound, const QString& fault) const;

    QFile file_;
    QMap<QString, QString> metadata_;
    StoredTensors tensors_;
};

/// Each tensor's bytes must fit its type and shape. Wider types are put first, so that each lies aligned in the file.
void write_safetensors(NewFile& file, const StoredTensors& tensors, const QMap<QString, QString>& metadata,
                       const Progress& progress = {});

} // namespace ductus
