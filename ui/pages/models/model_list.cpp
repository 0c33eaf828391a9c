#include "ui/pages/models/model_list.h"

#include "core/presentation/tables/model_table.h"
#include "core/presentation/wording/earlier_rules.h"
#include "core/presentation/wording/model_accounts.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/table.h"

#include <QFormLayout>
#include <QPushButton>

namespace ductus {
namespace {

QString model_state_text(const ModelRecord& model) {
    return model.primary ? ModelList::tr("Primary: the case's conclusions come from this model.")
                         : ModelList::tr("For comparison. It changes no conclusion unless you make it primary.");
}

/// Empty unless the model is set aside or out of date.
QString model_caution_text(const ModelRecord& model) {
    if (model.set_aside)
        return ModelList::tr("Set aside: reports disclose it, but do not rest on it. Reason: %1").arg(*model.set_aside);
    if (model.stale)
        return ModelList::tr("Stale: the known or reference texts have changed since it was trained. It draws no new "
                             "conclusion until it is retrained.");
    return model.earlier_rules ? earlier_model_text(model) : QString();
}

QString headline_accuracy(const Validation& validation) {
    if (validation.trials == 0)
        return ModelList::tr("No ranking of candidates could be tested on held-out texts.");
    return ModelList::tr("The true author came first for %1 of %L2 held-out known texts (95% interval: %3 to %4).")
        .arg(whole_percent(validation.accuracy.value))
        .arg(validation.trials)
        .arg(whole_percent(validation.accuracy.low), whole_percent(validation.accuracy.high));
}

QString settings_text(const ModelRecord& model) {
    QStringList settings{ModelList::tr("seed = %1").arg(model.seed)};
    settings += given_settings(model.settings, QStringLiteral(" = "));
    // A setting is never broken across lines.
    return settings.replaceInStrings(QStringLiteral(" "), QString(QChar::Nbsp)).join(QLatin1String(",  "));
}

} // namespace

ModelList::ModelList(bool read_only, QWidget* parent)
    : QWidget(parent), read_only_(read_only), table_(named(new Table, "models", tr("Models"))), name_(heading()),
      state_(muted_label()), stale_(caution_label({})), facts_(new QFormLayout),
      origin_(named(selectable_label(), "model_origin", tr("Origin"))), accuracy_(selectable_label()),
      limits_(named(selectable_label(), "model_limits", tr("Not covered"))), settings_(selectable_label()),
      environment_(selectable_label()), make_primary_(make_button(tr("Make primary…"), "make_primary")),
      retrain_(make_button(tr("Retrain"), "retrain")), test_(make_button(tr("Test on this case"), "test_model")),
      set_aside_(make_button(tr("Set aside…"), "set_aside")), bring_back_(make_button(tr("Bring back"), "bring_back")) {
    auto* content = new QWidget;
    content->setLayout(facts_);
    facts_->setContentsMargins({});
    facts_->setHorizontalSpacing(spacing::wide);
    facts_->setVerticalSpacing(spacing::close);
    add_fact_row(*facts_, tr("Origin"), origin_);
    add_fact_row(*facts_, tr("Validation"), accuracy_);
    add_fact_row(*facts_, tr("Not covered"), limits_);
    add_fact_row(*facts_, tr("Settings"), settings_);
    add_fact_row(*facts_, tr("Trained with"), environment_);
    const Card card = make_card();
    card.body->addWidget(name_);
    card.body->addWidget(state_);
    card.body->addWidget(stale_);
    card.body->addWidget(scrolling(content), 1);
    card.body->addLayout(row_of({make_primary_, retrain_, test_, nullptr, set_aside_, bring_back_}));

    table_->stretch_column(0);
    QVBoxLayout* layout = flush_layout(this);
    layout->addWidget(table_, 2);
    layout->addWidget(card.frame, 3);

    connect(table_, &Table::selection_changed, this, &ModelList::show_selected);
    connect(table_, &Table::selection_changed, this, &ModelList::selection_changed);
    connect(test_, &QPushButton::clicked, this, [this] { emit test_requested(selected()->record); });
    connect(make_primary_, &QPushButton::clicked, this, [this] { emit primary_requested(selected()->record); });
    connect(retrain_, &QPushButton::clicked, this, [this] { emit retraining_requested(selected()->record); });
    connect(set_aside_, &QPushButton::clicked, this, [this] { emit setting_aside_requested(selected()->record); });
    connect(bring_back_, &QPushButton::clicked, this, [this] { emit bringing_back_requested(selected()->record); });
}

void ModelList::set_models(std::vector<ValidatedModel> models, const QString& label) {
    const QString wanted = label.isEmpty() && selected() ? selected()->record.label : label;
    models_ = std::move(models);
    int row_to_select = 0;
    for (int row = 0; row < std::ssize(models_); ++row)
        if (wanted.isEmpty() ? models_[row].record.primary : models_[row].record.label == wanted)
            row_to_select = row;
    table_->set(model_table(models_));
    table_->select_row(row_to_select);
}

void ModelList::set_training(bool training) {
    training_ = training;
    show_selected();
}

const ValidatedModel* ModelList::selected() const {
    const int row = table_->selected_row();
    return row < 0 ? nullptr : &models_.at(row);
}

void ModelList::show_selected() {
    const ValidatedModel* model = selected();
    make_primary_->setEnabled(model && !read_only_ && !model->record.primary && !model->record.stale &&
                              !model->record.set_aside);
    retrain_->setEnabled(model && model->record.is_renewable() && !training_ && !read_only_);
    for (QPushButton* button : {set_aside_, bring_back_})
        button->setEnabled(model && !training_ && !read_only_);
    if (!model)
        return;
    set_aside_->setVisible(!model->record.set_aside);
    bring_back_->setVisible(model->record.set_aside.has_value());
    const std::optional<ModelOrigin>& origin = model->record.origin;
    retrain_->setVisible(!origin);
    test_->setVisible(origin.has_value());
    facts_->setRowVisible(origin_, origin.has_value());
    origin_->setText(origin ? origin_text(*origin) : QString());
    name_->setText(model->record.label);
    state_->setText(model_state_text(model->record));
    const QString caution = model_caution_text(model->record);
    state_->setVisible(caution.isEmpty());
    stale_->setText(caution);
    stale_->setHidden(caution.isEmpty());
    const QString accuracy = headline_accuracy(model->validation);
    accuracy_->setText(origin ? tr("From the case that trained it: %1").arg(accuracy) : accuracy);
    const QStringList& limits = model->validation.not_covered;
    limits_->setText(limits.isEmpty() ? QStringLiteral("—") : bulleted(limits));
    settings_->setText(settings_text(model->record));
    environment_->setText(model->record.environment);
}

} // namespace ductus
