#include "core/workflow/report/reproduction/result_differences.h"

#include "core/json/json.h"
#include "core/presentation/wording/shortened.h"

#include <QRegularExpression>

namespace ductus {
namespace {

constexpr std::size_t differences_spelt_out = 3;

/// These members hold sentences in the language of the interface that made them.
bool holds_wording(const QString& place) {
    static const QRegularExpression members(R"((^|\.)(notes|not_covered|label|summary)(\[\d+\])?$)");
    return members.match(place).hasMatch();
}

/// What tells an item of a ranked list from the others, whatever its figures.
QByteArray ranked_identity(const QJsonValue& item) {
    return to_json(std::array{item["author"], item["text"], item["family"], item["spans"]});
}

QString place_of_item(const QString& list, qsizetype index) {
    return list + u'[' + QString::number(index) + u']';
}

QString value_in_brief(const QJsonValue& value) {
    constexpr qsizetype longest = 120;
    return shortened(value.isUndefined() ? Tr::tr("missing") : QString::fromUtf8(to_json(value)), longest);
}

QString difference_sentence(const QString& place, const QJsonValue& stored, const QJsonValue& fresh) {
    return Tr::tr("%1 is stored as %2, but comes out as %3.")
        .arg(place.isEmpty() ? Tr::tr("The result") : place, value_in_brief(stored), value_in_brief(fresh));
}

} // namespace

void ResultDifferences::compare(const QString& place, const QJsonValue& stored, const QJsonValue& fresh) {
    // A result may have been stored before its form gained a member.
    if (stored == fresh || (stored.isUndefined() && fresh.isNull()))
        return;
    if (stored.isDouble() && fresh.isDouble()) {
        compare_numbers(place, stored.toDouble(), fresh.toDouble());
    } else if (stored.isArray() && fresh.isArray()) {
        compare_lists(place, stored.toArray(), fresh.toArray());
    } else if (stored.isObject() && fresh.isObject()) {
        QStringList keys = stored.toObject().keys() + fresh.toObject().keys();
        keys.removeDuplicates();
        for (const QString& key : keys)
            compare(place.isEmpty() ? key : place + u'.' + key, stored[key], fresh[key]);
    } else if (stored.isString() && fresh.isString() && holds_wording(place)) {
        if (first_rewording_.isEmpty())
            first_rewording_ = difference_sentence(place, stored, fresh);
    } else {
        note(place, stored, fresh);
    }
}

void ResultDifferences::compare_numbers(const QString& place, double stored, double fresh) {
    const double deviation = std::abs(stored - fresh) / std::max({1.0, std::abs(stored), std::abs(fresh)});
    reproduction_.largest_deviation = std::max(reproduction_.largest_deviation, deviation);
    const bool are_counts = stored == std::floor(stored) && fresh == std::floor(fresh);
    if (deviation > (are_counts ? 0 : tolerance_))
        note(place, stored, fresh, deviation);
}

void ResultDifferences::compare_lists(const QString& place, const QJsonArray& stored, const QJsonArray& fresh) {
    if (stored.size() != fresh.size())
        return note(Tr::tr("The length of %1").arg(place.isEmpty() ? Tr::tr("the list") : place), stored.size(),
                    fresh.size());
    if (place.endsWith(u"ranking"))
        return compare_ranked(place, stored, fresh, QLatin1String("score"));
    if (place.endsWith(u"units") || place.endsWith(u"families"))
        return compare_ranked(place, stored, fresh, QLatin1String("weight"));
    for (qsizetype i = 0; i < stored.size(); ++i)
        compare(place_of_item(place, i), stored[i], fresh[i]);
}

// Items that all but tie may change places. So each is compared with its namesake, and with whatever has its place
// only for the size of the figure that orders them.
void ResultDifferences::compare_ranked(const QString& place, const QJsonArray& stored, const QJsonArray& fresh,
                                       QLatin1String figure) {
    std::multimap<QByteArray, QJsonValue> namesakes;
    for (const QJsonValue item : fresh)
        namesakes.emplace(ranked_identity(item), item);
    for (qsizetype i = 0; i < stored.size(); ++i) {
        const QJsonValue item = stored[i];
        const QJsonValue in_its_place = fresh[i];
        const QByteArray identity = ranked_identity(item);
        const auto namesake = namesakes.lower_bound(identity);
        if (namesake == namesakes.end() || namesake->first != identity) {
            note(place_of_item(place, i), item, in_its_place);
            continue;
        }
        const QJsonValue fresh_item = namesakes.extract(namesake).mapped();
        compare(place_of_item(place, i), item, fresh_item);
        const double own = fresh_item[figure].toDouble();
        const double other = in_its_place[figure].toDouble();
        const double gap = figure == u"weight" ? std::abs(own) - std::abs(other) : own - other;
        if (std::abs(gap) > 2 * tolerance_ * std::max(1.0, std::abs(own)))
            note(place_of_item(place, i), item, in_its_place, std::abs(gap));
    }
}

void ResultDifferences::note(const QString& place, const QJsonValue& stored, const QJsonValue& fresh, double gravity) {
    ++difference_count_;
    differences_.emplace(gravity, difference_sentence(place, stored, fresh));
    if (differences_.size() > differences_spelt_out)
        differences_.erase(std::prev(differences_.end()));
}

bool ResultDifferences::record(const QString& subject, const QString& afterword) const {
    if (difference_count_ > 0) {
        QStringList sentences;
        for (const auto& [gravity, sentence] : differences_)
            sentences << sentence;
        if (const qsizetype further = difference_count_ - sentences.size(); further > 0)
            sentences << Tr::tr("Further differences: %1.").arg(further);
        reproduction_.differences.push_back({subject, (sentences << afterword).join(u' ').trimmed()});
    } else if (!first_rewording_.isEmpty()) {
        reproduction_.not_reproduced.push_back(
            {subject, Tr::tr("Its figures agree, but its wording does not, as if it was made in another language. %1")
                          .arg(first_rewording_)});
    }
    return difference_count_ == 0 && first_rewording_.isEmpty();
}

QString differences_in_words(const QJsonValue& stored, const QJsonValue& fresh, double tolerance) {
    Reproduction found;
    ResultDifferences differences(found, tolerance);
    differences.compare({}, stored, fresh);
    differences.record({});
    return found.differences.empty() ? QString() : found.differences.front().detail;
}

} // namespace ductus
