#include "ui/shell/recent_cases.h"

#include <QSettings>

namespace ductus {
namespace {

constexpr auto recent_cases_key = "recent_cases";
constexpr int recent_cases_kept = 8;

} // namespace

QStringList recent_cases() {
    return QSettings().value(recent_cases_key).toStringList();
}

void remember_case(const QString& path) {
    QStringList paths = recent_cases();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recent_cases_key, paths.mid(0, recent_cases_kept));
}

void forget_recent_cases() {
    QSettings().remove(recent_cases_key);
}

} // namespace ductus
