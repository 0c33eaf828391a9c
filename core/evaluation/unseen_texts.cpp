#include "core/evaluation/unseen_texts.h"

#include "core/evaluation/scorecard.h"

#include <QSet>

namespace ductus {
namespace {

/// Equal for documents of one group.
std::vector<int> group_numbers_of(std::span<const Document> documents) {
    QHash<QString, int> firsts;
    std::vector<int> groups(documents.size());
    for (int i = 0; i < std::ssize(documents); ++i) {
        const QString& group = documents[i].group;
        groups[i] = group.isEmpty() ? i : firsts[group] = firsts.value(group, i);
    }
    return groups;
}

} // namespace

Validation validate_on_unseen(const CaseModel& model, std::span<const Document> documents, const Progress& progress) {
    const std::vector<Attribution> attributions = model.attribute(documents, false, progress);
    const std::vector<int> groups = group_numbers_of(documents);
    std::vector<ReadTrial> trials(documents.size());
    std::vector<Verdict> verdicts(documents.size());
    for (std::size_t i = 0; i < documents.size(); ++i) {
        trials[i].writer = model.candidate_index(documents[i].author);
        trials[i].group = groups[i];
        trials[i].whole = trials[i].present = true;
        const RankedCandidate& leader = attributions[i].ranking.front();
        verdicts[i] = {model.candidate_index(leader.author), leader.probability, attributions[i].decision.has_value()};
    }
    KnownWriting known{.candidates = model.candidates()};
    known.set.candidates = int(known.candidates.size());
    Validation validation;
    score_whole_texts(known, trials, verdicts, validation);
    return validation;
}

std::vector<Document> hold_back_latest(std::vector<Document>& documents) {
    constexpr qsizetype one_group_in = 5;
    const std::vector<int> groups = group_numbers_of(documents);
    QMap<QString, std::vector<int>> by_candidate;
    QSet<int> needed;
    for (int i = 0; i < std::ssize(documents); ++i) {
        if (documents[i].role == Role::Known)
            by_candidate[documents[i].author].push_back(i);
        else
            needed.insert(groups[i]);
    }
    for (std::vector<int>& own : by_candidate) {
        const auto date_of = [&](int i) { return documents[i].date; };
        if (std::ranges::none_of(own, &QString::isEmpty, date_of))
            std::ranges::stable_sort(own, {}, date_of);
        QSet<int> met;
        QList<int> in_order;
        for (const int i : own)
            if (met.insert(groups[i]); met.size() > in_order.size())
                in_order.append(groups[i]);
        for (const int group : in_order.first(in_order.size() - in_order.size() / one_group_in))
            needed.insert(group);
    }
    std::vector<Document> kept;
    std::vector<Document> held_back;
    for (std::size_t i = 0; i < documents.size(); ++i)
        (needed.contains(groups[i]) ? kept : held_back).push_back(std::move(documents[i]));
    documents = std::move(kept);
    return held_back;
}

} // namespace ductus
