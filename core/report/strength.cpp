#include "core/report/strength.h"

#include "core/base/tr.h"
#include "core/report/cells.h"
#include "core/report/finding_text.h"

#include <algorithm>
#include <cmath>

namespace ductus {
namespace {

QString withheld_label(Reason reason) {
    return Tr::tr("none given (%1)").arg(reason_label(reason));
}

int step_of(const Verification& verification) {
    return scale_step(verification.log10_lr.value_or(0), verification.scale);
}

} // namespace

int scale_step(double log10_lr, const QString& scale) {
    const std::vector<ScaleStep> steps = verbal_scale(scale);
    const auto above = std::ranges::upper_bound(steps, std::pow(10.0, std::abs(log10_lr)), {}, &ScaleStep::from);
    return int(above - steps.begin() - 1) * (log10_lr < 0 ? -1 : 1);
}

QString step_words(int step, const QString& scale) {
    return verbal_scale(scale).at(std::size_t(std::abs(step))).words;
}

QString strength_label(const Verification& verification) {
    if (!verification.log10_lr)
        return withheld_label(verification.reason);
    const int step = step_of(verification);
    QString words = step_words(step, verification.scale);
    if (step == 0)
        return words;
    return step > 0 ? Tr::tr("%1 that %2 wrote it").arg(words, verification.author)
                    : Tr::tr("%1 that someone else wrote it").arg(words);
}

QString strength_label(const SeriesLink& link) {
    if (!link.log10_lr)
        return withheld_label(link.reason);
    const int step = scale_step(*link.log10_lr, {});
    QString words = step_words(step, {});
    if (step == 0)
        return words;
    return (step > 0 ? Tr::tr("%1 for one writer") : Tr::tr("%1 for two writers")).arg(words);
}

QString ratio_line(const Verification& verification) {
    if (!verification.log10_lr)
        return Tr::tr("%1: %2").arg(verification.author, withheld_label(verification.reason));
    const int step = step_of(verification);
    const QString line = step > 0   ? Tr::tr("For %1: %2 (ratio %3)")
                         : step < 0 ? Tr::tr("Against %1: %2 (ratio %3)")
                                    : Tr::tr("%1: %2 (ratio %3)");
    return line.arg(verification.author, step_words(step, verification.scale), ratio_cell(*verification.log10_lr).text);
}

QString result_label(const PastFinding& past) {
    if (!past.attribution)
        return past.verification ? ratio_line(*past.verification) : QString();
    const Attribution& attribution = *past.attribution;
    QStringList parts{outcome_label(attribution, {})};
    if (!attribution.decision && has_ranking(attribution))
        parts.append(Tr::tr("%1 ranked first").arg(attribution.ranking.front().author));
    if (attribution.closed)
        parts.append(Tr::tr("assuming that a candidate wrote it"));
    return parts.join("; ");
}

std::optional<MisleadingRates> misleading_rates(const LengthValidation& length, const QString& scale) {
    const std::vector<double>& same = length.same_author_log_lrs;
    const std::vector<double>& different = length.different_author_log_lrs;
    if (same.empty() || different.empty())
        return std::nullopt;
    const double least = std::log10(verbal_scale(scale).at(1).from);
    return MisleadingRates{double(different.end() - std::ranges::lower_bound(different, least)) /
                               double(different.size()),
                           double(std::ranges::upper_bound(same, -least) - same.begin()) / double(same.size())};
}

bool ranking_doubts_ratio(const DocumentFindings& findings) {
    const Reason reason = findings.attribution.reason;
    return (reason == Reason::TopicMayBeCause || reason == Reason::UnlikeKnown) &&
           std::ranges::any_of(findings.verifications, [](const Verification& one) { return step_of(one) > 0; });
}

std::vector<const PastFinding*> other_findings(const Report& report, const DocumentFindings& findings) {
    std::vector<const PastFinding*> others;
    for (const PastFinding& past : report.history) {
        if (past.record.stale || past.record.document != findings.record.fields.id)
            continue;
        const bool is_other_model = past.record.model != report.model.label;
        if (past.attribution ? is_other_model || past.attribution->closed != findings.attribution.closed
                             : is_other_model && past.verification)
            others.push_back(&past);
    }
    return others;
}

bool contradicts(const PastFinding& other, const DocumentFindings& findings) {
    const auto favours = [&](const QString& author, int sign) {
        return (sign > 0 && findings.attribution.decision == author) ||
               std::ranges::any_of(findings.verifications, [&](const Verification& own) {
                   return own.author == author && step_of(own) * sign > 0;
               });
    };
    if (other.verification)
        return step_of(*other.verification) != 0 && favours(other.verification->author, -step_of(*other.verification));
    if (!other.attribution || !other.attribution->decision)
        return false;
    const QString& named = *other.attribution->decision;
    return favours(named, -1) || std::ranges::any_of(findings.attribution.ranking, [&](const RankedCandidate& one) {
               return one.author != named && favours(one.author, 1);
           });
}

} // namespace ductus
