#include "ui/pages/models/models_page.h"

#include "core/workflow/contents.h"
#include "ui/pages/models/model_list.h"
#include "ui/pages/models/training_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace ductus {

ModelsPage::ModelsPage(OpenCase& open_case, QWidget* parent)
    : QWidget(parent), case_(open_case), banner_(new Banner), train_(make_primary_button(tr("Train"), "train")),
      views_(new QStackedWidget), list_(new ModelList) {
    setObjectName("models_page");
    auto* form = new TrainingForm;
    const Card training = make_card(tr("Train a model"));
    training.body->addWidget(scrolling(form), 1);
    training.body->addWidget(train_);
    auto* empty = new EmptyState;
    empty->set(tr("No model yet"),
               tr("Press Train: the default method and settings suit most cases. A model learns from the known and "
                  "reference texts alone, and is validated on them as it is trained. The first one becomes the case's "
                  "primary model."));
    views_->addWidget(empty);
    views_->addWidget(list_);

    QVBoxLayout* layout = page_layout(this);
    layout->addWidget(page_title(tr("Models")));
    layout->addWidget(banner_);
    layout->addWidget(make_splitter(training.frame, 36, views_, 64), 1);

    connect(train_, &QPushButton::clicked, this, [this, form] { train(form->request()); });
    connect(list_, &ModelList::retraining_requested, this, [this](const ModelRecord& model) {
        train({model.method, model.label, model.seed, model.settings});
    });
    connect(list_, &ModelList::primary_requested, this, &ModelsPage::make_primary);
    connect(list_, &ModelList::validation_requested, this,
            [this] { emit case_.page_requested(OpenCase::Page::Validation); });
    connect(list_, &ModelList::findings_requested, this,
            [this] { emit case_.page_requested(OpenCase::Page::Findings); });
    connect(&case_, &OpenCase::documents_changed, this, &ModelsPage::reload);
    connect(&case_, &OpenCase::models_changed, this, &ModelsPage::reload);
    reload();
}

void ModelsPage::reload() {
    const auto read = [workspace = case_.workspace()](const Progress&) {
        std::vector<ListedModel> models;
        for (const ModelRecord& record : list_models(*workspace))
            models.push_back({record, model_validation(*workspace, record.label)});
        return models;
    };
    const auto show = [this](std::vector<ListedModel> models) {
        views_->setCurrentIndex(models.empty() ? 0 : 1);
        list_->set_models(std::move(models), std::exchange(newest_, {}));
    };
    banner_->watch_quietly(loading_.replace(case_.jobs().run(this, tr("Listing the models"), read, show)));
}

void ModelsPage::train(const TrainRequest& request) {
    set_training(true);
    Job* job = banner_->watch(case_.jobs().run(
        this, tr("Training"),
        [workspace = case_.workspace(), request](const Progress& progress) {
            return train_model(*workspace, request, progress);
        },
        [this](const TrainResult& result) { show_trained(result); }));
    connect(job, &Job::ended, this, [this](const Outcome& outcome) {
        set_training(false);
        if (outcome.status == Outcome::Status::Cancelled)
            banner_->show_notice(tr("Training was cancelled. No model was stored."));
        // The user may be on another page by now, and must not miss the failure.
        if (outcome.status == Outcome::Status::Failed)
            emit case_.page_requested(OpenCase::Page::Models);
        emit case_.models_changed();
    });
}

void ModelsPage::set_training(bool training) {
    train_->setEnabled(!training);
    train_->setText(training ? tr("Training…") : tr("Train"));
    list_->set_training(training);
}

void ModelsPage::show_trained(const TrainResult& result) {
    newest_ = result.model.label;
    const QString trained = tr("\"%1\" is trained and validated.").arg(result.model.label);
    const auto serious = std::ranges::count(result.concerns, true, &Concern::serious);
    if (serious == 0)
        banner_->show_notice(trained);
    else
        banner_->show_warning(trained + ' ' +
                              tr("But screening found serious concerns (%L1), which could make a conclusion wrong. See "
                                 "Screening on the Exhibits page. The first:\n%2")
                                  .arg(serious)
                                  .arg(result.concerns.front().summary));
}

void ModelsPage::make_primary(const ModelRecord& model) {
    auto* dialog =
        new FormDialog(this, tr("Change the primary model"),
                       tr("The case's conclusions will come from \"%1\". The audit log and the report record "
                          "the change. Choose a model for its validation, never for its answer.")
                           .arg(model.label),
                       tr("Make primary"));
    dialog->ask([this, label = model.label] {
        Job* job = banner_->watch(case_.jobs().run(
            this, tr("Changing the primary model"),
            [workspace = case_.workspace(), label](const Progress&) { set_primary_model(*workspace, label); }, [] {}));
        connect(job, &Job::ended, &case_, &OpenCase::models_changed);
    });
}

} // namespace ductus
