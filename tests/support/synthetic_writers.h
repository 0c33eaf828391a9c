#pragma once

#include "core/base/document.h"
#include "core/base/random.h"

#include <QStringList>

#include <cmath>

namespace ductus::testing {

/// Seeded nonsense by writers who each prefer their own function words and marks. All share the same content words.
class SyntheticWriters {
public:
    /// `distinctness` 0 makes all writers alike.
    explicit SyntheticWriters(std::uint64_t seed = 1, double distinctness = 3)
        : random_(seed), seed_(seed), distinctness_(distinctness) {}

    QString text(int writer, int words) {
        static const QStringList habits =
            QString("the a of to and in that it is was but so which while whilst upon on very quite rather just really "
                    "also however although because since we I you they not , , ; : - ! ? . .")
                .split(' ');
        Random taste(seed_, writer + 1);
        std::vector<double> cumulative;
        for (double sum = 0; cumulative.size() < std::size_t(habits.size());)
            cumulative.push_back(sum += std::exp(distinctness_ * taste.uniform()));
        QString result = content_word();
        for (int written = 1; written < words;) {
            const auto habit = std::ranges::lower_bound(cumulative, random_.uniform() * cumulative.back());
            const QString token = random_.uniform() < 0.4 ? content_word() : habits[habit - cumulative.begin()];
            const bool is_word = token[0].isLetter();
            result += is_word ? ' ' + token : token;
            written += is_word ? 1 : 0;
        }
        return result;
    }

    Document document(int writer, int words, Role role = Role::Known) {
        const QString author = role == Role::Questioned ? QString() : name(writer);
        return {.id = QString("text-%1").arg(++made_), .role = role, .author = author, .text = text(writer, words)};
    }

    /// `each` documents by each of the writers from `first` to before `last`.
    std::vector<Document> documents(int first, int last, int each, int words, Role role = Role::Known) {
        std::vector<Document> result;
        for (int writer = first; writer < last; ++writer)
            for (int i = 0; i < each; ++i)
                result.push_back(document(writer, words, role));
        return result;
    }

    static QString name(int writer) { return QString("Writer %1").arg(writer, 3, 10, QChar('0')); }

private:
    QString content_word() {
        QString word;
        for (auto rank = std::size_t(20 * std::pow(300.0, random_.uniform())); rank > 0; rank /= 20)
            word += QString(QChar("bdklm"[rank % 5])) + QChar("aeio"[rank / 5 % 4]);
        return word;
    }

    Random random_;
    std::uint64_t seed_;
    double distinctness_;
    int made_ = 0;
};

} // namespace ductus::testing
