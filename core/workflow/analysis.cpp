#include "core/workflow/analysis.h"

#include "core/base/parallel.h"
#include "core/workflow/finding_inputs.h"
#include "core/workflow/json_forms.h"
#include "core/workflow/loaded_model_terms.h"
#include "core/workflow/subjects.h"
#include "core/workflow/training_steps.h"

#include <QJsonDocument>

namespace ductus {
namespace {

std::vector<StoredDocument> documents_in_question(Transaction& transaction, const QStringList& ids) {
    std::vector<StoredDocument> documents = ids.isEmpty() ? stored_documents(transaction, DocumentSet::Questioned)
                                                          : require_present_documents(transaction, ids);
    if (documents.empty())
        throw Error(Tr::tr("The case \"%1\" has no questioned documents.").arg(transaction.database().path()));
    for (const Document& document : documents)
        if (document.role == Role::Known || document.role == Role::Reference)
            throw Error(
                Tr::tr("Models learn from the document \"%1\", so a conclusion on it would mean nothing. To test "
                       "on it, make it questioned and train again.")
                    .arg(document.id));
    return documents;
}

QString concerned_author(const Attribution& attribution) {
    return attribution.decision.value_or(QString());
}

template <class Result>
QString concerned_author(const Result& result) {
    return result.author;
}

/// A finding that another run has stored meanwhile is left out.
void keep_findings(Workspace& workspace, const QString& action, std::span<const StoredFinding> findings,
                   std::span<const QByteArray> results, const Progress& progress) {
    Transaction transaction = begin_writing(workspace);
    QJsonArray documents;
    QJsonArray requests;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        progress.report(double(i) / double(findings.size()));
        if (!find_result(transaction, findings[i].inputs_sha256))
            store_finding(transaction, findings[i], results[i]);
        documents.append(findings[i].document);
        if (i == 0 || findings[i].request != findings[i - 1].request)
            requests.append(parse_stored_json(findings[i].request));
    }
    transaction.commit(action, {{"model", findings.front().model},
                                {"documents", documents},
                                {"requests", requests},
                                {"environment", run_environment()}});
}

QJsonArray ids_to_log(std::span<const Document> documents) {
    QJsonArray ids;
    for (const Document& document : documents)
        ids.append(document.id);
    return ids;
}

/// What one model is asked about some documents: the answers that are stored, and what it takes to make the others.
class Inquiry {
public:
    Inquiry(Workspace& workspace, const QString& action) : workspace_(workspace), action_(action) {}

    void ask(Transaction& transaction, FindingKind kind, const StoredModel& model, StoredDocument document,
             const QJsonObject& request, const Progress& progress) {
        progress.check();
        StoredFinding finding =
            finding_on(kind, model, document, QJsonDocument(request).toJson(QJsonDocument::Compact));
        if (stored_.emplace_back(find_result(transaction, finding.inputs_sha256)))
            return;
        load_text(transaction, document);
        open_documents_.push_back(std::move(static_cast<Document&>(document)));
        open_findings_.push_back(std::move(finding));
        if (model.origin && !terms_ && kind != FindingKind::Explanation)
            terms_.emplace(transaction, model, *model.origin);
        if (!model_)
            model_ = load_model(workspace_, transaction, model, progress);
    }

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
                            {{"model", open_findings_.front().model}, {"documents", ids_to_log(open_documents_)}},
                            make);
        for (std::size_t i = 0, next = 0; i < results.size(); ++i)
            if (!stored_[i])
                results[i] = std::move(made[next++]);
        return results;
    }

private:
    template <class Result, class Compute>
    std::vector<Result> make_and_keep(const Progress& progress, const QString& stage, const Compute& compute) {
        if (terms_)
            terms_->require_unseen(open_documents_, progress.silent());
        std::vector<Result> made = compute(*model_, std::span(open_documents_), progress.part(0.05, 0.9, stage));
        open_documents_ = {};
        std::vector<QByteArray> json(made.size());
        parallel_for(made.size(), progress.part(0.9, 0.93), [&](std::size_t i) {
            if constexpr (std::same_as<Result, Attribution> || std::same_as<Result, Verification>)
                if (terms_)
                    made[i].notes << terms_->note();
            json[i] = to_json(made[i]);
            open_findings_[i].author = concerned_author(made[i]);
        });
        keep_findings(workspace_, action_, open_findings_, json, progress.part(0.93, 1, Tr::tr("Saving")));
        return made;
    }

    Workspace& workspace_;
    QString action_;
    std::vector<std::optional<QByteArray>> stored_;
    std::vector<Document> open_documents_;
    std::vector<StoredFinding> open_findings_;
    std::optional<CaseModel> model_;
    std::optional<LoadedModelTerms> terms_;
};

