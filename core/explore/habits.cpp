#include "core/explore/habits.h"

#include "core/base/parallel.h"
#include "core/text/listed_habits.h"

namespace ductus {
namespace {

// Each pattern opens with the rarest character that it can, and looks behind from there: ICU skips quickly to it.
std::vector<CountedHabit> spelling_habits() {
    const auto pattern = [](const QString& label, const char* form) {
        return CountedHabit{label, HabitKind::Spelling, {{form}, SearchKind::Pattern, true}};
    };
    const auto words = [](const QString& label, const QString& forms, bool match_case) {
        return CountedHabit{label, HabitKind::Spelling, {forms.split(u'|'), SearchKind::Words, match_case}};
    };
    std::vector<CountedHabit> habits{
        pattern(Tr::tr("no space between sentences"), R"([.!?؟](?<=\p{Ll}{2}.)(?=\p{Lu}\p{Ll}))"),
        pattern(Tr::tr("small letter after a sentence's end"), R"([.!?](?<=\p{L}{5}.) \p{Ll})"),
        pattern(Tr::tr("\"i\" for \"I\""), R"(i(?<![^ ("]i)(?= |'\p{L}))"),
        pattern(Tr::tr("repeated ! or ?"), R"([!?؟]{2,})"),
        pattern(Tr::tr("run of full stops"), R"(\.{2,})"),
        pattern(Tr::tr("two hyphens as a dash"), R"(-(?<!--)-(?!-))"),
        pattern(Tr::tr("spaced hyphen as a dash"), R"(-(?<= -)(?= ))"),
        pattern(Tr::tr("long word in capitals"), R"(\p{Lu}(?<!\w.)\p{Lu}{4,}\b)"),
        pattern(Tr::tr("letter drawn out"), R"((\p{Ll})\1\1+(?<!www|iii))"),
        pattern(Tr::tr("contraction with an apostrophe"), R"('(?<=\p{L}')(?:t|ll|ve|re|m|d)\b)"),
        words(Tr::tr("contraction without an apostrophe"),
              "dont|doesnt|didnt|isnt|wasnt|arent|havent|couldnt|wouldnt|shouldnt|im|ive|youre|thats", false),
        words(Tr::tr("comma before \"and\" or \"or\""), ", and|, or", false),
        words(Tr::tr("opening with \"And\", \"But\" or \"So\""), "And|But|So", true),
        pattern(Tr::tr("ordinal in digits"), R"(\d+(?:st|nd|rd|th)\b)"),
        pattern(Tr::tr("emoticon"), R"([:;]-?[()DP](?!\w))"),
        pattern(Tr::tr("emoji"), R"(\p{Emoji_Presentation}(?:\p{Emoji_Modifier}|\u200D.|\uFE0F)*)"),
        pattern(Tr::tr("zero-width non-joiner"), R"(\u200C)"),
        pattern(Tr::tr("Persian \"mi\" written apart"), R"([نم](?<!\w.)(?:(?<=ن)م|(?<=م))ی(?= \p{L}))"),
        pattern(Tr::tr("Arabic yeh or kaf"), R"([يك])"),
    };
    for (const SpacingHabit& spacing : spacing_habits())
        habits.push_back(pattern(Tr::tr(spacing.label), spacing.pattern));
    return habits;
}

void add_use(CountedHabit::Use& use, int hits) {
    use.hits += hits;
    use.documents += int(hits > 0);
}

void add_spelling_habits(HabitSurvey& survey, std::span<const Document> documents, std::span<const int> side_of,
                         const Progress& progress) {
    std::vector<CountedHabit> habits = spelling_habits();
    std::vector<Finder> finders;
    finders.reserve(habits.size());
    for (const CountedHabit& habit : habits)
        finders.emplace_back(habit.search);
    std::vector<int> hits(documents.size() * habits.size());
    parallel_for(documents.size(), progress, [&](std::size_t document) {
        for (const Stretch& stretch : stretches_of(documents[document]))
            for (std::size_t habit = 0; habit < habits.size(); ++habit)
                hits[document * habits.size() + habit] += int(finders[habit].find(stretch, progress).size());
    });
    for (std::size_t habit = 0; habit < habits.size(); ++habit) {
        std::vector<CountedHabit::Use>& uses = habits[habit].uses;
        uses.resize(survey.sides.size());
        for (std::size_t document = 0; document < documents.size(); ++document)
            add_use(uses[side_of[document]], hits[document * habits.size() + habit]);
        if (std::ranges::any_of(uses, &CountedHabit::Use::hits))
            survey.habits.push_back(std::move(habits[habit]));
    }
}

void add_token_habits(HabitSurvey& survey, const TokenStreams& tokens, std::span<const int> side_of) {
    const std::vector<bool> is_function = tokens.function_words(tokens.frequencies());
    std::vector<int> habit_of(tokens.types.size(), -1);
    for (std::size_t type = 0; type < tokens.types.size(); ++type) {
        const TokenStreams::Type& token = tokens.types[type];
        if (token.kind != TokenKind::Mark && !is_function[type])
            continue;
        habit_of[type] = int(survey.habits.size());
        survey.habits.push_back({token.text,
                                 is_function[type] ? HabitKind::FunctionWord : HabitKind::Punctuation,
                                 {{token.text}},
                                 std::vector<CountedHabit::Use>(survey.sides.size())});
    }
    std::vector<int> hits(tokens.types.size());
    for (std::size_t document = 0; document < tokens.streams.size(); ++document) {
        for (const int token : tokens.streams[document])
            if (token != TokenStreams::gap && habit_of[token] >= 0)
                ++hits[token];
        for (const int token : tokens.streams[document])
            if (token != TokenStreams::gap && hits[token] > 0)
                add_use(survey.habits[habit_of[token]].uses[side_of[document]], std::exchange(hits[token], 0));
    }
}

} // namespace

HabitSurvey survey_habits(std::span<const Document> documents, const TokenStreams& tokens, std::span<const int> side_of,
                          const Progress& progress) {
    HabitSurvey survey;
    survey.sides.resize(side_of.empty() ? 0 : std::ranges::max(side_of) + 1);
    for (std::size_t document = 0; document < documents.size(); ++document) {
        ++survey.sides[side_of[document]].documents;
        survey.sides[side_of[document]].words += tokens.words[document];
    }
    add_spelling_habits(survey, documents, side_of, progress);
    add_token_habits(survey, tokens, side_of);
    return survey;
}

} // namespace ductus
