#include "core/base/safetensors.h"

#include <QFileInfo>
#include <QFloat16>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <bit>

namespace ductus {
namespace {

constexpr qsizetype header_length_bytes = 8;
/// The format's own limit.
constexpr quint64 longest_tensor_header = 100'000'000;
constexpr QLatin1String tensor_metadata_key("__metadata__");

/// 0 for a type that the format does not have.
int element_bits(const QString& type) {
    static const QHash<QString, int> bits{{"F4", 4},   {"F6_E2M3", 6}, {"F6_E3M2", 6}, {"BOOL", 8},    {"U8", 8},
                                          {"I8", 8},   {"F8_E5M2", 8}, {"F8_E4M3", 8}, {"F8_E8M0", 8}, {"I16", 16},
                                          {"U16", 16}, {"F16", 16},    {"BF16", 16},   {"I32", 32},    {"U32", 32},
                                          {"F32", 32}, {"I64", 64},    {"U64", 64},    {"F64", 64},    {"C64", 64}};
    return bits.value(type);
}

bool bytes_fit_shape(const StoredTensor& tensor) {
    qint64 bits = element_bits(tensor.type);
    if (bits == 0)
        return false;
    for (const qint64 extent : tensor.shape)
        if (extent < 0 || qMulOverflow(bits, extent, &bits))
            return false;
    return bits % 8 == 0 && bits / 8 == tensor.bytes.size();
}

QString shape_text(const std::vector<std::int64_t>& shape) {
    QStringList extents;
    for (const std::int64_t extent : shape)
        extents << QString::number(extent);
    return u'[' + extents.join(", ") + u']';
}

template <class Stored, class Widen>
std::vector<float> widened(QByteArrayView bytes, const Widen& widen) {
    std::vector<float> values(bytes.size() / sizeof(Stored));
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = widen(qFromLittleEndian<Stored>(bytes.data() + i * sizeof(Stored)));
    return values;
}

} // namespace

SafetensorsFile::SafetensorsFile(const QString& path) : file_(path) {
    // Opening a pipe would wait for ever.
    if (const QFileInfo info(path); !info.isFile())
        throw Error((info.exists() ? Tr::tr("\"%1\" is not a file.") : Tr::tr("\"%1\" does not exist.")).arg(path));
    const bool opened = file_.open(QFile::ReadOnly);
    const qint64 size = file_.size();
    require(!opened || size > header_length_bytes, Tr::tr("it is too short"));
    const uchar* const start = opened ? file_.map(0, size) : nullptr;
    if (!start)
        throw Error(Tr::tr("\"%1\" cannot be read: %2.").arg(path, file_.errorString()));
    const auto length = qFromLittleEndian<quint64>(start);
    const QByteArrayView rest(start + header_length_bytes, size - header_length_bytes);
    require(length <= longest_tensor_header && rest.startsWith('{'), Tr::tr("it does not begin with a header"));
    require(qsizetype(length) <= rest.size(), Tr::tr("it ends within its header"));
    read_header(rest.first(qsizetype(length)), rest.sliced(qsizetype(length)));
}

void SafetensorsFile::read_header(QByteArrayView json, QByteArrayView data) {
    const QJsonDocument parsed = QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), json.size()));
    require(parsed.isObject(), Tr::tr("its header is not JSON"));
    QJsonObject header = parsed.object();

    const QJsonValue notes = header.take(tensor_metadata_key);
    require(notes.isObject() || notes.isNull() || notes.isUndefined(), Tr::tr("its metadata is not text"));
    const QJsonObject note_fields = notes.toObject();
    for (auto note = note_fields.begin(); note != note_fields.end(); ++note) {
        require(note->isString(), Tr::tr("its metadata is not text"));
        metadata_[note.key()] = note->toString();
    }

    std::vector<std::pair<qint64, qint64>> ranges;
    ranges.reserve(header.size());
    for (auto entry = header.constBegin(); entry != header.constEnd(); ++entry) {
        const QJsonObject fields = entry->toObject();
        const QJsonArray offsets = fields["data_offsets"].toArray();
        const qint64 begin = offsets.at(0).toInteger(-1);
        const qint64 end = offsets.at(1).toInteger(-1);
        const QString misdescribed = Tr::tr("the tensor \"%1\" is wrongly described").arg(entry.key());
        require(offsets.size() == 2 && 0 <= begin && begin <= end && fields["shape"].isArray(), misdescribed);
        require(end <= data.size(), Tr::tr("it ends before the tensor \"%1\" does").arg(entry.key()));
        StoredTensor& tensor =
            tensors_[entry.key()] = {fields["dtype"].toString(), {}, data.sliced(begin, end - begin)};
        for (const QJsonValue extent : fields["shape"].toArray())
            tensor.shape.push_back(extent.toInteger(-1));
        require(bytes_fit_shape(tensor), misdescribed);
        ranges.emplace_back(begin, end);
    }

    std::ranges::sort(ranges);
    qint64 covered = 0;
    for (const auto& [begin, end] : ranges)
        require(begin == std::exchange(covered, end), Tr::tr("its tensors overlap or leave a gap"));
    require(covered == data.size(), Tr::tr("other bytes follow its tensors"));
}

