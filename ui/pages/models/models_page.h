#pragma once

#include "core/workflow/models/training.h"
#include "ui/jobs/latest_job.h"
#include "ui/jobs/open_case.h"
#include "ui/pages/models/model_dialogs.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace ductus {

class Banner;
class CurvesView;
class EarlierFindingsView;
class ExperimentsView;
class InterruptionBar;
class ModelList;
class OwnFeaturesView;
class ReferenceOffer;
class TrainingForm;

/// Training a model, and the models that the case holds.
class ModelsPage : public QWidget {
    Q_OBJECT

public:
    ModelsPage(OpenCase& open_case, QWidget* parent);

    // These two do nothing while a training is under way.
    /// With the method and settings that the page shows.
    void train_as_shown();
    void train_as(const ModelRecord& model);
    /// Asks for the reason first.
    void set_aside(const ModelRecord& model);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* make_training_card();
    QWidget* make_results();
    void show_tab(QWidget* view, bool shown);
    void reload();
    void load_insides();

    void train(const TrainRequest& request);
    void experiment(const ExperimentPlanner& planner);
    EpochWatcher watch_epochs();
    void follow_training(Job* job, const QString& if_cancelled);
    void set_training(bool training);
    void show_trained(const TrainResult& result);

    void make_primary(const ModelRecord& model);
    void bring_back(const ModelRecord& model);
    void export_selected();
    void load_from_file();
    void test_here(const ModelRecord& model);
    void discard();
    /// Shows its failure, and reloads once it has ended.
    void follow_change(Job* job);

    OpenCase& case_;
    LatestJob loading_;
    LatestJob loading_insides_;
    /// What to select at the next reload.
    QString newest_;
    std::optional<Experiment> newest_experiment_;
    /// What the banner said of the last training, and the label of its model.
    QString announcement_;
    QString announced_;
    bool training_ = false;
    /// The curves are those of a training that is under way.
    bool curves_are_live_ = false;
    Banner* banner_;
    InterruptionBar* interruption_;
    ReferenceOffer* offer_;
    TrainingForm* form_;
    QPushButton* train_;
    QPushButton* search_;
    QPushButton* repeat_;
    QPushButton* export_;
    QTabWidget* tabs_;
    QStackedWidget* views_;
    ModelList* list_;
    CurvesView* curves_;
    OwnFeaturesView* features_;
    ExperimentsView* experiments_;
    EarlierFindingsView* earlier_;
};

} // namespace ductus
