#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace ductus {

/// Asks which of `ids` go into the report, without blocking. `chosen` gets no ids for all of them.
void ask_which_documents(QWidget* parent, const QStringList& ids, const QString& current,
                         const std::function<void(const QStringList&)>& chosen);

} // namespace ductus
