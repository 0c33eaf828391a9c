#pragma once

#include "core/report/report.h"

#include <QListWidget>

namespace ductus {

/// The questioned documents, each above its outcome.
class DocumentList : public QListWidget {
    Q_OBJECT

public:
    static constexpr int outcome_role = Qt::UserRole;

    explicit DocumentList(QWidget* parent = nullptr);

    /// Selects nothing.
    void show_findings(std::span<const DocumentFindings> findings);
};

} // namespace ductus
