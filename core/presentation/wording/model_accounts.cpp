#include "core/presentation/wording/model_accounts.h"

#include "core/ingest/screening/checks.h"
#include "core/presentation/tables/cells.h"

namespace ductus {
namespace {

QString varied_settings_text(const Experiment& experiment, const ExperimentRun& run) {
    QStringList pairs;
    for (const QString& key : experiment.varied)
        pairs << key + u'=' + run.settings.value(key);
    return pairs.join(", ");
}

QString held_back_text(const Experiment& search) {
    if (!search.held_back)
        return Tr::tr("No known texts could be kept from the search to test its winner on.");
    return Tr::tr("The winner was then tested on known texts that the search never saw.") + u' ' +
           unseen_result_text(*search.held_back);
}

QString search_outcome(const Experiment& search) {
    const std::optional<int> winner = search.winner();
    if (!winner)
        return Tr::tr("The case has too little known writing to compare these settings.");
    const ExperimentRun& run = search.runs[*winner];
    QStringList sentences{
        Tr::tr("The winner is %1. Its figures in the table are optimistic, since it was chosen by them.")
            .arg(varied_settings_text(search, run))};
    const auto is_close = [&](const ExperimentRun& other) {
        return &other != &run && other.macro_f1 && run.macro_f1 && other.macro_f1->value >= run.macro_f1->low;
    };
    if (std::ranges::any_of(search.runs, is_close))
        sentences << Tr::tr("Other settings lie within its interval, so its lead may be chance.");
    return (sentences << held_back_text(search)).join(u'\n');
}

QString repeats_outcome(const Experiment& repeats) {
    const Spreads spreads = spreads_of(repeats);
    QStringList sentences;
    for (const auto& [name, spread] :
         {std::pair(Tr::tr("Accuracy"), spreads.accuracy), std::pair(Tr::tr("Macro-F1"), spreads.macro_f1),
          std::pair(Tr::tr("Cllr"), spreads.cllr)})
        if (spread)
            sentences << Tr::tr("%1: mean %2, standard deviation %3, from %4 to %5.")
                             .arg(name, decimal_cell(spread->mean, 3).text, decimal_cell(spread->deviation, 3).text,
                                  decimal_cell(spread->lowest, 3).text, decimal_cell(spread->highest, 3).text);
    if (sentences.isEmpty())
        return Tr::tr("The case has too little known writing to measure these runs.");
    sentences << Tr::tr("The runs share their texts and folds, so this is the effect of the seed alone.");
    return sentences.join(u'\n');
}

QString search_caveat(const Experiment& search, const ModelRecord& model, bool same_rules) {
    const std::optional<int> winner = search.winner();
    if (same_rules && winner && search.runs[*winner].settings == model.settings)
        return Tr::tr("The choice of settings: these won a search among %1 on the same known texts, so the "
                      "validation is optimistic.")
                   .arg(search.finished) +
               u' ' + held_back_text(search);
    return Tr::tr("The choice of settings: a search compared %1 for this method on the known texts. If it "
                  "guided the choice of this model, the validation is optimistic.")
        .arg(search.finished);
}

QString repeats_caveat(const Experiment& repeats, const ModelRecord& model) {
    const std::optional<Spread> spread = spreads_of(repeats).accuracy;
    if (!spread || spread->lowest == spread->highest || repeats.inputs_sha256 != model.inputs_sha256 ||
        repeats.runs.front().settings != model.settings)
        return {};
    return Tr::tr("Other seeds: over %1 runs with these settings, the accuracy ranged from %2 to %3. If the seed was "
                  "chosen among them, the validation is optimistic.")
        .arg(QString::number(repeats.finished), share_cell(spread->lowest).text, share_cell(spread->highest).text);
}

} // namespace

QStringList given_settings(const Settings& settings, const QString& equals) {
    QStringList given;
    for (auto setting = settings.begin(); setting != settings.end(); ++setting)
        if (!setting.value().isEmpty())
            given.append(setting.key() + equals + setting.value());
    return given;
}

QString model_file_disclosure() {
    return Tr::tr("Keep a model file as you keep the case. It names the case and the candidates, and it holds words "
                  "and phrases of the known and reference writing; with some methods, passages can be rebuilt from it. "
                  "Whoever has a text can tell whether the model learnt from it. Nothing in it comes from a "
                  "questioned document.");
}

QString origin_text(const ModelOrigin& origin) {
    const QString home = origin.case_reference.isEmpty()
                             ? Tr::tr("\"%1\"").arg(origin.case_title)
                             : Tr::tr("\"%1\" (%2)").arg(origin.case_title, origin.case_reference);
    return Tr::tr("Loaded on %1 from the file \"%2\". By that file's own account, it was trained as \"%3\" on %4 texts "
                  "of the case %5. The file's SHA-256 is %6.")
        .arg(utc_time_text(origin.loaded), origin.file_name, origin.label, count_cell(origin.texts).text, home,
             origin.file_sha256);
}

QString home_validation_scope(const ModelOrigin& origin) {
    return Tr::tr("The model was loaded from a file. Its validation, probabilities and ratios were measured in the "
                  "case \"%1\", where it was trained, and hold only for writing like that case's.")
        .arg(origin.case_title);
}

QString seen_questioned_text(const QStringList& ids) {
    return Tr::tr("The model learnt from these questioned documents, so a conclusion on them would mean nothing: %1.")
        .arg(name_a_few(ids));
}

QString unseen_result_text(const Validation& validation) {
    return Tr::tr("Texts: %1. Accuracy: %2. Macro-F1: %3.")
        .arg(count_cell(validation.trials).text, estimate_cell(validation.accuracy).text,
             estimate_cell(validation.macro_f1).text);
}

QString experiment_caveat(const Experiment& experiment, const ModelRecord& model, bool same_rules) {
    if (model.origin || experiment.method != model.method || experiment.finished < 2)
        return {};
    if (experiment.kind == ExperimentKind::Search)
        return search_caveat(experiment, model, same_rules);
    return same_rules ? repeats_caveat(experiment, model) : QString();
}

CaptionedTable experiment_table(const Experiment& experiment, Medium medium) {
    const bool is_search = experiment.kind == ExperimentKind::Search;
    DataTable table{
        {is_search ? Tr::tr("Settings") : Tr::tr("Seed"), Tr::tr("Accuracy"), Tr::tr("Macro-F1"), Tr::tr("Cllr")}};
    for (const ExperimentRun& run : experiment.finished_runs())
        table.rows.push_back({is_search ? varied_settings_text(experiment, run) : QString::number(run.seed),
                              run.accuracy ? estimate_cell(*run.accuracy) : missing_cell(),
                              run.macro_f1 ? estimate_cell(*run.macro_f1) : missing_cell(),
                              run.cllr ? decimal_cell(*run.cllr, 3) : missing_cell()});
    const QString stopped =
        experiment.stale || medium == Medium::Report
            ? Tr::tr("It stopped after %1 of %2 runs.")
            : Tr::tr("It stopped after %1 of %2 runs. Start it again as before, and it carries on.");
    QString caption = !experiment.is_complete() ? stopped.arg(experiment.finished).arg(experiment.runs.size())
                      : is_search               ? search_outcome(experiment)
                                                : repeats_outcome(experiment);
    if (experiment.stale)
        caption += u'\n' + Tr::tr("The known or reference texts, or the rules for conclusions, have changed since.");
    const QString title = is_search ? Tr::tr("Search of settings for %1, %2") : Tr::tr("Repeated runs of %1, %2");
    return {title.arg(experiment.method, utc_time_text(experiment.started)), caption, table};
}

} // namespace ductus
