#include "core/explore/rolling.h"

#include "core/text/tokens.h"

#include <QHash>

namespace ductus {
namespace {

constexpr int most_rolling_windows = 400;
constexpr int usual_longest_window_rungs = 8;

RollingOptions settle_rolling_options(RollingOptions options, int words, const QString& document) {
    if (options.window <= 0)
        options.window = std::max(rung_words[rung_of(words / 4, usual_longest_window_rungs)], 2 * least_rolling_window);
    if (options.window < least_rolling_window || options.window > most_rolling_window)
        throw Error(Tr::tr("A window has from %L1 to %L2 words.").arg(least_rolling_window).arg(most_rolling_window));
    if (words < 2 * options.window)
        throw Error(Tr::tr("The document \"%1\" has %2 words, and two windows need %3. Choose a longer text or a "
                           "shorter window.")
                        .arg(document, QString::number(words), QString::number(2 * options.window)));
    const int least_step = (words - options.window + most_rolling_windows - 2) / (most_rolling_windows - 1);
    options.step = std::max(options.step > 0 ? options.step : options.window / 4, least_step);
    return options;
}

} // namespace

Rolling roll_along(const CaseModel& model, const Document& document, RollingOptions options, const Progress& progress) {
    if (model.candidates().size() < 2)
        throw Error(Tr::tr("Rolling attribution needs a model with at least two candidates."));
    const MappedText text = normalise_mapped(document.text, document.exclusions, model.layout());
    std::vector<int> starts;
    for (const Token& token : tokenise(text.text))
        if (token.counts_as_word())
            starts.push_back(starts.empty() ? 0 : token.span.start);
    const int words = int(starts.size());
    starts.push_back(int(text.text.size()));
    options = settle_rolling_options(options, words, document.id);

    Rolling rolling{document.id, words, options, model.candidates()};
    std::vector<Document> passages;
    const int last = words - options.window;
    for (int first = 0;; first += std::min(options.step, last - first)) {
        const Span span{starts[first], starts[first + options.window]};
        passages.push_back({.genre = document.genre, .text = text.text.sliced(span.start, span.length())});
        rolling.windows.push_back({first + 1, first + options.window, text.source_of(span)});
        if (first == last)
            break;
    }
    const std::vector<Attribution> attributions = model.attribute(passages, false, progress);
    QHash<QString, int> numbers;
    for (const QString& candidate : rolling.candidates)
        numbers.insert(candidate, int(numbers.size()));
    for (std::size_t i = 0; i < attributions.size(); ++i) {
        RollingWindow& window = rolling.windows[i];
        window.probabilities.resize(rolling.candidates.size());
        window.scores.resize(rolling.candidates.size());
        for (const RankedCandidate& ranked : attributions[i].ranking) {
            window.probabilities[numbers.value(ranked.author)] = ranked.probability;
            window.scores[numbers.value(ranked.author)] = ranked.score;
        }
        window.leader = numbers.value(attributions[i].ranking.front().author);
        window.reason = attributions[i].reason;
    }
    return rolling;
}

} // namespace ductus
