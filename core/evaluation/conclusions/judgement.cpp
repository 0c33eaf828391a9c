#include "core/evaluation/conclusions/judgement.h"

#include "core/statistics/summaries.h"

#include <numbers>

namespace ductus {
namespace {

/// The candidates' `chances`, made to fall along the `order` by pooling adjacent violators.
std::vector<double> probabilities_in_order(std::span<const double> chances, std::span<const int> order) {
    std::vector<Moments> pools;
    for (const int candidate : order) {
        pools.emplace_back().add(chances[candidate], 1);
        for (; pools.size() > 1 && pools.back().mean() > pools.end()[-2].mean(); pools.pop_back())
            pools.end()[-2].add(pools.back().mean(), pools.back().weight);
    }
    std::vector<double> falling;
    for (const Moments& pool : pools)
        falling.insert(falling.end(), std::size_t(pool.weight), pool.mean());
    return falling;
}

/// The source of a whole copy leads by its wording, which says nothing about the others' topics.
EvidenceRule evidence_rule_for(const CheckedText& text, const LengthRule& rule) {
    EvidenceRule evidence = rule.evidence;
    if (text.reason == Reason::Copied && !text.is_judged_on_own_wording())
        evidence.topic_discount = 0;
    return evidence;
}

} // namespace

Judgement::Judgement(const QStringList& candidates, const Rules* rules, CheckedText text, const Reading& whole,
                     const Reading& own_wording)
    : candidates_(candidates), rules_(rules), text_(std::move(text)),
      rung_(rules
                ? rung_of(text_.is_judged_on_own_wording() ? text_.own_words : text_.words, int(rules->lengths.size()))
                : 0),
      scores_(whole.scores.row(OverallRow).begin(), whole.scores.row(OverallRow).end()),
      leader_(std::ranges::max_element(scores_) - scores_.begin()),
      evidence_((rules ? evidence_rule_for(text_, rule()) : EvidenceRule()).weigh(own_wording)) {
    // A stored model's numbers can each be in range and still overflow together.
    Archive::require(std::ranges::all_of(evidence_.log_ratios, [](float ratio) { return std::isfinite(ratio); }),
                     "rule");
}

Reason Judgement::standing() const {
    if (text_.reason != Reason::Supported)
        return text_.reason;
    constexpr int short_words = 100;
    const bool longer_would_do =
        text_.own_words < short_words &&
        std::ranges::count(std::span(rules_->lengths).subspan(rung_), Reason::Supported, &LengthRule::standing) > 0;
    return rule().standing != Reason::Supported && longer_would_do ? Reason::TooShort : rule().standing;
}

Reason Judgement::naming(bool closed) const {
    if (const Reason reason = standing(); reason != Reason::Supported)
        return reason;
    if (!text_.of_kind[leader_])
        return Reason::UnlikeKnown;
    return rules_->closed_only && !closed ? Reason::NotValidated : rule().judge(evidence_, leader_, closed);
}

TopicCheck Judgement::topic_check(std::size_t candidate) const {
    const std::vector<float>& masked = evidence_.masked_scores;
    return {true, topic_agrees(evidence_, candidate), candidates_[std::ranges::max_element(masked) - masked.begin()]};
}

int Judgement::judged_rung_words() const {
    return rules_ && text_.words >= rung_words.front() ? rung_words[rung_] : 0;
}

std::optional<double> Judgement::outsider_match_rate(std::size_t candidate) const {
    if (standing() != Reason::Supported || rule().strangers.texts() == 0 || rule().peers[candidate] == 0)
        return std::nullopt;
    return rule().strangers.chance_of(evidence_.open_odds(candidate));
}

Attribution Judgement::attribution(bool closed) const {
    Attribution result{.words = text_.words,
                       .reason = naming(closed),
                       .closed = closed,
                       .rung_words = judged_rung_words(),
                       .topic = topic_check(leader_),
                       .outsider_match_rate = outsider_match_rate(leader_),
                       .rules = rules_version,
                       .reference = rules_ ? rules_->reference : ReferenceUse::None,
                       .copied_words = text_.words - text_.own_words};
    std::vector<int> order(evidence_.live.begin(), evidence_.live.end());
    std::ranges::stable_sort(order, std::greater(), [&](int candidate) { return scores_[candidate]; });
    const std::vector<double> probabilities = probabilities_in_order(
        evidence_.probabilities(!rules_ || (rule().standing == Reason::Supported &&
                                            text_.reason != Reason::Repetitive && text_.reason != Reason::Copied)),
        order);
    for (std::size_t place = 0; place < order.size(); ++place)
        result.ranking.push_back({candidates_[order[place]], probabilities[place], scores_[order[place]]});
    if (result.reason == Reason::Supported)
        result.decision = result.ranking.front().author;
    if (result.outsider_match_rate) {
        result.outsider_trials = rule().strangers.texts();
        result.outsider_writers = rule().strangers.writers();
    }
    return result;
}

Verification Judgement::verification(std::size_t candidate) const {
    const Reason leaders = naming(false);
    Verification result{.author = candidates_[qsizetype(candidate)],
                        .words = text_.words,
                        .rung_words = judged_rung_words(),
                        .score = evidence_.log_ratios[candidate] / std::numbers::ln10,
                        .reason = standing(),
                        .rivals = candidates_,
                        .topic = topic_check(candidate),
                        .candidates = int(candidates_.size()),
                        .outsider_match_rate = outsider_match_rate(candidate),
                        .rules = rules_version,
                        .naming = leaders == Reason::Supported && candidate != leader_ ? Reason::AnotherNamed : leaders,
                        .copied_words = text_.words - text_.own_words};
    result.rivals.removeAt(qsizetype(candidate));
    if (!rules_)
        return result;
    result.reference = rules_->reference;
    result.strangers = rule().peers[candidate] > 0;
    result.reference_writers = result.strangers ? rule().evidence.reference_writers : 0;
    result.trials = rule().trials;
    result.trials.upper_bound = ratio_bound(rule().peers[candidate]);
    result.trials.lower_bound = -result.trials.upper_bound;
    // A copy of other people's wording cannot be what makes a text like this candidate's.
    if (result.reason == Reason::Copied && !text_.sources[candidate])
        result.reason = Reason::Supported;
    if (result.reason != Reason::Supported)
        return result;
    const StatedRatio ratio = text_.of_kind[candidate] ? rule().ratio(evidence_, candidate, leader_, leaders)
                                                       : StatedRatio{Reason::UnlikeKnown};
    result.reason = ratio.reason;
    result.topic.agrees = ratio.reason != Reason::TopicMayBeCause;
    result.held_down = ratio.held_down;
    if (ratio.reason == Reason::Supported)
        result.log10_lr = ratio.log10_lr;
    return result;
}

} // namespace ductus
