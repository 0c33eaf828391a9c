#include "ui/pages/findings/model_page.h"

#include "core/report/validation_tables.h"
#include "core/workflow/contents.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

namespace ductus {

ModelPage::ModelPage(OpenCase& open_case, const QString& title, QWidget* parent)
    : QWidget(parent), case_(open_case), choice_(named(new QComboBox, "model_choice", tr("Model"))),
      banner_(new Banner), stack_(new QStackedWidget), empty_(new EmptyState) {
    QLabel* name = page_title(title);
    name->setWordWrap(false);
    choice_->setMinimumContentsLength(22);
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice_->setPlaceholderText(tr("None yet"));
    auto* choice_label = new QLabel(tr("&Model"));
    choice_label->setBuddy(choice_);
    header_ = row_of({name, nullptr, choice_label, choice_});
    stack_->addWidget(empty_);

    QVBoxLayout* layout = page_layout(this);
    layout->addLayout(header_);
    layout->addWidget(banner_);
    layout->addWidget(stack_, 1);

    connect(&case_, &OpenCase::documents_changed, this, &ModelPage::invalidate);
    connect(&case_, &OpenCase::models_changed, this, &ModelPage::invalidate);
    connect(choice_, &QComboBox::currentIndexChanged, this, [this] {
        chosen_ = model().primary ? QString() : model().label;
        invalidate();
    });
    connect(empty_, &EmptyState::triggered, this, [this] {
        if (advised_)
            emit case_.page_requested(*advised_);
        else
            reload();
    });
}

void ModelPage::set_content(QWidget* content) {
    stack_->addWidget(content);
}

void ModelPage::show_content() {
    stack_->setCurrentIndex(1);
    settle();
}

bool ModelPage::shows_content() const {
    return stack_->currentWidget() != empty_;
}

void ModelPage::show_advice(const QString& title, const QString& advice, const QString& action, OpenCase::Page page) {
    show_empty(title, advice, action);
    advised_ = page;
    settle();
}

void ModelPage::load_with(Job* job) {
    connect(loading_.replace(job), &Job::ended, this, [this, load = ++loads_](const Outcome& outcome) {
        // A job whose result was used has by now settled the page or started the next job.
        if (load != loads_)
            return;
        show_empty(outcome.status == Outcome::Status::Failed ? tr("That did not work") : tr("Cancelled"),
                   outcome.message, tr("Try Again"));
        settle();
    });
}

const ModelRecord& ModelPage::model() const {
    return models_.at(choice_->currentIndex());
}

void ModelPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (outdated_)
        reload();
}

void ModelPage::settle() {
    ++loads_;
    emit settled();
}

void ModelPage::invalidate() {
    outdated_ = true;
    ++loads_;
    loading_.cancel();
    show_empty({}, {});
    if (isVisible())
        reload();
}

void ModelPage::reload() {
    outdated_ = false;
    banner_->clear();
    show_empty({}, tr("Working…"));
    load_with(case_.jobs().run(
        this, tr("Reading the models"),
        [workspace = case_.workspace()](const Progress&) { return list_models(*workspace); },
        [this](std::vector<ModelRecord> models) { show_models(std::move(models)); }));
}

void ModelPage::show_models(std::vector<ModelRecord> models) {
    models_ = std::move(models);
    auto shown = std::ranges::find(models_, chosen_, &ModelRecord::label);
    if (shown == models_.end())
        shown = std::ranges::find_if(models_, &ModelRecord::primary);
    {
        const QSignalBlocker quiet(choice_);
        choice_->clear();
        for (const ModelRecord& model : models_) {
            const QString standing = model_standing(model);
            choice_->addItem(standing.isEmpty() ? model.label : tr("%1 (%2)").arg(model.label, standing));
        }
        choice_->setCurrentIndex(shown == models_.end() ? 0 : int(shown - models_.begin()));
    }
    choice_->setEnabled(!models_.empty());
    if (models_.empty())
        show_advice(tr("No model has been trained yet"),
                    tr("Train a model on the candidates' known writing. It is validated as it is trained."),
                    tr("Go to Models"), OpenCase::Page::Models);
    else
        load_model();
}

void ModelPage::show_empty(const QString& title, const QString& advice, const QString& action) {
    advised_.reset();
    empty_->set(title, advice, action);
    stack_->setCurrentWidget(empty_);
    content_withdrawn();
}

} // namespace ductus
