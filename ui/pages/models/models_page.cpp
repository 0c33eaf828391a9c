#include "ui/pages/models/models_page.h"

#include "core/presentation/tables/validation_tables.h"
#include "core/presentation/wording/earlier_rules.h"
#include "core/workflow/case/contents.h"
#include "core/workflow/findings/past_findings.h"
#include "core/workflow/models/experiments.h"
#include "ui/jobs/on_gui_thread.h"
#include "ui/pages/exhibits/reference_offer.h"
#include "ui/pages/models/curves_view.h"
#include "ui/pages/models/earlier_findings_view.h"
#include "ui/pages/models/experiments_view.h"
#include "ui/pages/models/interruption_bar.h"
#include "ui/pages/models/model_list.h"
#include "ui/pages/models/own_features_view.h"
#include "ui/pages/models/training_form.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace ductus {

ModelsPage::ModelsPage(OpenCase& open_case, QWidget* parent)
    : QWidget(parent), case_(open_case), banner_(new Banner), interruption_(new InterruptionBar),
      offer_(new ReferenceOffer(open_case, *banner_)), form_(new TrainingForm(open_case)),
      train_(make_primary_button(tr("Train"), "train")),
      search_(make_button(tr("Search settings…"), "search_settings")), repeat_(make_button(tr("Repeat…"), "repeat")),
      export_(make_button(tr("Export model…"), "export_model")),
      tabs_(named(new QTabWidget, "model_tabs", tr("Models and experiments"))), views_(new QStackedWidget),
      list_(new ModelList(!open_case.can_change())), curves_(new CurvesView), features_(new OwnFeaturesView),
      experiments_(new ExperimentsView), earlier_(new EarlierFindingsView) {
    setObjectName("models_page");
    QLabel* title = page_title(tr("Models"));
    title->setWordWrap(false);
    QPushButton* load = make_button(tr("Load model…"), "load_model");
    export_->setEnabled(false);
    QVBoxLayout* layout = page_layout(this);
    layout->addLayout(row_of({title, nullptr, load, export_}));
    layout->addWidget(banner_);
    layout->addWidget(interruption_);
    layout->addWidget(offer_);
    layout->addWidget(make_splitter(make_training_card(), 36, make_results(), 64), 1);

    set_training(false);
    if (!case_.can_change()) {
        load->setEnabled(false);
        interruption_->setEnabled(false);
    }

    connect(load, &QPushButton::clicked, this, &ModelsPage::load_from_file);
    connect(export_, &QPushButton::clicked, this, &ModelsPage::export_selected);
    connect(interruption_, &InterruptionBar::resuming_requested, this, &ModelsPage::train_as);
    connect(interruption_, &InterruptionBar::discarding_requested, this, &ModelsPage::discard);
    connect(&case_, &OpenCase::documents_changed, this, &ModelsPage::reload);
    connect(&case_, &OpenCase::models_changed, this, &ModelsPage::reload);
    reload();
}

QWidget* ModelsPage::make_training_card() {
    const Card card = make_card(tr("Train a model"));
    card.body->addWidget(scrolling(form_), 1);
    card.body->addLayout(row_of({search_, repeat_}));
    card.body->addWidget(train_);
    if (!case_.can_change())
        card.body->addWidget(muted_label(case_.workspace()->why_read_only()));
    const auto start = [this](const ExperimentPlanner& planner) { experiment(planner); };
    connect(train_, &QPushButton::clicked, this, [this] { train(form_->request()); });
    connect(search_, &QPushButton::clicked, this, [this, start] { ask_for_search(this, form_->request(), start); });
    connect(repeat_, &QPushButton::clicked, this, [this, start] { ask_for_repeats(this, form_->request(), start); });
    return card.frame;
}

