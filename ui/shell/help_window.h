#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPushButton;

namespace ductus {

class ManualView;

/// The manual beside its contents, with search. It stays open while the user works.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);

    /// As ManualView::show_topic.
    bool show_topic(const QString& topic);

private:
    void go_back();
    void filter_contents();
    void find_next();

    QLineEdit* search_;
    QListWidget* contents_;
    QPushButton* back_;
    ManualView* view_;
    /// The topics that were shown, the present one last.
    QStringList trail_;
};

} // namespace ductus
