#include "ui/shell/run_window.h"

#include "ui/shell/icons.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QApplication>

namespace ductus {

int run_window(int& argc, char** argv, const QString& case_path) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("ductus"));
    QApplication::setApplicationName(QStringLiteral("ductus"));
    QApplication::setApplicationDisplayName(QStringLiteral("Ductus"));
    QApplication::setWindowIcon(application_icon());
    apply_preferences(stored_preferences());

    MainWindow window;
    window.show();
    if (!case_path.isEmpty())
        window.open_case(case_path);
    return QApplication::exec();
}

} // namespace ductus
