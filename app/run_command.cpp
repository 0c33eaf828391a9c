#include "app/invocation.h"

#include <QCommandLineParser>

namespace ductus {
namespace {

enum ExitStatus { Done, Failed, WrongUsage, DoneWithSkips };

void check_arguments(const Command& command, const QCommandLineParser& parser) {
    for (const Option& option : command.options)
        if (!option.value.isEmpty() && !option.value.endsWith("...") && parser.values(option.name).size() > 1)
            throw UsageError(Tr::tr("The option --%1 can be given only once.").arg(option.name));
    const QStringList expected = command.operands.split(u' ', Qt::SkipEmptyParts);
    const QStringList given = parser.positionalArguments();
    if (given.size() < expected.size() && !expected[given.size()].startsWith(u'['))
        throw UsageError(Tr::tr("%1 is missing.").arg(expected[given.size()]));
    if (given.size() > expected.size() && !command.operands.contains("..."))
        throw UsageError(Tr::tr("\"%1\" is one argument too many.").arg(given[expected.size()]));
}

void print_failure(const QString& message, const QStringList& arguments) {
    complain(message);
    if (arguments.contains("--json"))
        print(stdout, to_json(QMap<QString, QString>{{"error", message}}) + '\n');
}

void run_to_output(const Command& command, const QCommandLineParser& parser, Output& output) {
    check_arguments(command, parser);
    TerminalProgress terminal;
    Invocation invocation(parser, terminal.progress(), output);
    output.json.object([&] {
        command.run(invocation);
        invocation.note_unrecorded_work();
    });
}

int print_output(const Output& output, bool as_json) {
    for (const Skipped& skipped : output.skipped)
        complain(printable_line(Tr::tr("Skipped %1: %2").arg(skipped.place, skipped.cause)));
    if (!(as_json ? print(stdout, output.json.json()) && print(stdout, "\n") : print(stdout, output.text.toUtf8()))) {
        complain(Tr::tr("The output cannot be written."));
        return Failed;
    }
    return output.found_fault ? Failed : output.skipped.empty() ? Done : DoneWithSkips;
}

} // namespace

int refuse_usage(const QString& complaint, const QString& command, const QStringList& arguments) {
    print_failure(complaint, arguments);
    complain(Tr::tr("Try: %1").arg(QString("ductus %1 --help").arg(command).simplified()));
    return WrongUsage;
}

int run_command(const Command& command, const QStringList& arguments) {
    QCommandLineParser parser;
    for (const Option& option : options_of(command)) {
        QStringList names{option.name, option.letter};
        names.removeAll(QString());
        parser.addOption({names, option.help, option.value});
    }
    if (!parser.parse(QStringList{command.name} + arguments))
        return refuse_usage(parser.errorText(), command.name, arguments);
    if (parser.isSet("help"))
        return print(stdout, command_help(command).toUtf8()) ? Done : Failed;

    Output output;
    bool misused = false;
    const Outcome outcome = attempt([&] {
        try {
            run_to_output(command, parser, output);
        } catch (const UsageError&) {
            misused = true;
            throw;
        }
    });
    if (misused)
        return refuse_usage(outcome.message, command.name, arguments);
    if (outcome.status != Outcome::Status::Done) {
        print_failure(outcome.message, arguments);
        return Failed;
    }
    return print_output(output, parser.isSet("json"));
}

} // namespace ductus
