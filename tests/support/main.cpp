#include "tests/support/test.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using TestApplication = QApplication;
#else
using TestApplication = QCoreApplication;
#endif

int main(int argc, char** argv) {
    const TestApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    QStringList arguments = QCoreApplication::arguments();
    const auto& suites = ductus::testing::suites();
    const auto suite = arguments.size() > 1 ? suites.find(arguments.takeAt(1).toStdString()) : suites.end();
    if (suite == suites.end()) {
        qInfo("Name one of these suites:");
        for (const auto& [name, make] : suites)
            qInfo("  %s", name.c_str());
        return 2;
    }
    return QTest::qExec(suite->second().get(), arguments);
}
