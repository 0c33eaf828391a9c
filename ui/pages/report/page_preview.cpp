#include "ui/pages/report/page_preview.h"

#include "ui/pdf/page_images.h"
#include "ui/widgets/layout.h"

#include <QPainter>
#include <QScrollBar>

namespace ductus {

PagePreview::PagePreview(JobRunner& jobs, QWidget* parent) : QAbstractScrollArea(parent), jobs_(jobs) {
    named(this, "report_pages", tr("The report's pages"));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(40);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int top) {
        emit turned(std::min((top + viewport()->height() / 2) / page_pitch() + 1, report_.pages));
    });
}

void PagePreview::show_report(RenderedReport report) {
    report_ = std::move(report);
    ++edition_;
    set_scroll_range();
    emit verticalScrollBar()->valueChanged(verticalScrollBar()->value());
    viewport()->update();
}

QSize PagePreview::page_size() const {
    const int width = std::clamp(viewport()->width() - 2 * spacing::wide, 100, 1100);
    return {width, qRound(width * page_shape_)};
}

int PagePreview::page_pitch() const {
    return page_size().height() + spacing::wide;
}

void PagePreview::set_scroll_range() {
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(report_.pages * page_pitch() + spacing::wide - viewport()->height(), 0));
}

void PagePreview::resizeEvent(QResizeEvent*) {
    const double place = double(verticalScrollBar()->value()) / std::max(verticalScrollBar()->maximum(), 1);
    set_scroll_range();
    verticalScrollBar()->setValue(qRound(place * verticalScrollBar()->maximum()));
}

void PagePreview::paintEvent(QPaintEvent*) {
    const int top = verticalScrollBar()->value();
    const int first = top / page_pitch();
    const int last = std::min((top + viewport()->height()) / page_pitch(), report_.pages - 1);
    const int pixels = qRound(page_size().width() * devicePixelRatioF());
    std::erase_if(images_, [&](const auto& kept) { return kept.first < first - 2 || kept.first > last + 2; });

    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), colours::line);
    for (int page = first; page <= last; ++page) {
        const QRect area(
            QPoint((viewport()->width() - page_size().width()) / 2, spacing::wide + page * page_pitch() - top),
            page_size());
        const PageImage& shown = images_[page];
        painter.fillRect(area, Qt::white);
        painter.drawImage(area, shown.image);
        if (shown.edition != edition_ || shown.width != pixels)
            draw_page(page, pixels);
    }
}

// One at a time: the repaint that follows asks for the next page that is then in sight.
void PagePreview::draw_page(int page, int width) {
    if (std::exchange(is_drawing_, true))
        return;
    images_[page].edition = edition_;
    images_[page].width = width;
    const Job* job = jobs_.run(
        this, tr("Drawing a page"),
        [pdf = report_.pdf, page, width](const Progress&) { return pdf_page_image(pdf, page, width); },
        [this, page](QImage image) {
            if (!image.isNull())
                page_shape_ = double(image.height()) / image.width();
            images_[page].image = std::move(image);
            set_scroll_range();
        });
    connect(job, &Job::ended, this, [this] {
        is_drawing_ = false;
        viewport()->update();
    });
}

} // namespace ductus
