#pragma once
#include "core/workflow/models/training.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;
class QVBoxLayout;

namespace ductus {

class EncoderChoice;
class OpenCase;

/// The choice of method, and a form built from the settings that it describes.
class TrainingForm : public QWidget {
    Q_OBJECT

public:
    explicit TrainingForm(OpenCase& open_case, QWidget* parent = nullptr);

    /// The values are as typed: training checks them.
    TrainRequest request() const;
    void set_training(bool training);

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    void show_method();
    void add_encoder_choice(const SettingInfo& setting, bool is_timed);

    OpenCase& case_;
    bool training_ = false;
    /// Null if the method takes no encoder.
    EncoderChoice* encoder_ = nullptr;
    QComboBox* method_;
    QLabel* summary_;
    QLabel* citation_;
    QLineEdit* label_;
    QSpinBox* seed_;
    QVBoxLayout* encoder_place_;
    QFormLayout* settings_;
    /// Reads each setting's field, by key.
    QMap<QString, std::function<QString()>> values_;
};

} // namespace ductus
