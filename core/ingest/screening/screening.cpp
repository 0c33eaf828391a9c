#include "core/ingest/screening/screening.h"

#include "core/base/first_few.h"
#include "core/ingest/screening/checks.h"

#include <algorithm>

namespace ductus {

QStringList ScreenedCase::ids(const Positions& positions) const {
    QStringList result;
    for (const int position : positions)
        result += documents[position].id;
    return result;
}

QString name_a_few(const QStringList& names) {
    return first_few(names, 4);
}

std::vector<Concern> screen_documents(std::span<const Document> documents, const Progress& progress) {
    ScreenedCase screened{documents, read_wordings(documents, progress.part(0, 0.3)), {}, {}};
    for (int position = 0; position < std::ssize(documents); ++position) {
        if (documents[position].role == Role::Known)
            screened.candidates[documents[position].author].push_back(position);
        else if (documents[position].role == Role::Questioned)
            screened.questioned.push_back(position);
    }
    std::vector<Concern> concerns;
    check_copies(screened, concerns, progress.part(0.3, 0.7));
    check_names(screened, concerns, progress.part(0.7, 0.8));
    check_sign_offs(screened, concerns, progress.part(0.8, 0.9));
    check_languages(screened, concerns, progress.part(0.9, 1));
    check_genres(screened, concerns);
    check_same_person(screened, concerns, progress);
    check_automated(screened, concerns, progress);
    check_message_ids(screened, concerns);
    check_excluded(screened, concerns);
    check_amounts(screened, concerns);
    std::ranges::stable_sort(concerns, std::greater(), &Concern::serious);
    return concerns;
}

} // namespace ductus
