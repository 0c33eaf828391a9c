#pragma once

#include "core/base/parallel.h"
#include "core/casefile/findings.h"
#include "core/json/results_json.h"
#include "core/workflow/findings/finding_inputs.h"
#include "core/workflow/findings/text_concerns.h"
#include "core/workflow/models/loaded_model_terms.h"
#include "core/workflow/private/store.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ductus {

// How findings are looked up, made and stored.

/// Stores and logs them. One that another run has stored meanwhile is left out.
void keep_findings(Workspace& workspace, LogAction action, std::span<const StoredFinding> findings,
                   std::span<const QByteArray> results, const QString& environment, const Progress& progress);

/// Stores and logs the result that `conclude` gives for a finding that `is_pooled`, or else logs why it gave none.
void conclude_pooled(Workspace& workspace, LogAction action, const StoredFinding& finding, const Progress& progress,
                     const std::function<QByteArray(const Progress&)>& conclude);

/// What one model is asked about some documents: the answers that are stored, and what it takes to make the others.
class Inquiry {
public:
    Inquiry(Workspace& workspace, LogAction action) : workspace_(workspace), action_(action) {}

    void ask(Transaction& transaction, FindingKind kind, const StoredModel& model, StoredDocument document,
             const QJsonObject& request, const Progress& progress);

    /// Finds the concerns that attributions and verifications carry. Call it after the last `ask`, in its transaction.
    void screen(Transaction& transaction, const Progress& progress);

    /// One result for each question. `compute(model, documents, progress)` gives those that are not stored. Call it
    /// with no transaction open.
    template <class Result, class Compute>
    std::vector<Result> answers(const Progress& progress, const QString& stage, const Compute& compute) {
        std::vector<Result> results(stored_.size());
        parallel_for(results.size(), progress.part(0, model_ ? 0.05 : 1), [&](std::size_t i) {
            if (stored_[i])
                results[i] = from_json<Result>(*stored_[i]);
        });
        if (!model_)
            return results;
        std::vector<Result> made;
        const auto make = [&] { made = make_and_keep<Result>(progress, stage, compute); };
        // An explanation concludes nothing, and the window cancels one whenever the selection moves.
        if constexpr (std::same_as<Result, Explanation>)
            make();
        else
            logging_failure(workspace_, action_,
                            {{"model", open_findings_.front().model},
                             {"documents", QJsonArray::fromStringList(ids_of(open_documents_))}},
                            make);
        for (std::size_t i = 0, next = 0; i < results.size(); ++i)
            if (!stored_[i])
                results[i] = std::move(made[next++]);
        return results;
    }

private:
    static QString concerned_author(const Attribution& attribution) { return attribution.decision.value_or(QString()); }

    template <class Result>
    static QString concerned_author(const Result& result) {
        return result.author;
    }

    template <class Result, class Compute>
    std::vector<Result> make_and_keep(const Progress& progress, const QString& stage, const Compute& compute) {
        if (terms_)
            terms_->require_unseen(open_documents_, progress.silent());
        std::vector<Result> made = compute(*model_, std::span(open_documents_), progress.part(0.05, 0.9, stage));
        open_documents_ = {};
        std::vector<QByteArray> json(made.size());
        parallel_for(made.size(), progress.part(0.9, 0.93), [&](std::size_t i) {
            if constexpr (std::same_as<Result, Attribution> || std::same_as<Result, Verification>) {
                attach_concerns(made[i], std::move(open_concerns_.at(i)));
                if (terms_)
                    made[i].notes << terms_->note();
            }
            json[i] = to_json(made[i]);
            open_findings_[i].author = concerned_author(made[i]);
        });
        keep_findings(workspace_, action_, open_findings_, json, environment_,
                      progress.part(0.93, 1, Tr::tr("Saving")));
        return made;
    }

    Workspace& workspace_;
    LogAction action_;
    std::vector<std::optional<QByteArray>> stored_;
    std::vector<Document> open_documents_;
    std::vector<StoredFinding> open_findings_;
    std::vector<std::vector<TextConcern>> open_concerns_;
    std::optional<CaseModel> model_;
    QString environment_;
    std::optional<LoadedModelTerms> terms_;
};

} // namespace ductus
