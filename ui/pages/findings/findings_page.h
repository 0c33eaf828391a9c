#pragma once

#include "core/workflow/reporting.h"
#include "ui/pages/findings/model_page.h"

class QPushButton;
class QStackedWidget;

namespace ductus {

class ConclusionPanel;
class DocumentList;
class ExplanationView;
class WhatIfView;
struct SaveTarget;

/// What a model concludes about each questioned document, and why.
class FindingsPage : public ModelPage {
    Q_OBJECT

public:
    explicit FindingsPage(OpenCase& open_case, QWidget* parent = nullptr);

public slots:
    /// Asks for the documents and a file, once the findings are there, and writes the report on a worker.
    void export_pdf();

signals:
    void exported(const QString& path);

private:
    void load_model() override;
    void content_withdrawn() override;

    void load_findings();
    void show_findings(std::vector<DocumentFindings> findings);
    void select_document(int row);
    void select_author(const QString& author);
    void show_what_if(bool shown);
    void verify();
    void write_pdf(const ReportRequest& request, const SaveTarget& target);
    QStringList document_ids() const;
    DocumentFindings& current();

    DocumentList* documents_;
    ExplanationView* explanation_;
    ConclusionPanel* conclusion_;
    WhatIfView* scratch_;
    QStackedWidget* modes_;
    QPushButton* what_if_;
    QPushButton* compare_;
    QPushButton* export_;
    std::vector<DocumentFindings> findings_;
    QString document_;
    QString author_;
    LatestJob verifying_;
    bool is_loading_ = true;
    bool export_wanted_ = false;
};

} // namespace ductus
