#pragma once

#include <QWidget>

namespace ductus {

class Table;

/// What the window shows while no case is open.
class WelcomeView : public QWidget {
    Q_OBJECT

public:
    explicit WelcomeView(QWidget* parent = nullptr);

    void set_recent(const QStringList& paths);

signals:
    void new_requested();
    void open_requested();
    void sample_requested();
    void workshop_requested();
    void recent_chosen(const QString& path);

private:
    QWidget* recent_card_;
    Table* recent_;
    QStringList paths_;
};

} // namespace ductus
