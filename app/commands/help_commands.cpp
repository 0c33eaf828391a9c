// The manual page and the shell's completion, made from the command table.
#include "app/invocation.h"
#include "core/methods/registry.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// As one line of text, in which roff finds no request.
QString roff_text(const QString& text) {
    QString escaped;
    for (const uint letter : QString(text).replace(u'\n', u' ').toUcs4()) {
        if (letter == '\\' || letter == '-')
            escaped += letter == '-' ? "\\-" : "\\e";
        else
            escaped += letter < 0x80 ? QString(QChar(letter)) : QString::asprintf("\\[u%04X]", letter);
    }
    return "\\&" + escaped + u'\n';
}

QString roff_option(const Option& option) {
    return ".TP\n.B\n" + roff_text(option_synopsis(option)) + roff_text(option.help);
}

QString manual_page() {
    // What it is, how to call it, the list of commands, the exit status.
    const QStringList help = general_help().split("\n\n");
    QString page = ".TH DUCTUS 1 \"\" \"Ductus " DUCTUS_VERSION "\"\n"
                   ".SH NAME\nductus \\- workbench for forensic authorship analysis\n.SH SYNOPSIS\n.nf\n";
    for (const QString& line : help.value(1).split(u'\n'))
        page += roff_text(line);
    page += ".fi\n.SH DESCRIPTION\n" + roff_text(help.front()) + roff_text(help.back());
    page += ".SH OPTIONS\n" + roff_text(Tr::tr("Every command has these:"));
    const std::vector<Option> common = options_of({});
    for (const Option& option : common)
        page += roff_option(option);
    page += ".SH COMMANDS\n";
    for (const Command& command : all_commands()) {
        page += ".SS " + roff_text(command.name + u' ' + command.operands).sliced(2) + roff_text(command.summary);
        for (const Option& option : options_of(command))
            if (std::ranges::count(common, option.name, &Option::name) == 0)
                page += roff_option(option);
    }
    return page + ".SH SEE ALSO\n" +
           roff_text(Tr::tr("The manual, in share/doc/ductus under the installation's prefix."));
}

/// The words that an option's value may be; none if it is free.
QStringList completions_of(const Option& option) {
    static const QRegularExpression choices("^[a-z0-9-]+(\\|[a-z0-9-]+)+$");
    QStringList words;
    if (option.name == u"method")
        for (const auto& method : all_methods())
            words << method->info().name;
    return choices.match(option.value).hasMatch() ? option.value.split(u'|') : words;
}

QString bash_completion() {
    QStringList names;
    QString cases;
    for (const Command& command : all_commands()) {
        names << command.name;
        QStringList options;
        for (const Option& option : options_of(command)) {
            options << "--" + option.name;
            if (const QStringList words = completions_of(option); !words.isEmpty())
                cases += QString("    '%1 --%2 '*) words='%3' ;;\n").arg(command.name, option.name, words.join(u' '));
        }
        cases += QString("    '%1 '*' -'*) words='%2' ;;\n").arg(command.name, options.join(u' '));
    }
    // Bash passes the word to complete as $2 and the one before it as $3, and offers file names if nothing fits.
    return QString("# shellcheck shell=bash\n"
                   "_ductus() {\n"
                   "    local words=''\n"
                   "    [ \"$COMP_CWORD\" -gt 1 ] || words='%1 --help --version'\n"
                   "    case \"${COMP_WORDS[1]} $3 $2\" in\n"
                   "%2"
                   "    esac\n"
                   "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n"
                   "}\n"
                   "complete -o default -F _ductus ductus\n")
        .arg(names.join(u' '), cases);
}

template <QString (*Make)()>
void print_generated(Invocation& call) {
    call.out.text = Make();
    call.out.json.member("text", call.out.text);
}

} // namespace

Commands help_commands() {
    return {
        {"manual-page", {}, Tr::tr("Print the manual page, for man."), {}, print_generated<manual_page>},
        {"completion",
         {},
         Tr::tr("Print the script that completes commands in Bash."),
         {},
         print_generated<bash_completion>},
    };
}

} // namespace ductus
