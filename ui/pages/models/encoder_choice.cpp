#include "ui/pages/models/encoder_choice.h"

#include "core/workflow/models/encoder_offer.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layout.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QVBoxLayout>

namespace ductus {
namespace {

constexpr int pause_before_timing_ms = 500;

QString added_time_text(const QString& folder, double seconds) {
    const QString name = isolated(QFileInfo(folder).fileName());
    if (seconds < 5)
        return EncoderChoice::tr("%1 would add a few seconds to training this case on this computer.").arg(name);
    if (seconds < 90)
        return EncoderChoice::tr("%1 would add about %2 seconds to training this case on this computer.")
            .arg(name, QLocale().toString(5 * qRound(seconds / 5)));
    return EncoderChoice::tr("%1 would add about %2 minutes to training this case on this computer.")
        .arg(name, QLocale().toString(qRound(seconds / 60)));
}

} // namespace

EncoderChoice::EncoderChoice(OpenCase& open_case, std::function<Settings()> timed_settings)
    : case_(open_case), timed_settings_(std::move(timed_settings)),
      offered_(named(new QComboBox, "offered_encoders", tr("Encoder"))),
      path_(named(new QLineEdit, "path", tr("Encoder folder"))), path_row_(with_browse_button(path_, true)) {
    offered_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    offered_->addItem(tr("None"), QString());
    offered_->addItem(tr("Another folder…"), "other");
    QVBoxLayout* layout = flush_layout(this);
    layout->addWidget(offered_);
    layout->addWidget(path_row_);
    path_row_->hide();
    setFocusProxy(offered_);
    pause_.setSingleShot(true);
    pause_.setInterval(pause_before_timing_ms);

    connect(&pause_, &QTimer::timeout, this, &EncoderChoice::remark);
    connect(path_, &QLineEdit::textChanged, this, &EncoderChoice::time_again);
    connect(offered_, &QComboBox::currentIndexChanged, this, [this] {
        path_row_->setVisible(is_other_folder());
        remark();
    });
    connect(&case_, &OpenCase::documents_changed, this, [this] {
        timed_.reset();
        time_again();
    });
}

bool EncoderChoice::is_other_folder() const {
    return offered_->currentIndex() == offered_->count() - 1;
}

QString EncoderChoice::folder() const {
    return is_other_folder() ? path_->text() : offered_->currentData().toString();
}

void EncoderChoice::time_again() {
    timing_.cancel();
    pause_.start();
}

void EncoderChoice::set_training(bool training) {
    if (std::exchange(training_, training) != training)
        remark();
}

// One may have been fetched since the page was last shown.
void EncoderChoice::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    listing_.replace(case_.run(
        this, tr("Looking for encoders"),
        [](Workspace& workspace, const Progress&) { return offered_encoders(workspace); },
        [this](const QStringList& folders) { offer(folders); }));
}

void EncoderChoice::offer(const QStringList& folders) {
    folders_ = folders;
    for (const QString& folder : folders) {
        if (offered_->findData(folder) >= 0)
            continue;
        const int row = offered_->count() - 1;
        offered_->insertItem(row, QFileInfo(folder).fileName(), folder);
        offered_->setItemData(row, plain_tooltip(folder), Qt::ToolTipRole);
    }
    remark();
}

void EncoderChoice::remark() {
    timing_.cancel();
    pause_.stop();
    if (!folders_ || !isVisible())
        return;
    // With none chosen, it tells what the first on offer would cost.
    const bool is_chosen = !folder().isEmpty();
    const QString timed_folder = is_chosen ? folder() : folders_->value(0);
    if (timed_folder.isEmpty())
        return emit remarked(tr("No encoder is installed: run \"packaging/bootstrap encoder\" in Ductus's source "
                                "folder, or put a model's folder into %1.")
                                 .arg(isolated(own_encoders_folder().replace(QDir::homePath() + "/.", "~/."))));
    if (!timed_settings_ || !case_.can_change())
        return emit remarked({});
    const Settings settings{{"encoder", timed_folder}, {"layers", timed_settings_()["layers"]}};
    if (timed_ && timed_->first == settings)
        return emit remarked(added_time_text(timed_folder, timed_->second));
    if (training_)
        return emit remarked({});
    emit remarked(tr("Working out how long it takes…"));
    Job* job = case_.run(
        this, tr("Timing the encoder"),
        [settings](Workspace& workspace, const Progress& progress) {
            return seconds_for_encoder(workspace, settings, progress);
        },
        [this, settings](double seconds) {
            timed_ = {settings, seconds};
            emit remarked(added_time_text(settings["encoder"], seconds));
        });
    timing_.replace(job, [this, is_chosen](const Outcome& outcome) {
        emit remarked(is_chosen && outcome.status == Outcome::Status::Failed ? outcome.message : QString());
    });
}

} // namespace ductus
