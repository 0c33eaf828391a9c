#include "core/workflow/models/experiments.h"

#include "core/base/sha256.h"
#include "core/casefile/notes.h"
#include "core/evaluation/unseen_texts.h"
#include "core/ingest/screening/spare_copies.h"
#include "core/methods/registry.h"
#include "core/workflow/models/checkpoints.h"
#include "core/workflow/models/encoder_copies.h"
#include "core/workflow/models/models_json.h"
#include "core/workflow/private/store.h"

namespace ductus {
namespace {

constexpr const char* experiment_note_kind = "experiment";

/// Names end with it, so an experiment of other rules is never found to carry on. Those of the first rules have none.
QString rules_suffix() {
    return "-r" + QString::number(rules_version);
}

Experiment experiment_in(const QByteArray& json, const QString& present_inputs) {
    auto experiment = from_json<Experiment>(json);
    require_readable_result(experiment.finished >= 0 && experiment.finished <= std::ssize(experiment.runs));
    experiment.stale = experiment.inputs_sha256 != present_inputs || !is_of_present_rules(experiment);
    return experiment;
}

class Experimenter {
public:
    Experimenter(Workspace& workspace, const Experiment& plan)
        : workspace_(workspace), experiment_{plan.kind, plan.method, plan.varied},
          action_(plan.kind == ExperimentKind::Search ? LogAction::Search : LogAction::Repeat) {
        experiment_.runs.reserve(plan.runs.size());
        for (const ExperimentRun& run : plan.runs)
            experiment_.runs.push_back({run.settings, run.seed});
    }

    Experiment run(const Progress& progress, const EpochWatcher& on_epochs) {
        if (!begin(progress))
            return experiment_;
        logging_failure(workspace_, action_, {{"method", experiment_.method}}, [&] {
            drop_spare_copies(documents_, progress.part(0, 0.02));
            if (experiment_.kind == ExperimentKind::Search)
                held_back_ = hold_back_latest(documents_);
            const int first = experiment_.finished;
            const int count = int(experiment_.runs.size());
            const auto reached = [&](int run) { return 0.02 + 0.98 * (run - first) / (count - first); };
            for (int run = first; run < count; ++run)
                run_next(progress.part(reached(run), reached(run + 1), Tr::tr("Run %1 of %2").arg(run + 1).arg(count)),
                         on_epochs);
        });
        return experiment_;
    }

private:
    /// Takes up what is stored of this plan. False if nothing is left to do.
    bool begin(const Progress& progress) {
        {
            Transaction transaction = begin_reading(workspace_);
            experiment_.inputs_sha256 = training_sha256(transaction);
            experiment_.name =
                LoggedAction(action_).spelling + u' ' + sha256(to_json(experiment_)).first(16) + rules_suffix();
            experiment_.started = transaction.time();
            for (const StoredNote& note : stored_notes(transaction, experiment_note_kind))
                if (note.name == experiment_.name)
                    experiment_ = experiment_in(note.body, experiment_.inputs_sha256);
            if (experiment_.is_complete())
                return false;
            documents_ = load_documents(transaction, DocumentSet::Training, progress);
        }
        require_two_writers(documents_);
        QJsonObject details{{"method", experiment_.method},
                            {"varied", QJsonArray::fromStringList(experiment_.varied)},
                            {"runs", int(experiment_.runs.size())},
                            {"finished", experiment_.finished},
                            {"inputs_sha256", experiment_.inputs_sha256},
                            {"environment", training_environment(experiment_.runs.back().settings)}};
        if (const QStringList paths = paths_of_runs(); !paths.isEmpty())
            details["paths"] = QJsonArray::fromStringList(paths);
        begin_writing(workspace_).commit({action_, LogStage::Start}, details);
        return true;
    }

    /// A run that fails logs no settings, and a report can hide only the paths that the log lists.
    QStringList paths_of_runs() const {
        QStringList paths;
        for (const SettingInfo& setting : find_method(experiment_.method).info().settings)
            for (const ExperimentRun& run : experiment_.runs)
                if (setting.is_path() && !run.settings[setting.key].isEmpty())
                    paths << run.settings[setting.key];
        paths.removeDuplicates();
        return paths;
    }

    void run_next(const Progress& progress, const EpochWatcher& on_epochs) {
        const int index = experiment_.finished;
        ExperimentRun& run = experiment_.runs[index];
        const StoredModel planned{{.label = experiment_.method,
                                   .method = experiment_.method,
                                   .settings = run.settings,
                                   .seed = run.seed,
                                   .inputs_sha256 = experiment_.inputs_sha256}};
        CheckpointKeeper checkpoints(workspace_, action_, planned);
        TrainingWatch watch = checkpoints.watch(on_epochs);
        watch.encoder_copy = read_case(workspace_, copy_of_missing_encoder, planned, progress);
        const auto [model, validation] = CaseModel::train(find_method(experiment_.method), run.settings, run.seed,
                                                          documents_, progress.part(0, 0.95), watch);
        run.take_figures(validation);
        ++experiment_.finished;
        // Tested now, so that no model need be kept. The result is shown only once the winner is settled.
        if (experiment_.leader() == index) {
            const QStringList& candidates = model.candidates();
            std::erase_if(held_back_, [&](const Document& text) { return !candidates.contains(text.author); });
            if (!held_back_.empty() && candidates.size() > 1)
                experiment_.held_back = validate_on_unseen(model, held_back_, progress.part(0.95, 1));
        }

        QJsonObject details = parse_stored_json(to_json(run)).toObject();
        details["method"] = experiment_.method;
        details["seed"] = QString::number(run.seed);
        details["resumed"] = checkpoints.resumed();
        if (const std::optional<int> winner = experiment_.winner())
            details["winning_run"] = *winner + 1;
        details["run"] = index + 1;
        write_when_free(workspace_, progress.silent(), [&](Transaction& transaction) {
            checkpoints.clear(transaction);
            store_note(transaction, experiment_note_kind, experiment_.name, to_json(experiment_));
            transaction.commit({action_, LogStage::Run}, details);
        });
    }

    Workspace& workspace_;
    Experiment experiment_;
    LogAction action_;
    std::vector<Document> documents_;
    std::vector<Document> held_back_;
};

} // namespace

Experiment run_experiment(Workspace& workspace, const Experiment& plan, const Progress& progress,
                          const EpochWatcher& on_epochs) {
    return Experimenter(workspace, plan).run(progress, on_epochs);
}

bool is_of_present_rules(const Experiment& experiment) {
    return experiment.name.endsWith(rules_suffix());
}

std::vector<Experiment> stored_experiments(Transaction& transaction) {
    std::vector<Experiment> experiments;
    for (const StoredNote& note : stored_notes(transaction, experiment_note_kind)) {
        Experiment& experiment = experiments.emplace_back(experiment_in(note.body, training_sha256(transaction)));
        if (!experiment.is_complete())
            experiment.held_back.reset();
    }
    return experiments;
}

std::vector<Experiment> list_experiments(const Workspace& workspace) {
    return read_case(workspace, stored_experiments);
}

TrainRequest winning_request(const Experiment& search, const QString& label) {
    const std::optional<int> winner = search.winner();
    if (!winner)
        throw Error(Tr::tr("The search has no winner: the case has too little known writing to compare settings."));
    return {search.method, label, search.runs[*winner].seed, search.runs[*winner].settings};
}

} // namespace ductus
