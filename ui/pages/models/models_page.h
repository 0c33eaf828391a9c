#pragma once

#include "ui/jobs/latest_job.h"
#include "ui/jobs/open_case.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace ductus {

class Banner;
class ModelList;
struct ModelRecord;
struct TrainRequest;
struct TrainResult;

/// Training a model, and the models that the case holds.
class ModelsPage : public QWidget {
    Q_OBJECT

public:
    ModelsPage(OpenCase& open_case, QWidget* parent);

private:
    void reload();
    void train(const TrainRequest& request);
    void set_training(bool training);
    void show_trained(const TrainResult& result);
    void make_primary(const ModelRecord& model);

    OpenCase& case_;
    LatestJob loading_;
    /// The model to select at the next reload.
    QString newest_;
    Banner* banner_;
    QPushButton* train_;
    QStackedWidget* views_;
    ModelList* list_;
};

} // namespace ductus
