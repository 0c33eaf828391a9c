#include "core/workflow/report/reproduction/recompute_findings.h"

#include "core/casefile/seals.h"
#include "core/json/results_json.h"
#include "core/workflow/findings/conclusions.h"
#include "core/workflow/findings/explanations.h"
#include "core/workflow/findings/past_findings.h"
#include "core/workflow/findings/timelines.h"
#include "core/workflow/report/reproduction/close_calls.h"
#include "core/workflow/report/reproduction/result_differences.h"

#include <QJsonDocument>
#include <QScopeGuard>

namespace ductus {
namespace {

using FindingBatch = std::vector<const StoredFinding*>;

template <class Result>
std::vector<QByteArray> each_as_json(const std::vector<Result>& results) {
    std::vector<QByteArray> json(results.size());
    std::ranges::transform(results, json.begin(), to_json<Result>);
    return json;
}

ExplainRequest stored_explain_request(const StoredFinding& finding, const QJsonValue& asked) {
    ExplainRequest request{.model = finding.model, .document = finding.document};
    read_json(asked["with"], request.explainer);
    read_json(asked["author"], request.author);
    read_json(asked["units"], request.options.units);
    read_json(asked["samples"], request.options.samples);
    request.options.seed = asked["seed"].toString().toULongLong();
    return request;
}

/// Through the very functions that made them. The findings differ in their document alone.
std::vector<QByteArray> recompute(Workspace& view, const FindingBatch& batch, const Progress& progress) {
    const StoredFinding& first = *batch.front();
    const QJsonValue asked = parse_stored_json(first.request);
    QStringList ids;
    for (const StoredFinding* finding : batch)
        ids << finding->document;
    switch (first.kind) {
    case FindingKind::Attribution:
        return each_as_json(attribute_documents(view, first.model, ids, asked["closed"].toBool(), progress));
    case FindingKind::Verification:
        return each_as_json(verify_documents(view, first.model, ids, asked["author"].toString(), progress));
    case FindingKind::Explanation:
        return {to_json(explain_document(view, stored_explain_request(first, asked), progress))};
    case FindingKind::Series:
        return {to_json(link_documents(view, from_json<QStringList>(first.request), progress))};
    case FindingKind::Timeline:
        return {to_json(trace_timeline(view, from_json<TimelineRequest>(first.request), progress))};
    }
    return {};
}

bool is_judged_by_model(const StoredFinding& finding) {
    return finding.kind == FindingKind::Attribution || finding.kind == FindingKind::Verification;
}

/// Attributions and verifications that ask the same are computed together, which is much faster.
std::vector<FindingBatch> in_batches(std::span<const StoredFinding> findings) {
    std::map<std::tuple<FindingKind, QByteArray, std::int64_t>, FindingBatch> by_request;
    for (const StoredFinding& finding : findings) {
        by_request[{finding.kind, finding.request, is_judged_by_model(finding) ? 0 : finding.id}].push_back(&finding);
    }
    std::vector<FindingBatch> batches;
    batches.reserve(by_request.size());
    for (auto& [request, batch] : by_request)
        batches.push_back(std::move(batch));
    return batches;
}

class FindingsReproducer {
public:
    FindingsReproducer(Workspace& view, Rebuilt model, double tolerance, Reproduction& reproduction)
        : view_(view), model_(model), tolerance_(tolerance), reproduction_(reproduction) {}

    void reproduce(const FindingBatch& batch, const Progress& progress) {
        std::vector<QByteArray> results;
        try {
            results = recompute(view_, batch, progress);
            require_readable_result(results.size() == batch.size());
        } catch (const Error& error) {
            if (batch.size() == 1)
                return reproduction_.not_reproduced.push_back({title_of(*batch.front()), error.message()});
            // One finding that cannot be recomputed must not shield the others.
            for (const StoredFinding* finding : batch)
                reproduce({finding}, progress.silent());
            return;
        }
        for (std::size_t i = 0; i < batch.size(); ++i) {
            progress.check();
            compare(*batch[i], parse_stored_json(results[i]), progress.silent());
        }
    }

private:
    static QString title_of(const StoredFinding& finding) {
        return row_title("findings", finding.id, finding.document);
    }

    /// The finding has just been recomputed, so its model is the last that was used.
    QJsonValue recompute_nudged(const StoredFinding& finding, const Nudge& nudge, const Progress& progress) {
        auto& loaded = view_.store().loaded_models;
        const CaseModel plain = loaded.back().second;
        const QScopeGuard restore([&] { loaded.back().second = plain; });
        loaded.back().second = plain.nudged(nudge);
        return parse_stored_json(recompute(view_, {&finding}, progress).front());
    }

    void compare(const StoredFinding& finding, const QJsonValue& fresh, const Progress& progress) {
        const QJsonDocument json = QJsonDocument::fromJson(stored_result(view_, finding.id));
        const QJsonValue stored = json.isArray() ? QJsonValue(json.array()) : QJsonValue(json.object());
        std::optional<QJsonValue> tipped;
        if (is_judged_by_model(finding))
            tipped = tipped_by_rounding(stored, fresh, tolerance_,
                                        [&](const Nudge& nudge) { return recompute_nudged(finding, nudge, progress); });
        const QJsonValue expected = tipped.value_or(fresh);
        ResultDifferences differences(reproduction_, tolerance_);
        differences.compare({}, stored, expected);
        differences.compare(Tr::tr("The author that it is listed under"), finding.author,
                            expected[finding.kind == FindingKind::Attribution ? "decision" : "author"].toString());
        if (!differences.record(title_of(finding)))
            return;
        if (tipped) {
            ++reproduction_.close_to_a_bar;
            reproduction_.not_reproduced.push_back(
                {title_of(finding),
                 Tr::tr("It is so close to a bar that rounding can tip it: its scores agree, and moving them by no "
                        "more than the tolerance gives what is stored. %1")
                     .arg(differences_in_words(stored, fresh, tolerance_))});
            return;
        }
        if (model_ != Rebuilt::No)
            ++reproduction_.findings.reproduced;
        else
            reproduction_.not_reproduced.push_back(
                {title_of(finding),
                 Tr::tr("It follows from the stored weights of the model \"%1\", but those were not rebuilt.")
                     .arg(finding.model)});
    }

    Workspace& view_;
    Rebuilt model_;
    double tolerance_;
    Reproduction& reproduction_;
};

} // namespace

void reproduce_findings(Workspace& view, std::span<const StoredFinding> findings, Rebuilt model, double tolerance,
                        Reproduction& reproduction, const Progress& progress) {
    FindingsReproducer reproducer(view, model, tolerance, reproduction);
    const std::vector<FindingBatch> batches = in_batches(findings);
    for (std::size_t i = 0; i < batches.size(); ++i)
        reproducer.reproduce(batches[i], progress.step(i, batches.size()));
}

} // namespace ductus
