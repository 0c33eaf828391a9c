#pragma once

#include "core/evaluation/series.h"
#include "ui/jobs/latest_job.h"
#include "ui/jobs/open_case.h"

#include <QDialog>

class QLabel;

namespace ductus {

class Banner;
class TickList;
class Table;

/// Compares questioned documents with one another, pair by pair. It closes, and deletes itself, if they change.
class SeriesDialog : public QDialog {
    Q_OBJECT

public:
    SeriesDialog(OpenCase& open_case, const QStringList& ids, QWidget* parent);

private:
    void compare();
    void show_links(std::vector<SeriesLink> links);
    void show_selected_link();

    OpenCase& case_;
    TickList* documents_;
    Banner* banner_;
    Table* pairs_;
    QLabel* statement_;
    std::vector<SeriesLink> links_;
    LatestJob comparing_;
};

} // namespace ductus
