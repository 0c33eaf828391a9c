#pragma once

#include "core/evaluation/experiment.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace ductus {

class Table;

/// The case's searches of settings and repeated runs.
class ExperimentsView : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentsView(QWidget* parent = nullptr);

    /// Shows the newest.
    void set_experiments(std::vector<Experiment> experiments);
    /// Shows this one, if it is among them.
    void select(const Experiment& experiment);
    void allow_training(bool allowed);

signals:
    void winner_requested(const ductus::Experiment& search);
    void continuing_requested(const ductus::Experiment& experiment);

private:
    void show_chosen();

    std::vector<Experiment> experiments_;
    QComboBox* choice_;
    Table* runs_;
    QLabel* outcome_;
    QPushButton* train_winner_;
    QPushButton* carry_on_;
};

} // namespace ductus
