#pragma once

#include "core/report/report.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace ductus {

class Table;

/// One document's conclusion, its ranked candidates, and the strength of the evidence about the selected one.
class ConclusionPanel : public QWidget {
    Q_OBJECT

public:
    explicit ConclusionPanel(QWidget* parent = nullptr);

    /// Selects `author` without announcing it.
    void show_findings(const DocumentFindings& findings, const QString& author);
    /// Shows the likelihood ratio for `author`, or offers to compute it.
    void show_verification(const DocumentFindings& findings, const QString& author);
    /// Hides all that depends on the closed-set assumption, until the next findings.
    void show_working();
    bool assumes_closed_set() const;

signals:
    void author_selected(const QString& author);
    void verification_requested();
    void closed_set_changed();

private:
    QWidget* make_ranking_part();
    QWidget* make_verification_part();

    QLabel* conclusion_;
    QLabel* cautions_;
    QWidget* ranking_part_ = nullptr;
    Table* ranking_;
    QLabel* caveat_;
    QLabel* remarks_;
    QCheckBox* closed_;
    QLabel* evidence_title_;
    QLabel* propositions_;
    QLabel* statement_;
    QLabel* trials_;
    QPushButton* verify_;
    QStringList authors_;
};

} // namespace ductus