/// Sets each document's `claimed` to the author to weigh. Of all questioned documents, those with no claim drop out.
void settle_claims(std::vector<StoredDocument>& documents, const QString& author, bool were_chosen,
                   const std::function<QStringList()>& candidates) {
    const auto is_unclaimed = [](const Document& document) { return document.claimed.isEmpty(); };
    if (!author.isEmpty())
        for (Document& document : documents)
            document.claimed = author;
    const auto unclaimed = std::ranges::find_if(documents, is_unclaimed);
    if (unclaimed == documents.end())
        return;
    if (const QStringList names = candidates(); names.size() == 1) {
        for (Document& document : documents)
            document.claimed = is_unclaimed(document) ? names.front() : document.claimed;
    } else if (were_chosen || std::ranges::all_of(documents, is_unclaimed)) {
        throw Error(
            Tr::tr("The document \"%1\" has no claimed author. Name the candidate to weigh.").arg(unclaimed->id));
    }
    std::erase_if(documents, is_unclaimed);
}

void ask_about_claim(Inquiry& inquiry, Transaction& transaction, const StoredModel& model, StoredDocument document,
                     const Progress& progress) {
    const QJsonObject request{{"author", document.claimed}};
    inquiry.ask(transaction, FindingKind::Verification, model, std::move(document), request, progress);
}

std::vector<Verification> verifications_of(Inquiry& inquiry, const Progress& progress) {
    return inquiry.answers<Verification>(progress, Tr::tr("Verifying"), std::mem_fn(&CaseModel::verify));
}

/// The leader among all but `rival`.
QString leading_candidate(const CaseModel& model, const Document& document, const QString& rival,
                          const Progress& progress) {
    const Attribution attribution = model.attribute({&document, 1}, true, progress).front();
    for (const RankedCandidate& candidate : attribution.ranking)
        if (candidate.author != rival)
            return candidate.author;
    return model.candidates().front();
}

QJsonObject recorded_request(const ExplainRequest& request) {
    return {{"author", request.author},
            {"with", json_keys(request.explainer)[int(request.explainer)]},
            {"units", json_keys(request.options.units)[int(request.options.units)]},
            {"samples", request.options.samples},
            {"seed", QString::number(request.options.seed)}};
}

/// It is logged, but not stored.
Explanation explain_lead(Workspace& workspace, ExplainRequest request, const Progress& progress) {
    std::optional<CaseModel> model;
    bool slow = false;
    Document document;
    {
        Transaction transaction = begin_reading(workspace);
        const StoredModel chosen = require_current_model(transaction, request.model);
        request.model = chosen.label;
        slow = scores_slowly(chosen);
        model = load_model(workspace, transaction, chosen, progress);
        document = load_documents(transaction, require_present_documents(transaction, {request.document}), progress)[0];
    }
    if (request.author.isEmpty())
        request.author = leading_candidate(*model, document, request.against, progress.part(0, 0));
    Explanation lead = compute_explanation(*model, slow, document, request, progress.part(0, 1, Tr::tr("Explaining")));
    QJsonObject details = recorded_request(request);
    details["model"] = request.model;
    details["document"] = request.document;
    details["against"] = request.against;
    details["lead"] = lead.output;
    details["environment"] = run_environment();
    log_action(workspace, "explain-lead", details);
    return lead;
}

void require_spans_within(const Explanation& explanation, qsizetype length) {
    for (const ExplainedUnit& unit : explanation.units)
        for (const Span span : unit.spans)
            require_readable_result(0 <= span.start && span.start <= span.end && span.end <= length);
}

} // namespace

std::vector<Attribution> attribute_documents(Workspace& workspace, const QString& model, const QStringList& ids,
                                             bool closed, const Progress& progress) {
    Inquiry inquiry(workspace, "attribute");
    {
        Transaction transaction = begin_reading(workspace);
        const StoredModel chosen = require_current_model(transaction, model);
        const QJsonObject request{{"closed", closed}};
        for (StoredDocument& document : documents_in_question(transaction, ids))
            inquiry.ask(transaction, FindingKind::Attribution, chosen, std::move(document), request, progress);
    }
    return inquiry.answers<Attribution>(
        progress, Tr::tr("Attributing"),
        [&](const CaseModel& loaded, std::span<const Document> documents, const Progress& part) {
            return loaded.attribute(documents, closed, part);
        });
}

