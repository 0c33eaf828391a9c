#include "core/workflow/report/reproduction/tolerances.h"

#include "core/casefile/log.h"
#include "core/presentation/tables/log_tables.h"

namespace ductus {
namespace {

/// By the findings' ids, as the log entries that stored them give it.
std::map<std::int64_t, QString> environments_of_findings(Transaction& transaction) {
    std::map<std::int64_t, QString> by_entry;
    for (const LogEntry& entry : stored_log(transaction))
        by_entry[entry.number] = logged_details(entry)["environment"].toString();
    std::map<std::int64_t, QString> by_finding;
    read_changes_after(transaction, 0, [&](const RowChange& change) {
        if (change.table == "findings")
            by_finding.try_emplace(change.number, by_entry[change.entry]);
    });
    return by_finding;
}

} // namespace

bool encodes_differently(const QString& environment, const QString& other) {
    const QString first = encoder_arithmetic_in(environment), second = encoder_arithmetic_in(other);
    return !first.isEmpty() && !second.isEmpty() && first != second;
}

double widen_for_encoder(Reproduction& reproduction, const QString& environment) {
    if (const QString arithmetic = encoder_arithmetic_in(environment);
        !reproduction.other_arithmetics.contains(arithmetic))
        reproduction.other_arithmetics << arithmetic;
    return reproduction.encoder_tolerance.emplace(tolerance_for_encoders *
                                                  std::min(reproduction.tolerance / default_tolerance, 1.0));
}

std::map<double, std::vector<StoredFinding>> findings_by_tolerance(const Workspace& view, const StoredModel& model,
                                                                   Rebuilt rebuilt,
                                                                   std::span<const StoredFinding> findings,
                                                                   Reproduction& reproduction) {
    const double usual = reproduction.tolerance * (rebuilt == Rebuilt::ToTheBit ? tolerance_share_if_identical : 1);
    QString here;
    // Without LibTorch, none of an encoder's findings can be recomputed anyway.
    if (model.shared.empty() || attempt([&] { here = scoring_environment(model); }).status != Outcome::Status::Done)
        return {{usual, {findings.begin(), findings.end()}}};
    reproduction.environment = here;
    const bool has_other_weights =
        rebuilt == Rebuilt::Yes && encodes_differently(model.environment, training_environment(model.settings));
    std::map<std::int64_t, QString> environments = read_case(view, environments_of_findings);
    std::map<double, std::vector<StoredFinding>> grouped;
    for (const StoredFinding& finding : findings) {
        const QString& there = environments[finding.id];
        // A model that came out the same to the bit shows that its arithmetic is this one by another name.
        const bool is_shown_alike = rebuilt == Rebuilt::ToTheBit && !encodes_differently(there, model.environment);
        const double tolerance = has_other_weights ? widen_for_encoder(reproduction, model.environment)
                                 : !is_shown_alike && encodes_differently(there, here)
                                     ? widen_for_encoder(reproduction, there)
                                     : usual;
        grouped[tolerance].push_back(finding);
    }
    return grouped;
}

} // namespace ductus
