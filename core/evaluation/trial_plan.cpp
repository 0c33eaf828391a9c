#include "core/evaluation/trial_plan.h"

#include "core/base/parallel.h"
#include "core/evaluation/ladder.h"
#include "core/statistics/summaries.h"

#include <set>

namespace ductus {
namespace {

constexpr int fold_count = 5;
/// Beyond this many texts every holdout is a costly training, and a few of them give trials enough.
constexpr std::size_t large_case_texts = 4000;
/// A costly method is tried on one fold from this many independent known texts on, and on all five up to two fifths of
/// it.
constexpr std::size_t costly_case_texts = 750;
constexpr int costly_case_outsiders = 5;
/// So many supply most of the outsiders themselves.
constexpr int ample_reference_writers = 50;
constexpr std::size_t most_whole_reference_trials = 1300;
constexpr std::size_t most_whole_trials = 4000;
constexpr std::size_t most_whole_outsider_trials = 1500;
constexpr std::size_t passages_per_rung = 400;
constexpr int short_message_words = 100;

/// Consecutive texts of one writer and fold, to be used whole or cut to a rung.
struct Passage {
    std::vector<int> sources;
    int rung = 0;
    bool whole = false;
    std::vector<QString> texts;
};

template <class Item>
void thin_evenly(std::vector<Item>& items, std::size_t most) {
    if (items.size() <= most)
        return;
    std::vector<Item> kept;
    kept.reserve(most);
    for (std::size_t i = 0; i < most; ++i)
        kept.push_back(std::move(items[i * items.size() / most]));
    items = std::move(kept);
}

std::vector<int> assign_folds(const KnownWriting& known) {
    std::vector<int> folds(known.set.texts.size());
    for (int writer = 0; writer < known.writers(); ++writer) {
        const std::vector<int>& own = known.texts_by_writer[writer];
        std::vector<int> groups;
        groups.reserve(own.size());
        for (const int text : own)
            groups.push_back(writer < known.set.candidates ? known.set.texts[text].group : 0);
        const int count = renumber(groups);
        // Candidates lose their groups in step: one who alone is short of text would be at a false disadvantage.
        const int offset = count == 1 ? writer : 0;
        for (std::size_t i = 0; i < own.size(); ++i)
            folds[own[i]] = (groups[i] * fold_count / count + offset) % fold_count;
    }
    return folds;
}

/// Texts that reach the rung, or runs of short messages that do together.
std::vector<Passage> sources_at(const KnownWriting& known, std::span<const int> folds, int rung, bool join) {
    std::vector<Passage> passages;
    for (const std::vector<int>& own : known.texts_by_writer) {
        std::vector<int> run;
        int run_words = 0;
        for (const int text : own) {
            if (known.words[text] >= rung_words[rung]) {
                passages.push_back({{text}, rung});
            } else if (join && known.words[text] < short_message_words) {
                if (!run.empty() && folds[run.front()] != folds[text]) {
                    run.clear();
                    run_words = 0;
                }
                run.push_back(text);
                if ((run_words += known.words[text]) >= rung_words[rung]) {
                    passages.push_back({std::exchange(run, {}), rung});
                    run_words = 0;
                }
            }
        }
    }
    return passages;
}

/// A rung needs a fair part of the case: a few long texts by a few candidates would not speak for the rest.
bool fills_rung(const KnownWriting& known, std::span<const Passage> passages) {
    std::set<int> writers;
    std::size_t by_candidates = 0;
    std::size_t known_texts = 0;
    for (int candidate = 0; candidate < known.set.candidates; ++candidate)
        known_texts += known.texts_by_writer[candidate].size();
    for (const Passage& passage : passages) {
        const TrainingText& first = known.set.texts[passage.sources.front()];
        if (!known.set.is_reference(first)) {
            writers.insert(first.writer);
            ++by_candidates;
        }
    }
    return 3 * writers.size() >= 2 * std::size_t(known.set.candidates) &&
           2 * by_candidates >= std::min<std::size_t>(known_texts, 200);
}

class Planner {
public:
    Planner(const KnownWriting& known, bool costly) : known_(known), costly_(costly), folds_(assign_folds(known)) {}

    TrialPlan plan(const Progress& progress) {
        // The last folds, as later texts are most like those to come.
        const int first_fold = fold_count - folds_to_try();
        choose_passages(first_fold, progress);
        for (int fold = first_fold; fold < fold_count; ++fold)
            add_holdout([&](int text) { return folds_[text] == fold; }, most_whole_trials / (fold_count - first_fold));
        plan_.folds = int(plan_.holdouts.size());
        if (costly_ && first_fold == fold_count - 1 && plan_.folds == 1 &&
            std::ssize(plan_.live.front()) == known_.set.candidates)
            plan_.holdouts.front().gives_model = true;

        const int candidates = known_.set.candidates;
        plan_.closed_only = known_.set.settings.value("outsiders") == "skipped";
        int used = 0;
        int parts = 0;
        std::tie(used, parts) = parts_to_leave_out();
        for (int part = 0; part < used; ++part) {
            const auto absent = [&](int text) {
                return writer_of(text) < candidates && writer_of(text) % parts == part;
            };
            add_holdout(absent, most_whole_outsider_trials / used);
        }
        return std::move(plan_);
    }

private:
    int writer_of(int text) const { return known_.set.texts[text].writer; }

    int folds_to_try() const {
        const std::vector<TrainingText>& texts = known_.set.texts;
        if (!costly_)
            return int(std::min<std::size_t>((large_case_texts * fold_count - 1) / texts.size() + 1, fold_count));
        std::set<int> groups;
        for (const TrainingText& text : texts)
            if (!known_.set.is_reference(text))
                groups.insert(text.group);
        return std::clamp(int(2 * costly_case_texts / (groups.size() + 1)), 1, fold_count);
    }