const StoredTensor& SafetensorsFile::tensor(const QString& name) const {
    const auto found = tensors_.find(name);
    if (found == tensors_.end())
        throw Error(Tr::tr("\"%1\" holds no tensor \"%2\".").arg(file_.fileName(), name));
    return found->second;
}

std::vector<float> SafetensorsFile::floats(const QString& name, const std::vector<std::int64_t>& shape) const {
    const StoredTensor& stored = tensor(name);
    if (stored.shape != shape)
        throw Error(Tr::tr("The tensor \"%1\" in \"%2\" has the shape %3, where %4 is needed.")
                        .arg(name, file_.fileName(), shape_text(stored.shape), shape_text(shape)));
    if (stored.type == "F32")
        return widened<quint32>(stored.bytes, [](quint32 bits) { return std::bit_cast<float>(bits); });
    if (stored.type == "F16")
        return widened<quint16>(stored.bytes, [](quint16 bits) { return float(std::bit_cast<qfloat16>(bits)); });
    if (stored.type == "BF16")
        return widened<quint16>(stored.bytes, [](quint32 bits) { return std::bit_cast<float>(bits << 16); });
    throw Error(Tr::tr("The tensor \"%1\" in \"%2\" has the type %3, where F32, F16 or BF16 is needed.")
                    .arg(name, file_.fileName(), stored.type));
}

void SafetensorsFile::require(bool sound, const QString& fault) const {
    if (!sound)
        throw Error(Tr::tr("\"%1\" is damaged, or is no safetensors file: %2.").arg(file_.fileName(), fault));
}

void write_safetensors(NewFile& file, const StoredTensors& tensors, const QMap<QString, QString>& metadata,
                       const Progress& progress) {
    std::vector<const StoredTensors::value_type*> in_order;
    in_order.reserve(tensors.size());
    for (const auto& entry : tensors)
        in_order.push_back(&entry);
    std::ranges::stable_sort(in_order, std::greater(), [](auto* entry) { return element_bits(entry->second.type); });

    QJsonObject header;
    qint64 total = 0;
    for (const auto* entry : in_order) {
        const auto& [name, tensor] = *entry;
        if (name == tensor_metadata_key || !bytes_fit_shape(tensor))
            throw std::invalid_argument("a tensor's name, type, shape and size do not agree");
        QJsonArray shape;
        for (const qint64 extent : tensor.shape)
            shape.append(extent);
        const QJsonArray offsets{total, total + tensor.bytes.size()};
        header[name] = QJsonObject{{"dtype", tensor.type}, {"shape", shape}, {"data_offsets", offsets}};
        total += tensor.bytes.size();
    }
    QJsonObject notes;
    for (auto note = metadata.begin(); note != metadata.end(); ++note)
        notes[note.key()] = note.value();
    if (!notes.isEmpty())
        header[tensor_metadata_key] = notes;

    QByteArray json = QJsonDocument(header).toJson(QJsonDocument::Compact);
    json.append(-json.size() & 7, ' ');
    const quint64 length = qToLittleEndian<quint64>(json.size());
    file.write({reinterpret_cast<const char*>(&length), header_length_bytes});
    file.write(json);
    qint64 written = 0;
    for (const auto* entry : in_order) {
        progress.report(double(written) / double(total + 1));
        file.write(entry->second.bytes);
        written += entry->second.bytes.size();
    }
}

} // namespace ductus
