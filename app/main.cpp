#include "app/command.h"
#include "app/terminal.h"
#include "core/base/memory_room.h"
#include "core/workflow/case/interface_language.h"
#include "ui/shell/run_window.h"

#include <QApplication>
#include <QFileInfo>

using namespace ductus;

namespace {

/// Commands speak English unless asked otherwise, so that a script reads the same on every desktop.
int run_in_chosen_language(const Command& command, const QStringList& arguments) {
    const QString asked = qEnvironmentVariable("DUCTUS_LANGUAGE");
    const Outcome outcome = attempt([&] { install_language(asked.isEmpty() ? "en" : asked); });
    if (outcome.status != Outcome::Status::Done)
        return refuse_usage("DUCTUS_LANGUAGE: " + outcome.message, command.name, arguments);
    // Its help was worded before the language was known.
    const Commands commands = all_commands();
    return run_command(*std::ranges::find(commands, command.name, &Command::name), arguments);
}

int run_without_display(const Command& command, const QStringList& arguments, char** argv) {
    // Qt is kept from the arguments, some of which it would take for its own.
    int program_only = 1;
    if (!command.draws) {
        const QCoreApplication application(program_only, argv);
        return run_in_chosen_language(command, arguments);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(program_only, argv);
    return run_in_chosen_language(command, arguments);
}

/// Without one, Qt would abort.
bool has_display() {
#ifdef Q_OS_LINUX
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

} // namespace

int main(int argc, char** argv) {
    keep_room_in_hand();
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    QString first = arguments.value(0);
    if (first == "help" && arguments.size() == 2)
        first = std::exchange(arguments[1], "--help");

    for (const Command& command : all_commands())
        if (command.name == first)
            return run_without_display(command, arguments.sliced(1), argv);
    if (first == "--help" || first == "-h" || first == "help")
        return print(stdout, general_help().toUtf8()) ? 0 : 1;
    if (first == "--version")
        return print(stdout, "Ductus " DUCTUS_VERSION "\n") ? 0 : 1;
    const bool names_case = arguments.size() == 1 && (QFileInfo(first).isFile() || first.endsWith(".ductus"));
    if (!arguments.isEmpty() && !names_case)
        return refuse_usage(Tr::tr("There is no command \"%1\".").arg(first), {}, arguments);
    if (!has_display()) {
        complain(Tr::tr("The window needs a display, and there is none. The commands work without: ductus --help"));
        return 1;
    }
    return run_window(argc, argv, first);
}
