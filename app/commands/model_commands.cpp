#include "app/commands/shared_output.h"
#include "core/methods/registry.h"
#include "core/workflow/analysis.h"
#include "core/workflow/json_forms.h"

namespace ductus {
namespace {

void write_setting(JsonWriter& json, const SettingInfo& setting) {
    json.member("key", setting.key);
    json.member("label", setting.label);
    json.member("help", setting.help);
    json.member("type", QStringList{"integer", "real", "choice", "file"}.value(int(setting.type)));
    json.member("default", setting.default_value);
    if (setting.type == SettingInfo::Type::Choice)
        return json.member("choices", setting.choices);
    if (setting.is_path())
        return;
    json.member("minimum", setting.minimum);
    json.member("maximum", setting.maximum);
}

QString allowed_values(const SettingInfo& setting) {
    if (setting.is_path())
        return "FILE";
    return setting.type == SettingInfo::Type::Choice
               ? setting.choices.join(u'|')
               : Tr::tr("%1 to %2").arg(setting.minimum, 0, 'g', 10).arg(setting.maximum, 0, 'g', 10);
}

void run_methods(Invocation& call) {
    Output& out = call.out;
    out.json.objects("methods", all_methods(), [&](const std::shared_ptr<const Method>& method) {
        const MethodInfo info = method->info();
        out.json.member("name", info.name);
        out.json.member("title", info.title);
        out.json.member("summary", info.summary);
        out.json.member("citation", info.citation);
        Rows rows;
        out.json.objects("settings", training_settings(*method), [&](const SettingInfo& setting) {
            write_setting(out.json, setting);
            rows.push_back(
                {QString(), setting.key + u'=' + setting.default_value, allowed_values(setting), setting.help});
        });
        out.line(Tr::tr("%1: %2").arg(info.name, info.title));
        out.line("  " + info.summary);
        out.line("  " + info.citation);
        out.table(rows);
        out.line();
    });
}

TrainRequest stated_training(const Invocation& call) {
    TrainRequest request{call.value("method"), call.value("name"), call.seed(), call.pairs("set")};
    // With a name alone, the method may be that of a stale model, which only the case knows.
    if (request.label.isEmpty() || !request.method.isEmpty())
        try {
            resolve_settings(training_settings(find_method(request.method)), request.settings);
        } catch (const Error& error) {
            throw UsageError(error.message());
        }
    return request;
}

void run_train(Invocation& call) {
    const TrainRequest request = stated_training(call);
    const TrainResult result = train_model(call.workspace(), request, call.progress);
    Output& out = call.out;
    out.json.members(result.model);
    write_concerns(out.json, result.concerns);
    out.line((result.model.primary ? Tr::tr("Trained \"%1\" (%2). It is the primary model.")
                                   : Tr::tr("Trained \"%1\" (%2). The primary model is unchanged."))
                 .arg(result.model.label, result.model.method));
    say_headline_figures(out, result.validation);
    constexpr int most_shown = 5;
    for (int shown = 0; const Concern& concern : result.concerns)
        if (concern.serious && shown++ < most_shown)
            out.line(Tr::tr("Serious: %1").arg(concern.summary));
    if (!result.concerns.empty())
        out.line(Tr::tr("Concerns from screening: %1. To see them, use: ductus screen").arg(result.concerns.size()));
}

void run_primary(Invocation& call) {
    const QString label = call.operands()[1];
    if (label.isEmpty())
        throw UsageError(Tr::tr("%1 is missing.").arg("LABEL"));
    set_primary_model(call.workspace(), label);
    call.out.json.member("primary", label);
    call.out.line(Tr::tr("\"%1\" is the primary model.").arg(label));
}

} // namespace

Commands model_commands() {
    return {
        {"methods", {}, Tr::tr("List every method with its settings."), {}, run_methods},
        {"train",
         "CASE",
         Tr::tr("Train, validate and store a model."),
         {{"method", "NAME", Tr::tr("One from: ductus methods. By default the first.")},
          {"name", "LABEL", Tr::tr("The model's label. That of a stale model trains it again.")},
          seed_option(),
          {"set", "KEY=VALUE...", Tr::tr("A setting of the method.")}},
         run_train},
        {"primary", "CASE LABEL", Tr::tr("Make a model the primary one."), {}, run_primary},
    };
}

} // namespace ductus
