#include "core/ingest/scans/draft.h"

namespace ductus {
namespace {

// Case files hold these two, so they are never translated or reworded.
constexpr QStringView doubtful_word_reason = u"draft: doubtful word";
constexpr QStringView unconfirmed_reason = u"draft: not confirmed";

/// Tesseract gives cleanly printed words 90 to 97.
constexpr double least_sure_confidence = 85;

} // namespace

Document draft_of(std::span<const RecognisedWord> words) {
    Document draft;
    const auto append = [&draft](const QString& text, QStringView reason) {
        const int start = int(draft.text.size());
        draft.text += text;
        if (draft.exclusions.empty() || draft.exclusions.back().reason != reason)
            draft.exclusions.push_back({{start, start}, reason.toString()});
        draft.exclusions.back().span.end = int(draft.text.size());
    };
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0)
            append(words[i].gap, unconfirmed_reason);
        // Only a person can tell the writer's hyphen from the typesetter's.
        const bool is_broken = words[i].text.endsWith(u'-') && i + 1 < words.size() && words[i + 1].gap != u" ";
        const bool is_doubtful = is_broken || words[i].confidence < least_sure_confidence;
        append(words[i].text, is_doubtful ? doubtful_word_reason : unconfirmed_reason);
    }
    return draft;
}

bool is_draft(const Document& document) {
    return std::ranges::any_of(document.exclusions, [](const Exclusion& exclusion) {
        return exclusion.reason == doubtful_word_reason || exclusion.reason == unconfirmed_reason;
    });
}

std::vector<Span> doubtful_words(const Document& draft) {
    std::vector<Span> spans;
    for (const Exclusion& exclusion : draft.exclusions)
        if (exclusion.reason == doubtful_word_reason)
            spans.push_back(exclusion.span);
    return spans;
}

} // namespace ductus
