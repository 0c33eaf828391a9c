#include "app/command.h"
#include "app/terminal.h"

#include <QFileInfo>

using namespace ductus;

int main(int argc, char** argv) {
    QStringList arguments;
    for (int i = 1; i < argc; ++i)
        arguments << QString::fromLocal8Bit(argv[i]);
    QString first = arguments.value(0);
    if (first == "help" && arguments.size() == 2)
        first = std::exchange(arguments[1], "--help");

    for (const Command& command : all_commands())
        if (command.name == first) {
            // Qt is kept from the arguments, some of which it would take for its own.
            int program_only = 1;
            const QCoreApplication application(program_only, argv);
            return run_command(command, arguments.sliced(1));
        }
    if (first == "--help" || first == "-h" || first == "help")
        return print(stdout, general_help().toUtf8()) ? 0 : 1;
    if (first == "--version")
        return print(stdout, "Ductus " DUCTUS_VERSION "\n") ? 0 : 1;
    return refuse_usage(Tr::tr("\"%1\" is neither a command nor a case.").arg(first), {}, arguments);
}
