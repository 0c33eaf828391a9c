#include "core/workflow/report/logo.h"

#include "core/workflow/private/bounded_file.h"
#include "core/workflow/private/notes.h"

#include <QBuffer>
#include <QFileInfo>
#include <QtGui/QImageReader>

namespace ductus {
namespace {

constexpr QLatin1String logo_note_kind("logo");
constexpr QLatin1String logo_note_name("letterhead");
/// A small file can unpack to a vast picture.
constexpr int longest_logo_side = 6000;
constexpr QSize stored_logo_size(1200, 400);

QByteArray logo_file_bytes(const QString& path) {
    if (!QFileInfo(path).isFile())
        throw Error(Tr::tr("The logo \"%1\" does not exist, or is not a file.").arg(path));
    return read_bounded_file(path, largest_logo_megabytes);
}

/// The decoder would fill the rest with grey. A whole JPEG has an end marker after the start of its last scan.
bool is_cut_jpeg(const QByteArray& bytes) {
    return bytes.lastIndexOf("\xFF\xD9") < bytes.lastIndexOf("\xFF\xDA");
}

QImage decoded_logo(const QString& path) {
    QByteArray bytes = logo_file_bytes(path);
    const bool is_jpeg = bytes.startsWith("\xFF\xD8\xFF");
    if (!is_jpeg && !bytes.startsWith("\x89PNG"))
        throw Error(Tr::tr("The logo \"%1\" is not a PNG or JPEG picture.").arg(path));
    QBuffer file(&bytes);
    QImageReader reader(&file, is_jpeg ? "jpeg" : "png");
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > longest_logo_side)
        throw Error(Tr::tr("The logo \"%1\" is more than %2 pixels wide or high.")
                        .arg(path, QString::number(longest_logo_side)));
    QImage picture = is_jpeg && is_cut_jpeg(bytes) ? QImage() : reader.read();
    if (picture.isNull())
        throw Error(Tr::tr("The logo \"%1\" is damaged or incomplete.").arg(path));
    return picture;
}

} // namespace

QByteArray read_logo(const QString& path) {
    QImage picture = decoded_logo(path);
    const QSize fitted = picture.size().scaled(stored_logo_size, Qt::KeepAspectRatio).expandedTo({1, 1});
    if (fitted.width() < picture.width() || fitted.height() < picture.height())
        picture = picture.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.convertTo(QImage::Format_ARGB32);
    const QImage pixels_only(picture.constBits(), picture.width(), picture.height(), picture.format());
    QBuffer file;
    pixels_only.save(&file, "PNG");
    return file.data();
}

QByteArray report_logo(const Workspace& workspace) {
    Transaction transaction = begin_reading(workspace);
    const std::optional<StoredNote> note = find_note(transaction, logo_note_kind, logo_note_name);
    return note ? QByteArray::fromBase64(note->body) : QByteArray();
}

void set_report_logo(Workspace& workspace, const QByteArray& logo) {
    write_note(workspace, logo_note_kind, logo_note_name, logo.toBase64());
}

} // namespace ductus
