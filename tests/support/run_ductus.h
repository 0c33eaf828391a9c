#pragma once

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace ductus::testing {

struct Run {
    /// -1 if the program crashed or did not start.
    int status = -1;
    QByteArray output;
    QByteArray errors;

    /// Empty unless the whole output is one JSON object.
    QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
};

/// Starts the real program with no display.
inline void start_ductus(QProcess& process, const QStringList& arguments,
                         QProcessEnvironment environment = QProcessEnvironment::systemEnvironment()) {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/ductus", arguments);
}

inline Run finish_ductus(QProcess& process) {
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Run run_ductus(const QStringList& arguments) {
    QProcess process;
    start_ductus(process, arguments);
    return finish_ductus(process);
}

} // namespace ductus::testing
