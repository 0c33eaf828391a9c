#pragma once

#include <QCoreApplication>

namespace ductus {

/// Translates text outside QObjects: `Tr::tr("...")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(ductus::Tr)
};

} // namespace ductus
