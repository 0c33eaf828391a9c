#pragma once

#include "ui/jobs/job_runner.h"
#include "ui/pdf/render_report.h"

#include <QAbstractScrollArea>
#include <QImage>

#include <map>

namespace ductus {

/// The pages of a PDF, one below the other and as wide as the view. Only those in sight are drawn, on a worker.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PagePreview(JobRunner& jobs, QWidget* parent = nullptr);

    /// The view stays where it was.
    void show_report(RenderedReport report);
    const RenderedReport& report() const { return report_; }

signals:
    /// The page in the middle of the view, from 1.
    void turned(int page);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct PageImage {
        QImage image;
        /// What it was drawn for. An outdated image is shown until its successor is ready.
        int edition = 0;
        int width = 0;
    };

    QSize page_size() const;
    int page_pitch() const;
    void set_scroll_range();
    void draw_page(int page, int width);

    JobRunner& jobs_;
    RenderedReport report_;
    int edition_ = 0;
    /// Height over width.
    double page_shape_ = 1.414;
    bool is_drawing_ = false;
    std::map<int, PageImage> images_;
};

} // namespace ductus
