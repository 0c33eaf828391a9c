#pragma once

#include "ui/jobs/latest_job.h"
#include "ui/pages/exhibits/document_model.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;

namespace ductus {

class CaseEditor;
class DocumentReader;
class FilterBar;

/// The table of documents, its filter, the edits of a selection, and the text of the current document.
class DocumentsTab : public QWidget {
    Q_OBJECT

public:
    explicit DocumentsTab(CaseEditor& editor, QWidget* parent = nullptr);

    void set_documents(SharedDocuments documents);
    FilterBar& filter() const { return *filter_; }

private:
    void rearrange();
    void show_rows(DocumentRows rows);
    void reselect(const QString& current, const QSet<QString>& selected);
    const DocumentRecord* current_record() const;
    /// Never a withdrawn one.
    std::vector<const DocumentRecord*> selected_records() const;
    void update_actions();

    CaseEditor& editor_;
    SharedDocuments documents_;
    LatestJob arranging_;
    FilterBar* filter_;
    DocumentModel* model_;
    QTableView* table_;
    DocumentReader* reader_;
    QLabel* count_;
    QPushButton* assign_;
    QPushButton* join_;
    QPushButton* cut_;
    QPushButton* withdraw_;
};

} // namespace ductus