QWidget* ModelsPage::make_results() {
    auto* empty = new EmptyState;
    empty->set(tr("No model yet"),
               tr("Press Train: the default method and settings suit most cases. A model learns from the known and "
                  "reference texts alone, and is validated on them as it is trained. The first one becomes the case's "
                  "primary model."));
    views_->addWidget(empty);
    views_->addWidget(list_);
    tabs_->addTab(views_, tr("Models"));
    tabs_->addTab(curves_, tr("Curves"));
    tabs_->addTab(features_, tr("Own features"));
    tabs_->addTab(experiments_, tr("Experiments"));
    tabs_->addTab(earlier_, tr("Earlier findings"));
    for (int tab = 1; tab < tabs_->count(); ++tab)
        show_tab(tabs_->widget(tab), false);

    connect(list_, &ModelList::selection_changed, this, &ModelsPage::load_insides);
    connect(list_, &ModelList::retraining_requested, this, &ModelsPage::train_as);
    connect(list_, &ModelList::primary_requested, this, &ModelsPage::make_primary);
    connect(list_, &ModelList::test_requested, this, &ModelsPage::test_here);
    connect(list_, &ModelList::setting_aside_requested, this, &ModelsPage::set_aside);
    connect(list_, &ModelList::bringing_back_requested, this, &ModelsPage::bring_back);
    connect(experiments_, &ExperimentsView::winner_requested, this,
            [this](const Experiment& search) { train(winning_request(search)); });
    connect(experiments_, &ExperimentsView::continuing_requested, this,
            [this](const Experiment& begun) { experiment([begun] { return begun; }); });
    return tabs_;
}

void ModelsPage::show_tab(QWidget* view, bool shown) {
    if (!shown && tabs_->currentWidget() == view)
        tabs_->setCurrentWidget(views_);
    tabs_->setTabVisible(tabs_->indexOf(view), shown);
    bool has_choice = false;
    for (int tab = 1; tab < tabs_->count(); ++tab)
        has_choice |= tabs_->isTabVisible(tab);
    tabs_->tabBar()->setVisible(has_choice);
}

void ModelsPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    load_insides();
}

void ModelsPage::reload() {
    struct Listing {
        std::vector<ValidatedModel> models;
        std::vector<Experiment> experiments;
        std::vector<InterruptedRun> interrupted;
        std::vector<PastFinding> earlier;
    };
    const auto read = [](Workspace& workspace, const Progress& progress) {
        Listing listing{{},
                        list_experiments(workspace),
                        list_interrupted_runs(workspace),
                        earlier_conclusions(workspace, progress)};
        for (const ModelRecord& record : list_models(workspace))
            listing.models.push_back({record, model_validation(workspace, record.label)});
        return listing;
    };
    const auto show = [this](Listing listing) {
        views_->setCurrentIndex(listing.models.empty() ? 0 : 1);
        for (const ValidatedModel& model : listing.models)
            if (model.record.stale && model.record.label == announced_ && banner_->text() == announcement_)
                banner_->clear();
        offer_->renew(std::ranges::none_of(listing.models, [](const ValidatedModel& model) {
            return model.record.primary && uses_reference(model.validation);
        }));
        list_->set_models(std::move(listing.models), std::exchange(newest_, {}));
        load_insides();
        interruption_->show_runs(training_ ? std::vector<InterruptedRun>() : listing.interrupted);
        show_tab(earlier_, !listing.earlier.empty());
        earlier_->show_findings(earlier_conclusions_table(listing.earlier));
        show_tab(experiments_, !listing.experiments.empty());
        experiments_->set_experiments(std::move(listing.experiments));
        if (const std::optional<Experiment> newest = std::exchange(newest_experiment_, {})) {
            experiments_->select(*newest);
            tabs_->setCurrentWidget(experiments_);
        }
    };
    banner_->watch_quietly(loading_.replace(case_.run(this, tr("Listing the models"), read, show)));
}

