#include "ui/pages/models/training_form.h"

#include "core/evaluation/conclusion_settings.h"
#include "core/methods/registry.h"
#include "ui/pages/models/encoder_choice.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <limits>

namespace ductus {
namespace {

struct SettingField {
    QWidget* widget;
    std::function<QString()> value;
};

SettingField make_setting_field(const SettingInfo& setting) {
    if (setting.is_path()) {
        auto* path = named(new QLineEdit(setting.default_value), "path", setting.label);
        return {with_browse_button(path, setting.type == SettingInfo::Type::Folder), [path] { return path->text(); }};
    }
    if (setting.type == SettingInfo::Type::Choice) {
        auto* choice = new QComboBox;
        choice->addItems(setting.choices);
        choice->setCurrentText(setting.default_value);
        return {choice, [choice] { return choice->currentText(); }};
    }
    // Not a spin box, which would round a value or clamp it to the range without a word.
    auto* field = new QLineEdit(setting.default_value);
    field->setPlaceholderText(TrainingForm::tr("%1 to %2").arg(setting.minimum).arg(setting.maximum));
    return {field, [field] { return field->text(); }};
}

} // namespace

TrainingForm::TrainingForm(OpenCase& open_case, QWidget* parent)
    : QWidget(parent), case_(open_case), method_(named(new QComboBox, "method", tr("Method"))), summary_(plain_label()),
      citation_(muted_label()), label_(new QLineEdit), seed_(new QSpinBox), encoder_place_(new QVBoxLayout),
      settings_(new QFormLayout) {
    for (const auto& method : all_methods()) {
        const MethodInfo info = method->info();
        method_->addItem(method_->count() == 0 ? tr("%1 (default)").arg(info.title) : info.title, info.name);
    }
    method_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    label_->setPlaceholderText(tr("Made from the method's name"));
    seed_->setMaximum(std::numeric_limits<int>::max());
    seed_->setToolTip(tr("The same texts, settings and seed give the same model"));
    auto* identity = new QFormLayout;
    add_form_row(*identity, tr("Name"), label_, "model_label");
    add_form_row(*identity, tr("Seed"), seed_, "seed");
    QPushButton* defaults = make_button(tr("Defaults"), "default_settings");

    QVBoxLayout* layout = flush_layout(this);
    layout->setContentsMargins(clear_of_scroll_bar());
    layout->addWidget(method_);
    layout->addWidget(summary_);
    layout->addWidget(citation_);
    layout->addLayout(identity);
    layout->addLayout(encoder_place_);
    layout->addSpacing(spacing::close);
    layout->addLayout(row_of({heading(tr("Settings")), nullptr, defaults}));
    layout->addLayout(settings_);
    layout->addStretch();

    seed_->installEventFilter(this);
    connect(method_, &QComboBox::currentIndexChanged, this, &TrainingForm::show_method);
    connect(defaults, &QPushButton::clicked, this, &TrainingForm::show_method);
    show_method();
}

TrainRequest TrainingForm::request() const {
    TrainRequest request{method_->currentData().toString(), label_->text().trimmed(), std::uint64_t(seed_->value())};
    for (auto value = values_.begin(); value != values_.end(); ++value)
        request.settings[value.key()] = value.value()();
    return request;
}

void TrainingForm::set_training(bool training) {
    training_ = training;
    if (encoder_)
        encoder_->set_training(training);
}

// The wheel scrolls the form. It must not change the seed as that passes under the pointer.
bool TrainingForm::eventFilter(QObject* field, QEvent* event) {
    if (event->type() != QEvent::Wheel)
        return QWidget::eventFilter(field, event);
    event->ignore();
    return true;
}

void TrainingForm::show_method() {
    const Method& method = find_method(method_->currentData().toString());
    const MethodInfo info = method.info();
    summary_->setText(info.summary);
    citation_->setText(info.citation);
    citation_->setHidden(info.citation.isEmpty());
    values_.clear();
    if (encoder_)
        delete std::exchange(encoder_, nullptr)->parentWidget();
    while (settings_->rowCount() > 0)
        settings_->removeRow(0);
    const QList<SettingInfo> settings = training_settings(method);
    if (const auto encoder = std::ranges::find(settings, "encoder", &SettingInfo::key); encoder != settings.end())
        add_encoder_choice(*encoder, &method == &find_method({}));
    for (const SettingInfo& setting : settings) {
        // The case chooses its verbal scale.
        if (setting.key == WordingSettings::scale_key || values_.contains(setting.key))
            continue;
        const SettingField field = make_setting_field(setting);
        field.widget->setAccessibleDescription(setting.help);
        add_form_row(*settings_, setting.label, field.widget, ("setting_" + setting.key).toLatin1().constData());
        QLabel* help = muted_label(setting.help);
        help->setContentsMargins(0, 0, 0, 6);
        settings_->addRow(help);
        values_[setting.key] = field.value;
    }
    if (const auto* layers = findChild<QLineEdit*>("setting_layers"); layers && encoder_)
        connect(layers, &QLineEdit::textChanged, encoder_, &EncoderChoice::time_again);
}

// Above the settings, where it is seen without scrolling.
void TrainingForm::add_encoder_choice(const SettingInfo& setting, bool is_timed) {
    const std::function<Settings()> shown_settings = [this] { return request().settings; };
    encoder_ = new EncoderChoice(case_, is_timed ? shown_settings : nullptr);
    encoder_->set_training(training_);
    encoder_->setAccessibleDescription(setting.help);
    auto* row = new QFormLayout;
    add_form_row(*row, tr("Encoder"), encoder_, "setting_encoder");
    QLabel* remark = selectable_label();
    remark->setObjectName("encoder_remark");
    auto* part = new QWidget;
    QVBoxLayout* layout = flush_layout(part);
    layout->addLayout(row);
    layout->addWidget(muted_label(setting.help));
    layout->addWidget(remark);
    encoder_place_->addWidget(part);
    remark->hide();
    connect(encoder_, &EncoderChoice::remarked, remark, [remark](const QString& text) { set_or_hide(remark, text); });
    values_[setting.key] = [this] { return encoder_->folder(); };
}

} // namespace ductus
