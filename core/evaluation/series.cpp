#include "core/evaluation/series.h"

#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/evaluation/conclusions/text_checks.h"
#include "core/evaluation/ladder.h"
#include "core/evaluation/pair_rule.h"
#include "core/evaluation/read_trial.h"
#include "core/features/feature_space.h"
#include "core/text/tokens.h"

namespace ductus {
namespace {

constexpr std::size_t most_series_documents = 200;
constexpr std::size_t most_background_texts = 600;
constexpr std::size_t series_features = 500'000;
constexpr std::size_t pairs_per_text = 4;
/// Two texts of under 25 words tell nothing about each other.
constexpr int first_series_rung = 2;

/// Holds one passage's vector with a place for every feature, to compare it with many others.
class Likeness {
public:
    explicit Likeness(const FeatureSpace& space) : space_(space), values_(space.size()) {}

    /// The `vector` must last until after the next one is held.
    void hold(const TextVector& vector) {
        if (held_ == &vector)
            return;
        if (held_)
            for (const SparseEntry entry : held_->entries)
                values_[entry.index] = 0;
        for (const SparseEntry entry : vector.entries)
            values_[entry.index] = entry.value;
        held_ = &vector;
    }

    /// The cosine in each view.
    PassagePair with(const TextVector& theirs) const {
        static_assert(view_count <= Logistic::most_signals);
        PassagePair pair;
        for (std::size_t view = 0; view < view_count; ++view) {
            float product = held_->centring[view] *
                                (theirs.centring[view] * space_.centre_squared(view) - theirs.along_centre[view]) -
                            theirs.centring[view] * held_->along_centre[view];
            for (const SparseEntry entry : theirs.of(view))
                product += values_[entry.index] * entry.value;
            pair.values[view] = product / space_.weight(view);
            pair.masked_values[view] = views[view].hides_topic() ? pair.values[view] : 0;
        }
        return pair;
    }

private:
    const FeatureSpace& space_;
    const TextVector* held_ = nullptr;
    std::vector<float> values_;
};

/// With its entries in order, so that a pair's products add up alike whichever passage comes first.
TextVector passage_vector(const FeatureSpace& space, const QString& text) {
    TextVector vector = space.vectorise(text);
    std::ranges::sort(vector.entries, {}, &SparseEntry::index);
    return vector;
}

/// The texts that calibrate: a few by each writer, spread over their writing.
std::vector<int> background_sample(const KnownWriting& known, int words) {
    const std::size_t each = std::max<std::size_t>(3, most_background_texts / known.writers());
    std::vector<int> sample;
    for (std::vector<int> own : known.texts_by_writer) {
        std::erase_if(own, [&](int text) { return known.words[text] < words; });
        const std::size_t count = std::min(each, own.size());
        for (std::size_t i = 0; i < count && sample.size() < most_background_texts; ++i)
            sample.push_back(own[i * own.size() / count]);
    }
    return sample;
}

/// Texts and writers that shaped a space look less alike in it than strangers do, which would overstate every link. So
/// there are two spaces, each from every other writer, and a calibrating pair is compared in the one that saw neither.
using Spaces = std::array<FeatureSpace, 2>;

/// Two short passages have little in common, so their repeats count too.
constexpr Recipe series_recipe{few_texts_recipe.weights, few_texts_recipe.longest_characters};

Spaces fit_spaces(const KnownWriting& known, const Progress& progress) {
    std::array<std::vector<QString>, 2> texts;
    for (const int text : background_sample(known, 0))
        texts[1 - known.set.texts[text].writer % 2].push_back(known.set.texts[text].text);
    return {FeatureSpace::fit(texts[0], series_recipe, series_features, progress.part(0, 0.5)).first,
            FeatureSpace::fit(texts[1], series_recipe, series_features, progress.part(0.5, 1)).first};
}

/// A passage in both spaces.
using Opening = std::array<TextVector, 2>;

PassagePair compare_openings(const Opening& first, const Opening& second, std::array<Likeness, 2>& likeness) {
    likeness[0].hold(first[0]);
    likeness[1].hold(first[1]);
    PassagePair mean = likeness[0].with(second[0]);
    const PassagePair other = likeness[1].with(second[1]);
    for (std::size_t view = 0; view < view_count; ++view) {
        mean.values[view] = (mean.values[view] + other.values[view]) / 2;
        mean.masked_values[view] = (mean.masked_values[view] + other.masked_values[view]) / 2;
    }
    return mean;
}

QString opening_passage(const QString& text, int words) {
    const std::vector<QString> cut = cut_passages(text, words, 1);
    return cut.empty() ? text : cut.front();
}

PairRule calibrate_pairs(const KnownWriting& known, const Spaces& spaces, int words, std::uint64_t seed,
                         const Progress& progress) {
    const std::vector<int> sample = background_sample(known, words);
    std::vector<TextVector> passages(sample.size());
    parallel_for(sample.size(), progress, [&](std::size_t i) {
        const TrainingText& text = known.set.texts[sample[i]];
        passages[i] = passage_vector(spaces[text.writer % 2], opening_passage(text.text, words));
    });
    std::vector<PassagePair> pairs;
    std::array in_space{Likeness(spaces[0]), Likeness(spaces[1])};
    Random random(seed);
    std::vector<std::size_t> partners(sample.size());
    std::iota(partners.begin(), partners.end(), 0);
    for (std::size_t i = 0; i < sample.size(); ++i) {
        progress.check();
        const TrainingText& text = known.set.texts[sample[i]];
        Likeness& likeness = in_space[text.writer % 2];
        likeness.hold(passages[i]);
        random.shuffle(partners);
        std::array<std::size_t, 2> taken{};
        for (const std::size_t partner : partners) {
            const TrainingText& other = known.set.texts[sample[partner]];
            const bool same = other.writer == text.writer;
            if (other.writer % 2 != text.writer % 2 || other.group == text.group || (same && partner < i) ||
                taken[same]++ >= pairs_per_text)
                continue;
            const PassagePair pair = likeness.with(passages[partner]);
            pairs.push_back({pair.values, pair.masked_values, same, text.writer, text.group});
        }
    }
    return calibrate_pair_rule(pairs, seed);
}

} // namespace

void require_series_length(std::size_t documents) {
    if (documents < 2 || documents > most_series_documents)
        throw Error(
            Tr::tr("A series is from 2 to %1 documents; %2 were chosen.").arg(most_series_documents).arg(documents));
}

std::vector<SeriesLink> link_series(std::span<const Document> questioned, std::span<const Document> background,
                                    std::uint64_t seed, const Progress& progress) {
    require_series_length(questioned.size());
    const KnownWriting known = gather_known_writing(background, Layout::Ignored, progress.part(0, 0.05));
    const Spaces spaces = fit_spaces(known, progress.part(0.05, 0.3));

    const TextChecks checks(known, plan_trials(known, false, progress.silent()), progress.silent());

    int rungs = first_series_rung;
    while (rungs < int(rung_words.size()) &&
           2 * background_sample(known, rung_words[rungs]).size() >= background_sample(known, 0).size())
        ++rungs;
    struct Member {
        int rung = 0;
        Reason standing = Reason::Supported;
        /// Its opening passage at each rung that it reaches: longer texts look more alike than those that calibrated.
        std::vector<Opening> openings;
    };
    std::vector<Member> members(questioned.size());
    parallel_for(members.size(), progress.part(0.3, 0.4), [&](std::size_t i) {
        const CheckedText checked = checks.check(analysed_text(questioned[i]));
        const QString& text = checked.own_wording;
        const int words = checked.own_words;
        Member& member = members[i];
        member.rung = rung_of(words, rungs);
        member.standing = checked.reason == Reason::Supported && words < rung_words[first_series_rung]
                              ? Reason::TooShort
                              : checked.reason;
        for (int rung = 0; rung <= member.rung; ++rung) {
            const QString passage = opening_passage(text, rung_words[rung]);
            member.openings.push_back({passage_vector(spaces[0], passage), passage_vector(spaces[1], passage)});
        }
    });

    // A pair is compared at the lower of its rungs.
    std::vector<int> pair_rungs(members.size());
    std::ranges::transform(members, pair_rungs.begin(), &Member::rung);
    std::ranges::sort(pair_rungs);
    pair_rungs.erase(std::unique(pair_rungs.begin(), pair_rungs.end() - 1), pair_rungs.end());
    std::vector<PairRule> rules(rungs);
    parallel_for(pair_rungs.size(), progress.part(0.4, 0.8), [&](std::size_t i) {
        rules[pair_rungs[i]] = calibrate_pairs(known, spaces, rung_words[pair_rungs[i]], seed, progress.silent());
    });

    std::vector<SeriesLink> links(members.size() * (members.size() - 1) / 2);
    parallel_for(members.size(), progress.part(0.8, 1), [&](std::size_t first) {
        std::array in_space{Likeness(spaces[0]), Likeness(spaces[1])};
        std::size_t link = first * (2 * members.size() - first - 1) / 2;
        for (std::size_t second = first + 1; second < members.size(); ++second) {
            const int rung = std::min(members[first].rung, members[second].rung);
            const PassagePair pair =
                compare_openings(members[first].openings[rung], members[second].openings[rung], in_space);
            const PairRule::Weighed weighed = rules[rung].weigh(pair);
            Reason reason = members[members[first].standing != Reason::Supported ? first : second].standing;
            if (reason == Reason::Supported)
                reason = rung < first_series_rung || known.writers() < calibration_parts ? Reason::TooLittleKnown
                         : !rules[rung].is_supported()                                   ? Reason::NotValidated
                         : weighed.topic_agrees                                          ? reason
                                                                                         : Reason::TopicMayBeCause;
            links[link++] = {questioned[first].id,
                             questioned[second].id,
                             rung >= first_series_rung ? rung_words[rung] : 0,
                             weighed.score,
                             reason == Reason::Supported ? std::optional(weighed.log10_lr) : std::nullopt,
                             reason,
                             rules[rung].trials};
        }
    });
    return links;
}

} // namespace ductus
