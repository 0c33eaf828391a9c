#include "core/ingest/screening/known_kinds.h"

#include <algorithm>
#include <set>

namespace ductus {

KnownKinds::KnownKinds(std::map<QString, std::vector<int>> texts, std::function<QString(int)> kind_of)
    : texts_(std::move(texts)), find_kind_(std::move(kind_of)) {}

const QString& KnownKinds::kind_of(int text) {
    const auto found = kinds_.find(text);
    return found != kinds_.end() ? found->second : kinds_.emplace(text, find_kind_(text)).first->second;
}

const Lack& KnownKinds::lack_of(const QString& kind) {
    const auto [entry, is_new] = lacks_.try_emplace(kind);
    Lack& lack = entry->second;
    if (!is_new || kind.isEmpty())
        return lack;
    std::set<QString> their_kinds;
    for (const auto& [name, texts] : texts_) {
        std::size_t unknown = 0;
        const auto settles_it = [&, count = texts.size()](int text) {
            const QString& own = kind_of(text);
            return own == kind || (own.isEmpty() && 2 * ++unknown > count);
        };
        if (std::find_if(texts.begin(), texts.end(), settles_it) != texts.end())
            continue;
        lack.candidates += name;
        for (const int text : texts)
            their_kinds.insert(kind_of(text));
    }
    their_kinds.erase(QString());
    lack.their_kinds = QStringList(their_kinds.begin(), their_kinds.end());
    lack.is_widespread = !lack.candidates.isEmpty() && 2 * lack.candidates.size() >= std::ssize(texts_);
    return lack;
}

} // namespace ductus