// It takes the model's weights, so it waits until someone looks.
void ModelsPage::load_insides() {
    const auto show = [this](const ModelInsides& insides) {
        show_tab(features_, !insides.candidates.empty());
        if (!insides.candidates.empty())
            features_->show_features(insides);
        if (curves_are_live_)
            return;
        show_tab(curves_, !insides.epochs.empty());
        if (!insides.epochs.empty())
            curves_->show_epochs(tr("How \"%1\" was trained").arg(insides.model.label), insides.epochs);
    };
    const ValidatedModel* model = list_->selected();
    export_->setEnabled(model && !model->record.stale);
    loading_insides_.cancel();
    if (!model)
        return show({});
    if (!isVisible())
        return;
    const auto read = [label = model->record.label](Workspace& workspace, const Progress& progress) {
        return model_insides(workspace, label, progress);
    };
    banner_->watch_quietly(loading_insides_.replace(case_.run(this, tr("Reading the model"), read, show)));
}

void ModelsPage::train(const TrainRequest& request) {
    const auto work = [request, watcher = watch_epochs()](Workspace& workspace, const Progress& progress) {
        return train_model(workspace, request, progress, watcher);
    };
    follow_training(case_.run(this, tr("Training"), work, [this](const TrainResult& result) { show_trained(result); }),
                    tr("Training was cancelled. No model was stored."));
}

void ModelsPage::train_as_shown() {
    train_->click();
}

void ModelsPage::train_as(const ModelRecord& model) {
    if (!training_)
        train({model.method, model.label, model.seed, model.settings});
}

void ModelsPage::experiment(const ExperimentPlanner& planner) {
    const auto work = [planner, watcher = watch_epochs()](Workspace& workspace, const Progress& progress) {
        return run_experiment(workspace, planner(), progress, watcher);
    };
    follow_training(case_.run(this, tr("Running the experiment"), work,
                              [this](const Experiment& done) { newest_experiment_ = done; }),
                    tr("The experiment was cancelled. Its finished runs are kept."));
}

EpochWatcher ModelsPage::watch_epochs() {
    return on_gui_thread<std::vector<Epoch>>(this, [this](const std::vector<Epoch>& epochs) {
        if (epochs.empty())
            return;
        curves_->show_epochs(tr("Training: epoch %1 of the present network").arg(epochs.size()), epochs);
        if (!std::exchange(curves_are_live_, true)) {
            show_tab(curves_, true);
            tabs_->setCurrentWidget(curves_);
        }
    });
}

void ModelsPage::follow_training(Job* job, const QString& if_cancelled) {
    set_training(true);
    interruption_->hide();
    connect(banner_->watch(job), &Job::ended, this, [this, if_cancelled](const Outcome& outcome) {
        set_training(false);
        curves_are_live_ = false;
        if (outcome.status == Outcome::Status::Cancelled)
            banner_->show_notice(if_cancelled);
        // The user may be on another page by now, and must not miss the failure.
        if (outcome.status == Outcome::Status::Failed)
            emit case_.page_requested(OpenCase::Page::Models);
        emit case_.models_changed();
    });
}

void ModelsPage::set_training(bool training) {
    training_ = training;
    const bool can_train = !training && case_.can_change();
    for (QPushButton* button : {train_, search_, repeat_}) {
        // Qt would pass a disabled button's focus on to the rail.
        if (!can_train && button->hasFocus())
            setFocus();
        button->setEnabled(can_train);
    }
    train_->setText(training ? tr("Training…") : tr("Train"));
    form_->set_training(training);
    list_->set_training(training);
    experiments_->allow_training(can_train);
}

void ModelsPage::show_trained(const TrainResult& result) {
    newest_ = result.model.label;
    tabs_->setCurrentWidget(views_);
    const QString set_aside = unused_reference_warning(result.validation);
    const QString trained =
        (tr("\"%1\" is trained and validated.").arg(result.model.label) + ' ' + set_aside).trimmed();
    const auto serious = std::ranges::count(result.concerns, true, &Concern::serious);
    if (serious == 0 && set_aside.isEmpty())
        banner_->show_notice(trained);
    else if (serious == 0)
        banner_->show_warning(trained);
    else
        banner_->show_warning(trained + ' ' +
                              tr("But screening found serious concerns (%L1), which could make a conclusion wrong. See "
                                 "Screening on the Exhibits page. The first:\n%2")
                                  .arg(serious)
                                  .arg(result.concerns.front().summary));
    announcement_ = banner_->text();
    announced_ = result.model.label;
}

} // namespace ductus
