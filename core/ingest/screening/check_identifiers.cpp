// Names and sign-offs: words that identify a writer without being a habit of style, and that anyone can type.

#include "core/base/parallel.h"
#include "core/ingest/exclusions/exclusions.h"
#include "core/ingest/screening/checks.h"

#include <QHash>
#include <QRegularExpression>
#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include <algorithm>
#include <bitset>

namespace ductus {
namespace {

/// What was found in one document.
struct IdentifyingWords {
    std::vector<Span> spans;
    QString example;
};

/// Completes `concern`, whose summary takes the examples and the documents, and adds it if anything was found.
void report_identifiers(const ScreenedCase& screened, const std::vector<IdentifyingWords>& found, Concern concern,
                        const QString& reason, std::vector<Concern>& concerns) {
    QStringList examples;
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (found[i].spans.empty())
            continue;
        const Document& document = screened.documents[i];
        concern.serious = concern.serious || document.role == Role::Questioned;
        concern.documents += document.id;
        examples += Tr::tr("“%1”").arg(found[i].example);
        for (const Span span : found[i].spans)
            concern.remedy.passages.push_back({document.id, {span, reason}});
    }
    if (examples.isEmpty())
        return;
    examples.removeDuplicates();
    concern.summary = concern.summary.arg(name_a_few(examples), name_a_few(concern.documents));
    concerns.push_back(std::move(concern));
}

/// The candidates' names, by their words.
class NameIndex {
public:
    explicit NameIndex(const ScreenedCase& screened) {
        // "AnnLee", "ann_lee" and "Ann Lee <ann@example.org>" all name Ann Lee.
        static const QRegularExpression no_name(R"(\s*<.*|@.*|(?<=\p{Ll}{3})(?=\p{Lu}))");
        for (const auto& candidate : screened.candidates) {
            const QString name = normalise(QString(candidate.first).replace(no_name, " "));
            std::vector<Span> spans;
            const std::vector<WordHash> words = hash_words(name, &spans);
            for (std::size_t i = 0; i < words.size(); ++i) {
                const bool is_telling = spans[i].length() >= 3 && !name[spans[i].end - 1].isDigit();
                if (is_telling || (i == 0 && words.size() > 1)) {
                    uses_[words[i]].push_back({candidate.first, i == 0 ? words : std::vector<WordHash>(), is_telling});
                    maybe_used_.set(words[i] % maybe_used_.size());
                }
            }
        }
    }

    /// Runs of words: a whole name anywhere, and a part of one where a greeting or a signature stands. In a known text
    /// only its own author's name counts.
    std::vector<Span> find(const Document& document, std::span<const WordHash> words) const {
        std::vector<Span> runs;
        const int count = int(words.size());
        for (int at = 0; at < count; ++at) {
            const auto uses = maybe_used_[words[at] % maybe_used_.size()] ? uses_.find(words[at]) : uses_.end();
            if (uses == uses_.end())
                continue;
            int length = 0;
            for (const Use& use : uses->second) {
                if (document.role == Role::Known && use.candidate != document.author)
                    continue;
                if (at + std::ssize(use.whole) <= count &&
                    std::ranges::equal(use.whole, words.subspan(at, use.whole.size())))
                    length = std::max(length, int(use.whole.size()));
                if (use.stands_alone && (at < 3 || at >= count - 3))
                    length = std::max(length, 1);
            }
            if (length > 0) {
                runs.push_back({at, at + length});
                at += length - 1;
            }
        }
        return runs;
    }

private:
    struct Use {
        QString candidate;
        /// The name, if this word begins it.
        std::vector<WordHash> whole;
        bool stands_alone = false;
    };
    boost::unordered_flat_map<WordHash, std::vector<Use>> uses_;
    std::bitset<1 << 15> maybe_used_;
};

/// Tells "Dear Will," and "Yours, will" from "Will you come" and "I will".
bool is_used_as_name(const LocatedWords& words, int word) {
    const QStringView text = words.normalised.text;
    const QStringView before = text.first(words.spans[word].start).trimmed();
    const QStringView after = text.sliced(words.spans[word].end);
    const bool opens_sentence = before.isEmpty() || QStringView(u".!?").contains(before.back());
    const bool is_last = word + 1 == std::ssize(words.spans);
    if (text[words.spans[word].start].isLower())
        return is_last && !before.isEmpty() && before.back().isPunct();
    return !opens_sentence || is_last || !after.startsWith(u' ');
}

constexpr int longest_sign_off = 8;
constexpr int least_repeats = 3;

std::uint64_t ending_of(const std::vector<WordHash>& words, int length) {
    return hash_phrase(std::span(words).last(length));
}

int longest_ending(const std::vector<WordHash>& words) {
    return std::min(longest_sign_off, int(words.size()) - 2);
}

/// The endings that close at least three of a candidate's texts, and a fifth of them.
boost::unordered_flat_set<std::uint64_t> habitual_endings(const ScreenedCase& screened, const Positions& texts) {
    boost::unordered_flat_map<std::uint64_t, std::size_t> counts;
    boost::unordered_flat_set<std::uint64_t> habitual;
    boost::unordered_flat_set<std::uint64_t> seen;
    for (const int text : texts) {
        const std::vector<WordHash>& words = screened.wordings[text];
        // Copies end alike without being signed.
        if (!seen.insert(ending_of(words, std::min(int(words.size()), 4 * longest_sign_off))).second)
            continue;
        for (int length = 1; length <= longest_ending(words); ++length) {
            if (++counts[ending_of(words, length)] >= std::max<std::size_t>(least_repeats, texts.size() / 5))
                habitual.insert(ending_of(words, length));
        }
    }
    return habitual;
}

/// At least the last `count` words, if the document has so many. Locating all of a long text's would be slow.
LocatedWords closing_words(const Document& document, int count) {
    for (int kept = 256;; kept *= 4) {
        const Exclusion rest{{0, std::max(0, int(document.text.size()) - kept)}, {}};
        LocatedWords words(document.text, with_exclusions(document.exclusions, std::span(&rest, 1)));
        if (std::ssize(words.hashes) > count || rest.span.end == 0)
            return words;
    }
}

IdentifyingWords find_sign_off(const Document& document, const std::vector<WordHash>& hashes,
                               const boost::unordered_flat_set<std::uint64_t>& endings) {
    int length = longest_ending(hashes);
    while (length > 0 && !endings.contains(ending_of(hashes, length)))
        --length;
    if (length <= 0)
        return {};
    // A sign-off stands apart, after a mark or on a line of its own; "he said" at the end of a report does not.
    const LocatedWords words = closing_words(document, length + 1);
    const int count = int(words.hashes.size());
    for (Span run{count - length, count}; run.start < count; ++run.start) {
        const int gap = words.source({run.start - 1, run.start}).end;
        const QStringView between = QStringView(document.text).sliced(gap, std::max(0, words.source(run).start - gap));
        const auto divides = [](QChar unit) { return QStringView(u".!?-–—~؟。").contains(unit); };
        const bool new_line = between.contains(u'\n') || between.contains(u'\r');
        if (between.size() > 1 ? new_line || std::ranges::any_of(between, divides)
                               : new_line && !words.spelling(run).front().isLower())
            return {{words.source_with_punctuation(run)}, words.spelling(run).toString()};
    }
    return {};
}

} // namespace

