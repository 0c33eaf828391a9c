#pragma once

#include "ui/jobs/open_case.h"

#include <QWidget>

namespace ductus {

/// How well each model does on the case's held-out known texts.
class ValidationPage : public QWidget {
    Q_OBJECT

public:
    explicit ValidationPage(OpenCase& open_case, QWidget* parent = nullptr) : QWidget(parent) { Q_UNUSED(open_case) }
};

} // namespace ductus
