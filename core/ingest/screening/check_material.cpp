// Whether the known texts are the right material, and enough of it, to compare the questioned ones with.

#include "core/base/parallel.h"
#include "core/ingest/screening/checks.h"
#include "core/ingest/screening/languages.h"

#include <QSet>

#include <algorithm>

#include <QLocale>

namespace ductus {
namespace {

struct KindMismatch {
    QStringList documents;
    QStringList kinds;
    QStringList candidates;
    /// The kinds that those candidates have instead.
    QStringList their_kinds;
};

/// The questioned documents of a kind that some candidate's known texts lack. An empty kind is unknown, and a candidate
/// with mostly such texts lacks nothing.
KindMismatch find_mismatch(const ScreenedCase& screened, const std::vector<QString>& kinds) {
    QSet<QString> asked;
    for (const int text : screened.questioned)
        asked += kinds[text];
    asked.remove({});
    KindMismatch mismatch;
    QSet<QString> lacked;
    for (const auto& [name, texts] : screened.candidates) {
        QSet<QString> own;
        std::size_t unknown = 0;
        for (const int text : texts) {
            own += kinds[text];
            unknown += kinds[text].isEmpty() ? 1 : 0;
        }
        if (2 * unknown > texts.size() || own.contains(asked))
            continue;
        mismatch.candidates += name;
        mismatch.their_kinds += own.values();
        lacked += asked - own;
    }
    for (const int text : screened.questioned) {
        if (lacked.contains(kinds[text])) {
            mismatch.documents += screened.documents[text].id;
            mismatch.kinds += kinds[text];
        }
    }
    mismatch.kinds.removeDuplicates();
    mismatch.their_kinds.removeAll(QString());
    mismatch.their_kinds.removeDuplicates();
    mismatch.their_kinds.sort();
    return mismatch;
}

Remedy collect(const QString& advice) {
    return {Remedy::Action::None, advice, {}, {}};
}

} // namespace

void check_languages(const ScreenedCase& screened, std::vector<Concern>& concerns, const Progress& progress) {
    if (screened.questioned.empty())
        return;
    std::vector<QString> languages(screened.documents.size());
    parallel_for(languages.size(), progress,
                 [&](std::size_t i) { languages[i] = guess_language(screened.documents[i], screened.wordings[i]); });
    const KindMismatch mismatch = find_mismatch(screened, languages);
    if (mismatch.documents.isEmpty())
        return;
    concerns.push_back(
        {"language_mismatch", true,
         Tr::tr("The known texts of %1 seem to be in %2, but questioned text (%3) in %4.")
             .arg(name_a_few(mismatch.candidates), name_a_few(mismatch.their_kinds), name_a_few(mismatch.documents),
                  name_a_few(mismatch.kinds)),
         Tr::tr("Habits do not carry over between languages, so the ranking would reflect the language and not the "
                "writer."),
         mismatch.documents, collect(Tr::tr("Collect known texts in that language from every candidate."))});
}

void check_genres(const ScreenedCase& screened, std::vector<Concern>& concerns) {
    std::vector<QString> genres;
    genres.reserve(screened.documents.size());
    for (const Document& document : screened.documents)
        genres.push_back(document.genre.trimmed().toLower());
    const KindMismatch mismatch = find_mismatch(screened, genres);
    if (mismatch.documents.isEmpty())
        return;
    concerns.push_back(
        {"genre_mismatch", true,
         Tr::tr("Questioned text (%1) is of a genre (%2) that the known texts of %3 lack.")
             .arg(name_a_few(mismatch.documents), name_a_few(mismatch.kinds), name_a_few(mismatch.candidates)),
         Tr::tr("People write differently in different genres. Validation overstates the accuracy, and a candidate "
                "with texts of that genre is favoured."),
         mismatch.documents, collect(Tr::tr("Collect known texts of that genre from every candidate."))});
}

void check_amounts(const ScreenedCase& screened, std::vector<Concern>& concerns) {
    constexpr int least_questioned_words = 100;
    constexpr int least_known_words = 1000;
    constexpr int least_known_texts = 3;
    constexpr int greatest_ratio = 10;

    Positions brief;
    std::ranges::copy_if(screened.questioned, std::back_inserter(brief),
                         [&](int text) { return screened.words(text) < least_questioned_words; });
    if (!brief.empty()) {
        const QStringList ids = screened.ids(brief);
        concerns.push_back({"short_questioned", false,
                            Tr::tr("Questioned text has fewer than %1 words to analyse: %2.")
                                .arg(least_questioned_words)
                                .arg(name_a_few(ids)),
                            Tr::tr("A short text shows few habits, so a ranking may be chance."), ids,
                            collect(Tr::tr("Look for more text by the same unknown writer, and join the texts if they "
                                           "surely have one author."))});
    }

    std::vector<std::pair<std::int64_t, QString>> totals;
    QStringList thin;
    QStringList thin_documents;
    for (const auto& [name, texts] : screened.candidates) {
        std::int64_t words = 0;
        for (const int text : texts)
            words += screened.words(text);
        totals.emplace_back(words, name);
        if (words < least_known_words || texts.size() < least_known_texts) {
            thin += name;
            thin_documents += screened.ids(texts);
        }
    }
    if (!thin.isEmpty()) {
        concerns.push_back(
            {"little_known_text", false,
             Tr::tr("There are fewer than %1 known words, or fewer than %2 known texts, for %3.")
                 .arg(least_known_words)
                 .arg(least_known_texts)
                 .arg(name_a_few(thin)),
             Tr::tr("So little text does not show how a person's writing varies, and the true author may be missed."),
             thin_documents, collect(Tr::tr("Collect more undisputed texts, written on different occasions."))});
    }
    std::ranges::sort(totals);
    if (!totals.empty() && totals.back().first > greatest_ratio * totals.front().first) {
        concerns.push_back({"imbalance", false,
                            Tr::tr("%1 has %2 known words, and %3 only %4.")
                                .arg(totals.back().second, QLocale().toString(totals.back().first),
                                     totals.front().second, QLocale().toString(totals.front().first)),
                            Tr::tr("Candidates are weighted equally, but the one with little text is modelled less "
                                   "well and is more easily missed."),
                            screened.ids(screened.candidates.at(totals.front().second)),
                            collect(Tr::tr("Collect more undisputed texts by %1.").arg(totals.front().second))});
    }
}

} // namespace ductus
