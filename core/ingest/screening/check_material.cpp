// Whether the known texts are the right material, and enough of it, to compare the questioned ones with.

#include "core/base/parallel.h"
#include "core/ingest/screening/checks.h"
#include "core/ingest/screening/known_kinds.h"
#include "core/ingest/screening/languages.h"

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

/// Gathers the questioned documents whose kind some candidate's known texts lack, where the lack `counts`. `kinds` has
/// one for each questioned document.
KindMismatch find_mismatch(const ScreenedCase& screened, std::span<const QString> kinds, KnownKinds& known,
                           bool (*counts)(const Lack&)) {
    KindMismatch mismatch;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const Lack& lack = known.lack_of(kinds[i]);
        if (lack.candidates.isEmpty() || !counts(lack))
            continue;
        mismatch.documents += screened.documents[screened.questioned[i]].id;
        if (mismatch.kinds.contains(kinds[i]))
            continue;
        mismatch.kinds += kinds[i];
        mismatch.candidates += lack.candidates;
        mismatch.their_kinds += lack.their_kinds;
    }
    for (QStringList* names : {&mismatch.candidates, &mismatch.their_kinds}) {
        names->removeDuplicates();
        names->sort();
    }
    return mismatch;
}

Remedy collect(const QString& advice) {
    return {Remedy::Action::None, advice, {}, {}};
}

} // namespace

void check_languages(const ScreenedCase& screened, std::vector<Concern>& concerns, const Progress& progress) {
    const auto language_of = [&](int text) {
        return guess_language(screened.documents[text], screened.wordings[text]);
    };
    std::vector<QString> languages(screened.questioned.size());
    parallel_for(languages.size(), progress,
                 [&](std::size_t i) { languages[i] = language_of(screened.questioned[i]); });
    KnownKinds known(screened.candidates, language_of);
    const auto report = [&](const QString& kind, bool (*counts)(const Lack&), const QString& risk) {
        const KindMismatch mismatch = find_mismatch(screened, languages, known, counts);
        if (mismatch.documents.isEmpty())
            return;
        concerns.push_back({kind, true,
                            Tr::tr("The known texts of %1 seem to be in %2, but questioned text (%3) in %4.")
                                .arg(name_a_few(mismatch.candidates), name_a_few(mismatch.their_kinds),
                                     name_a_few(mismatch.documents), name_a_few(mismatch.kinds)),
                            risk, mismatch.documents,
                            collect(Tr::tr("Collect known texts in that language from every candidate."))});
    };
    report(
        "language_mismatch", [](const Lack& lack) { return lack.is_widespread; },
        Tr::tr("Habits do not carry over between languages, so the ranking would reflect the language and not the "
               "writer."));
    report(
        "candidate_language", [](const Lack& lack) { return !lack.is_widespread; },
        Tr::tr("Habits do not carry over between languages, so if one of them wrote it, they would be missed."));
}

void check_genres(const ScreenedCase& screened, std::vector<Concern>& concerns) {
    const auto genre_of = [&](int text) { return genre_kind(screened.documents[text].genre); };
    std::vector<QString> genres(screened.questioned.size());
    std::ranges::transform(screened.questioned, genres.begin(), genre_of);
    KnownKinds known(screened.candidates, genre_of);
    const KindMismatch mismatch = find_mismatch(screened, genres, known, [](const Lack&) { return true; });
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
