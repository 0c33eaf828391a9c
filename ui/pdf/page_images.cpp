#include "ui/pdf/page_images.h"

#include "core/base/error.h"

#include <poppler-document.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

namespace ductus {

QImage pdf_page_image(const QByteArray& pdf, int page, int width) {
    const std::unique_ptr<poppler::document> document(
        poppler::document::load_from_raw_data(pdf.constData(), int(pdf.size())));
    const std::unique_ptr<poppler::page> sheet(document ? document->create_page(page) : nullptr);
    if (!sheet)
        throw Error(Tr::tr("Page %1 of the report cannot be shown.").arg(page + 1));
    poppler::page_renderer renderer;
    renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
    const double resolution = 72.0 * width / sheet->page_rect().width();
    const poppler::image image = renderer.render_page(sheet.get(), resolution, resolution);
    return QImage(reinterpret_cast<const uchar*>(image.const_data()), image.width(), image.height(),
                  image.bytes_per_row(), QImage::Format_RGB32)
        .copy();
}

} // namespace ductus
