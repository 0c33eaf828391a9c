#include "app/commands/shared_output.h"
#include "core/workflow/contents.h"
#include "core/workflow/editing.h"

namespace ductus {
namespace {

void run_screen(Invocation& call) {
    const qint64 number = call.integer("apply", 1, std::numeric_limits<int>::max(), 0);
    const std::vector<Concern> concerns = screen_case(call.workspace(), call.progress);
    if (number > std::ssize(concerns))
        throw Error(Tr::tr("Screening has no concern number %1.").arg(number));
    if (number > 0)
        return perform_edit(call, [&] { apply_remedy(call.workspace(), concerns[number - 1].remedy); });

    write_concerns(call.out.json, concerns);
    if (concerns.empty())
        call.out.line(Tr::tr("Screening found nothing of concern."));
    for (int shown = 0; const Concern& concern : concerns) {
        const QString heading = concern.serious ? Tr::tr("%1. Serious: %2") : Tr::tr("%1. %2");
        call.out.line(heading.arg(QString::number(++shown), concern.summary));
        call.out.line(Tr::tr("   Risk: %1").arg(concern.risk));
        call.out.line(Tr::tr("   Remedy: %1").arg(concern.remedy.advice));
        if (concern.remedy.action != Remedy::Action::None)
            call.out.line(Tr::tr("   To do that, screen again with: --apply %1").arg(shown));
    }
}

} // namespace

void write_concerns(JsonWriter& json, std::span<const Concern> concerns) {
    const QStringList actions{"none", "group", "withdraw", "exclude", "make_reference"};
    int number = 0;
    json.objects("concerns", concerns, [&](const Concern& concern) {
        json.member("number", ++number);
        json.member("kind", concern.kind);
        json.member("serious", concern.serious);
        json.member("summary", concern.summary);
        json.member("risk", concern.risk);
        json.member("documents", concern.documents);
        json.member("remedy", concern.remedy.advice);
        json.member("action", actions.value(int(concern.remedy.action)));
    });
}

Commands screen_commands() {
    return {{"screen",
             "CASE",
             Tr::tr("Find what could mislead an analysis."),
             {{"apply", "N", Tr::tr("Apply the remedy of the concern with this number.")}},
             run_screen}};
}

} // namespace ductus
