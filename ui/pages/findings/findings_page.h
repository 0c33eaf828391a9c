#pragma once

#include "ui/jobs/open_case.h"

#include <QWidget>

namespace ductus {

/// What a model concludes about each questioned document, and why.
class FindingsPage : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPage(OpenCase& open_case, QWidget* parent = nullptr) : QWidget(parent) { Q_UNUSED(open_case) }

public slots:
    void export_pdf() {}
};

} // namespace ductus