void check_names(const ScreenedCase& screened, std::vector<Concern>& concerns, const Progress& progress) {
    const NameIndex names(screened);
    std::vector<IdentifyingWords> found(screened.documents.size());
    parallel_for(found.size(), progress, [&](std::size_t i) {
        const Document& document = screened.documents[i];
        if (document.role != Role::Known && document.role != Role::Questioned)
            return;
        const std::vector<Span> runs = names.find(document, screened.wordings[i]);
        if (runs.empty())
            return;
        const LocatedWords words(document.text, document.exclusions);
        for (const Span run : runs) {
            if (run.length() == 1 && !is_used_as_name(words, run.start))
                continue;
            found[i].spans.push_back(words.source(run));
            found[i].example = words.spelling(run).toString();
        }
    });
    report_identifiers(screened, found,
                       {"candidate_name",
                        false,
                        Tr::tr("A candidate's name (%1) is in the text of %2."),
                        Tr::tr("The model may recognise the name and not the style, and anyone can type a name."),
                        {},
                        {Remedy::Action::Exclude, Tr::tr("Exclude the names from analysis."), {}, {}}},
                       Tr::tr("A candidate's name"), concerns);
}

void check_sign_offs(const ScreenedCase& screened, std::vector<Concern>& concerns, const Progress& progress) {
    std::map<QString, boost::unordered_flat_set<std::uint64_t>> own;
    boost::unordered_flat_set<std::uint64_t> anyones;
    for (const auto& [name, texts] : screened.candidates) {
        progress.check();
        const auto& endings = own[name] = habitual_endings(screened, texts);
        anyones.insert(endings.begin(), endings.end());
    }
    std::vector<IdentifyingWords> found(screened.documents.size());
    parallel_for(found.size(), progress, [&](std::size_t i) {
        const Document& document = screened.documents[i];
        if (document.role == Role::Known || document.role == Role::Questioned)
            found[i] = find_sign_off(document, screened.wordings[i],
                                     document.role == Role::Known ? own.at(document.author) : anyones);
    });
    // An ending that stands apart only now and then is a common last word.
    QHash<QString, int> uses;
    const auto wording = [](const IdentifyingWords& words) { return words.example.section(u' ', -1).toCaseFolded(); };
    for (const IdentifyingWords& words : found)
        ++uses[wording(words)];
    for (IdentifyingWords& words : found) {
        if (uses[wording(words)] < least_repeats)
            words = {};
    }
    report_identifiers(screened, found,
                       {"sign_off",
                        false,
                        Tr::tr("A repeated sign-off (%1) ends %2."),
                        Tr::tr("The model may rest on the sign-off, which is easy to copy and easy to leave out."),
                        {},
                        {Remedy::Action::Exclude, Tr::tr("Exclude the sign-offs from analysis."), {}, {}}},
                       Tr::tr("Repeated sign-off"), concerns);
}

} // namespace ductus
