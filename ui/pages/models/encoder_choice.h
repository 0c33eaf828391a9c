#pragma once

#include "core/methods/settings.h"
#include "ui/jobs/latest_job.h"
#include "ui/jobs/open_case.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLineEdit;

namespace ductus {

/// Chooses an encoder: none, one of those on offer, or another folder.
class EncoderChoice : public QWidget {
    Q_OBJECT

public:
    /// With `timed_settings`, which gives the form's, it works out what the encoder adds to the training's time.
    EncoderChoice(OpenCase& open_case, std::function<Settings()> timed_settings);

    /// Empty for none.
    QString folder() const;
    /// Call it when a setting changes on which the time depends.
    void time_again();
    /// Nothing is timed during a training, which would distort it.
    void set_training(bool training);

signals:
    /// The time, how to get an encoder, or what is wrong with the folder. It may be empty.
    void remarked(const QString& remark);

protected:
    void showEvent(QShowEvent* event) override;

private:
    bool is_other_folder() const;
    void offer(const QStringList& folders);
    void remark();

    OpenCase& case_;
    std::function<Settings()> timed_settings_;
    QComboBox* offered_;
    QLineEdit* path_;
    QWidget* path_row_;
    /// Empty until they have been looked for.
    std::optional<QStringList> folders_;
    /// The last timing, while it holds for the case's texts.
    std::optional<std::pair<Settings, double>> timed_;
    bool training_ = false;
    QTimer pause_;
    LatestJob listing_;
    LatestJob timing_;
};

} // namespace ductus
