#pragma once

#include <QStringList>

#include <functional>
#include <map>
#include <vector>

namespace ductus {

/// The candidates whose known texts lack one language or genre.
struct Lack {
    /// Both sorted.
    QStringList candidates;
    QStringList their_kinds;
    /// They are at least half of all candidates.
    bool is_widespread = false;
};

/// The languages, or the genres, of the candidates' known texts. It asks for a text's kind only where the answer
/// depends on it, which is seldom more than one text for each candidate.
class KnownKinds {
public:
    /// `texts` numbers each candidate's known texts. An empty kind is unknown.
    KnownKinds(std::map<QString, std::vector<int>> texts, std::function<QString(int)> kind_of);

    /// Nobody lacks an unknown kind, and a candidate whose texts are mostly of unknown kind lacks nothing.
    const Lack& lack_of(const QString& kind);

private:
    const QString& kind_of(int text);

    std::map<QString, std::vector<int>> texts_;
    std::function<QString(int)> find_kind_;
    std::map<int, QString> kinds_;
    std::map<QString, Lack> lacks_;
};

/// A genre as it is compared.
inline QString genre_kind(const QString& genre) {
    return genre.trimmed().toLower();
}

} // namespace ductus
