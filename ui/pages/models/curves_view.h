#pragma once

#include "core/methods/training_watch.h"

#include <QWidget>

class QLabel;

namespace ductus {

class FigurePanel;

/// A network's loss and accuracy after each epoch.
class CurvesView : public QWidget {
    Q_OBJECT

public:
    explicit CurvesView(QWidget* parent = nullptr);

    /// `epochs` is not empty.
    void show_epochs(const QString& title, std::span<const Epoch> epochs);

private:
    QLabel* title_;
    FigurePanel* loss_;
    FigurePanel* accuracy_;
};

} // namespace ductus