std::vector<Verification> verify_documents(Workspace& workspace, const QString& model, const QStringList& ids,
                                           const QString& author, const Progress& progress) {
    Inquiry inquiry(workspace, "verify");
    {
        Transaction transaction = begin_reading(workspace);
        const StoredModel chosen = require_current_model(transaction, model);
        std::vector<StoredDocument> documents = documents_in_question(transaction, ids);
        settle_claims(documents, author, !ids.isEmpty(),
                      [&] { return load_model(workspace, transaction, chosen, progress).candidates(); });
        for (StoredDocument& document : documents)
            ask_about_claim(inquiry, transaction, chosen, std::move(document), progress);
    }
    return verifications_of(inquiry, progress);
}

std::vector<Verification> verify_claims(Workspace& workspace, const QString& model, const std::vector<Claim>& claims,
                                        const Progress& progress) {
    Inquiry inquiry(workspace, "verify");
    {
        Transaction transaction = begin_reading(workspace);
        const StoredModel chosen = require_current_model(transaction, model);
        for (const Claim& claim : claims) {
            StoredDocument document = documents_in_question(transaction, {claim.document}).front();
            document.claimed = claim.author;
            ask_about_claim(inquiry, transaction, chosen, std::move(document), progress);
        }
    }
    return verifications_of(inquiry, progress);
}

std::vector<SeriesLink> compare_documents(Workspace& workspace, const QStringList& ids, const Progress& progress) {
    StoredFinding finding;
    std::vector<Document> questioned;
    std::vector<Document> background;
    {
        Transaction transaction = begin_reading(workspace);
        std::vector<StoredDocument> documents = documents_in_question(transaction, ids);
        require_series_length(documents.size());
        finding = series_finding_on(documents, training_sha256(transaction));
        if (const auto stored = find_result(transaction, finding.inputs_sha256))
            return from_json<std::vector<SeriesLink>>(*stored);
        questioned = load_documents(transaction, std::move(documents), progress);
        background = load_documents(transaction, stored_documents(transaction, DocumentSet::Training), progress);
    }
    std::vector<SeriesLink> links;
    logging_failure(workspace, "series", {{"documents", ids_to_log(questioned)}}, [&] {
        group_duplicates(background, progress.part(0, 0.05));
        links = compare_series(questioned, background, 0, progress.part(0.05, 0.98, Tr::tr("Comparing")));
        keep_findings(workspace, "series", {&finding, 1}, std::array{to_json(links)}, progress.part(0.98, 1));
    });
    return links;
}

Explanation explain_document(Workspace& workspace, const ExplainRequest& request, const Progress& progress) {
    if (!request.against.isEmpty())
        return explain_lead(workspace, request, progress);
    Inquiry inquiry(workspace, "explain");
    ExplainRequest settled = request;
    qsizetype length = 0;
    bool slow = false;
    {
        Transaction transaction = begin_reading(workspace);
        const StoredModel chosen = require_current_model(transaction, request.model);
        StoredDocument document = require_present_documents(transaction, {request.document}).front();
        load_text(transaction, document);
        length = document.text.size();
        slow = scores_slowly(chosen);
        if (settled.author.isEmpty())
            settled.author = leading_candidate(load_model(workspace, transaction, chosen, progress), document, {},
                                               progress.part(0, 0));
        inquiry.ask(transaction, FindingKind::Explanation, chosen, std::move(document), recorded_request(settled),
                    progress);
    }
    const auto explain = [&](const CaseModel& model, std::span<const Document> documents, const Progress& part) {
        return std::vector{compute_explanation(model, slow, documents.front(), settled, part)};
    };
    Explanation explanation = inquiry.answers<Explanation>(progress, Tr::tr("Explaining"), explain).front();
    require_spans_within(explanation, length);
    return explanation;
}

std::optional<Explanation> stored_explanation(const Workspace& workspace, const ExplainRequest& request) {
    if (!request.against.isEmpty())
        return std::nullopt;
    Transaction transaction = begin_reading(workspace);
    StoredDocument document = require_present_documents(transaction, {request.document}).front();
    const StoredFinding finding =
        finding_on(FindingKind::Explanation, require_current_model(transaction, request.model), document,
                   QJsonDocument(recorded_request(request)).toJson(QJsonDocument::Compact));
    const std::optional<QByteArray> stored = find_result(transaction, finding.inputs_sha256);
    if (!stored)
        return std::nullopt;
    load_text(transaction, document);
    auto explanation = from_json<Explanation>(*stored);
    require_spans_within(explanation, document.text.size());
    return explanation;
}

} // namespace ductus
