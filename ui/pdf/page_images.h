#pragma once

#include <QImage>

namespace ductus {

/// One page of a PDF as a reader shows it, `width` pixels wide. Pages count from 0. Any thread may call it.
QImage pdf_page_image(const QByteArray& pdf, int page, int width);

} // namespace ductus