    /// How many parts of the candidates are left out in turn, and of how many.
    std::pair<int, int> parts_to_leave_out() const {
        const int candidates = known_.set.candidates;
        const bool ample = known_.reference_writers() >= ample_reference_writers;
        const bool sparing = costly_ || ample || known_.set.texts.size() > large_case_texts;
        const int parts = std::min(candidates, sparing ? 5 : 10);
        if (known_.writers() <= least_writers_to_name || plan_.closed_only || (costly_ && ample))
            return {0, parts};
        const int wanted = costly_ ? (costly_case_outsiders * parts - 1) / candidates + 1 : sparing ? 2 : parts;
        return {std::min(parts, wanted), parts};
    }

    void choose_passages(int first_fold, const Progress& progress) {
        std::vector<std::vector<Passage>> by_rung;
        for (int rung = 0; rung < int(rung_words.size()); ++rung) {
            std::vector<Passage> sources = sources_at(known_, folds_, rung, false);
            if (!fills_rung(known_, sources) && rung_words[rung] <= 4 * short_message_words)
                sources = sources_at(known_, folds_, rung, true);
            if (rung > 0 && !fills_rung(known_, sources))
                break;
            by_rung.push_back(std::move(sources));
        }
        plan_.rungs = int(by_rung.size());
        std::vector<double> lengths(known_.words.begin(), known_.words.end());
        std::ranges::sort(lengths);
        plan_.longest_words = std::max(2 * rung_words[plan_.rungs - 1], int(quantile(lengths, 0.95)));

        for (std::vector<Passage>& sources : by_rung) {
            std::erase_if(sources, [&](const Passage& passage) {
                const int first = passage.sources.front();
                return folds_[first] < first_fold ||
                       (passage.sources.size() == 1 && rung_of(known_.words[first], plan_.rungs) == passage.rung);
            });
            cut(std::move(sources), progress);
        }
        std::vector<int> whole;
        std::vector<int> references;
        for (const std::vector<int>& own : known_.texts_by_writer)
            for (const int text : own)
                (writer_of(text) < known_.set.candidates ? whole : references).push_back(text);
        thin_evenly(references, most_whole_reference_trials * fold_count / (fold_count - first_fold));
        whole.insert(whole.end(), references.begin(), references.end());
        for (const int text : whole)
            passages_.push_back(
                {{text}, rung_of(known_.words[text], plan_.rungs), true, {known_.set.texts[text].text}});
    }

    void cut(std::vector<Passage> sources, const Progress& progress) {
        // Reference texts get a ration of their own, so that many of them do not crowd out the candidates.
        const auto first_reference = std::ranges::partition_point(sources, [&](const Passage& passage) {
            return writer_of(passage.sources.front()) < known_.set.candidates;
        });
        for (std::vector<Passage> kind :
             {std::vector(sources.begin(), first_reference), std::vector(first_reference, sources.end())}) {
            thin_evenly(kind, passages_per_rung);
            parallel_for(kind.size(), progress.silent(), [&](std::size_t i) {
                QStringList texts;
                for (const int text : kind[i].sources)
                    texts.append(known_.set.texts[text].text);
                const int each = int(std::min<std::size_t>(passages_per_rung / kind.size(), 4));
                kind[i].texts = cut_passages(texts.join(u' '), rung_words[kind[i].rung], each);
            });
            passages_.insert(passages_.end(), kind.begin(), kind.end());
        }
    }

    /// Tries the `chosen` texts on a model that sees neither them nor the rest of their groups.
    void add_holdout(const std::function<bool(int)>& chosen, std::size_t most_whole) {
        const std::vector<TrainingText>& texts = known_.set.texts;
        std::vector<bool> hidden_groups(texts.size());
        for (int text = 0; text < int(texts.size()); ++text)
            if (chosen(text))
                hidden_groups[texts[text].group] = true;
        Holdout holdout;
        std::set<int> writers;
        for (int text = 0; text < int(texts.size()); ++text) {
            if (hidden_groups[texts[text].group])
                holdout.left_out.push_back(text);
            else
                writers.insert(texts[text].writer);
        }
        std::vector<int> live(writers.begin(), writers.lower_bound(known_.set.candidates));
        if (holdout.left_out.empty() || live.empty() || writers.size() < 2)
            return;

        std::vector<const Passage*> tried;
        std::vector<const Passage*> cuts;
        for (const Passage& passage : passages_)
            if (chosen(passage.sources.front()))
                (passage.whole ? tried : cuts).push_back(&passage);
        thin_evenly(tried, most_whole);
        tried.insert(tried.end(), cuts.begin(), cuts.end());
        for (const Passage* passage : tried) {
            const TrainingText& source = texts[passage->sources.front()];
            for (const QString& probe : passage->texts) {
                plan_.trials.push_back(
                    {int(plan_.holdouts.size()), int(holdout.probes.size()), source.writer, source.group, passage->rung,
                     passage->whole, std::ranges::binary_search(live, source.writer), known_.set.is_reference(source)});
                holdout.probes.push_back(probe);
            }
        }
        plan_.holdouts.push_back(std::move(holdout));
        plan_.live.push_back(std::move(live));
    }

    const KnownWriting& known_;
    bool costly_;
    std::vector<int> folds_;
    std::vector<Passage> passages_;
    TrialPlan plan_;
};

} // namespace

TrialPlan plan_trials(const KnownWriting& known, bool costly, const Progress& progress) {
    return Planner(known, costly).plan(progress);
}

} // namespace ductus
