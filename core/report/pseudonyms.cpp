#include "core/report/pseudonyms.h"

#include "core/base/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace ductus {

/// A text with no letter case, accents or invisible characters.
struct FoldedText {
    explicit FoldedText(const QString& original) {
        for (int at = 0; at < original.size(); ++at) {
            const QChar unit = original[at];
            if (unit.unicode() < 0x80) {
                append(unit.toLower(), at);
            } else if (unit.isHighSurrogate() && at + 1 < original.size()) {
                append_decomposed(original.sliced(at, 2), at);
                ++at;
            } else {
                append_decomposed(unit, at);
            }
        }
        sources.push_back(int(original.size()));
    }

    /// Runs of letters and digits.
    std::vector<Span> words() const {
        static const QRegularExpression word(R"([\p{L}\p{N}]+)");
        std::vector<Span> found;
        for (const QRegularExpressionMatch& match : word.globalMatch(text))
            found.push_back({int(match.capturedStart()), int(match.capturedEnd())});
        return found;
    }

    QString text;
    /// Where each unit came from, and then the original's end.
    std::vector<int> sources;

private:
    void append(QChar unit, int source) {
        text += unit;
        sources.push_back(source);
    }

    void append_decomposed(const QString& character, int source) {
        // Unicode keeps these apart, though writers and keyboards do not.
        static const QHash<QChar, QString> alike{{u'ß', "ss"}, {u'ı', "i"}, {u'ي', "ی"},
                                                 {u'ى', "ی"},  {u'ك', "ک"}, {u'ـ', ""}};
        for (const char32_t point : character.normalized(QString::NormalizationForm_KD).toCaseFolded().toUcs4()) {
            if (QChar::isMark(point) || QChar::category(point) == QChar::Other_Format)
                continue;
            const QString units = QChar::isSurrogate(point) ? QString(u'\xfffd') : QString::fromUcs4(&point, 1);
            for (const QChar unit : alike.value(units.front(), units))
                append(unit, source);
        }
    }
};

namespace {

const QRegularExpression& mail_address() {
    static const QRegularExpression address(
        R"((?<![\p{L}\p{N}._%+-])([\p{L}\p{N}._%+-]++)@[\p{L}\p{N}-]++(?:\.[\p{L}\p{N}-]++)+)");
    return address;
}

bool is_written_without_spaces(QChar letter) {
    return std::ranges::count(std::array{QChar::Script_Han, QChar::Script_Hiragana, QChar::Script_Katakana,
                                         QChar::Script_Thai, QChar::Script_Lao, QChar::Script_Khmer,
                                         QChar::Script_Myanmar},
                              letter.script()) > 0;
}

QString pseudonym_of(int person) {
    return Tr::tr("Person %1").arg(person + 1);
}

} // namespace

/// Finds the names in one text.
class Pseudonyms::Search {
public:
    struct Found {
        Span span;
        QString pseudonym;
    };

    Search(const Pseudonyms& people, const QString& text, Kind kind)
        : people_(people), original_(text), folded_(text), kind_(kind) {}

    std::vector<Found> run() {
        for (const Span word : folded_.words())
            for (int at = word.start; at < word.end;)
                at = take_longest_part(word, at);
        end_run();
        return std::move(found_);
    }

private:
    struct Hit {
        Span span;
        const Part* part;
    };

    QChar written_at(int at) const { return original_[folded_.sources[at]]; }

    /// Where a word ends, or where two are run together, as in "annLee" and "ann42".
    bool is_seam(Span word, int at) const {
        if (at == word.start || at == word.end)
            return true;
        const QChar before = written_at(at - 1);
        const QChar after = written_at(at);
        return before.script() != after.script() || (before.isLower() && after.isUpper());
    }

    bool is_in_identifier(Span word) const {
        const auto marks_one = [this](int at) {
            return at >= 0 && at < folded_.text.size() && QStringView(u"@_/\\#").contains(folded_.text[at]);
        };
        const QStringView letters = QStringView(folded_.text).sliced(word.start, word.length());
        return kind_ == Kind::Identifier || marks_one(word.start - 1) || marks_one(word.end) ||
               std::ranges::any_of(letters, [](QChar letter) { return letter.isDigit(); });
    }

    /// A short name is left inside ordinary words: to replace "king" in "looking" would give the name away.
    bool is_name_there(Span word, Span span, const Part& part) const {
        const int length = span.length();
        if (is_seam(word, span.start) && is_seam(word, span.end))
            return true;
        return !part.weak && (length >= 5 || is_written_without_spaces(folded_.text[span.start]) ||
                              (length >= 3 && is_in_identifier(word)) ||
                              (length == 4 && span.start == word.start && !written_at(span.start).isLower()));
    }

    /// Returns where to look next.
    int take_longest_part(Span word, int start) {
        for (int end = int(std::min<qsizetype>(word.end, start + people_.longest_part_)); end > start; --end) {
            const auto part = people_.parts_.constFind(QString::fromRawData(folded_.text.data() + start, end - start));
            if (part != people_.parts_.cend() && is_name_there(word, {start, end}, *part)) {
                extend_run({{start, end}, &*part});
                return end;
            }
        }
        return start + 1;
    }

    /// Neighbouring parts of one name get one pseudonym.
    void extend_run(const Hit& hit) {
        std::vector<int> shared;
        if (!run_.empty() && run_.back().part != hit.part) {
            static const QRegularExpression joint(R"(\A[\s.,'’_()-]{0,3}\z)");
            const int end = run_.back().span.end;
            if (hit.span.start - end <= 3 && joint.match(folded_.text.sliced(end, hit.span.start - end)).hasMatch())
                std::ranges::set_intersection(run_names_, hit.part->names, std::back_inserter(shared));
        }
        if (shared.empty()) {
            end_run();
            shared = hit.part->names;
        }
        run_names_ = std::move(shared);
        run_.push_back(hit);
    }

    void end_run() {
        const std::vector<Hit> hits = std::exchange(run_, {});
        std::span<const Hit> run = hits;
        if (run.empty())
            return;
        std::vector<int> whole;
        std::ranges::copy_if(run_names_, std::back_inserter(whole),
                             [&](int name) { return people_.names_[name].parts == std::ssize(hits); });
        if (whole.empty() || run.back().span.end - run.front().span.start < 3) {
            while (!run.empty() && run.front().part->weak)
                run = run.subspan(1);
            while (!run.empty() && run.back().part->weak)
                run = run.first(run.size() - 1);
        }
        if (run.empty())
            return;
        const std::vector<int>& names = run.size() > 1 && !whole.empty() ? whole : run_names_;
        const int person = people_.names_[names.front()].person;
        const bool is_one = std::ranges::all_of(names, [&](int name) { return people_.names_[name].person == person; });
        found_.push_back({{folded_.sources[run.front().span.start], folded_.sources[run.back().span.end]},
                          is_one ? pseudonym_of(person) : Tr::tr("name")});
    }

    const Pseudonyms& people_;
    const QString& original_;
    const FoldedText folded_;
    Kind kind_;
    std::vector<Hit> run_;
    /// The names that have every part in the run.
    std::vector<int> run_names_;
    std::vector<Found> found_;
};

Span RewrittenText::moved(Span span) const {
    const auto move = [this](int at, bool is_end) {
        const auto next = std::ranges::lower_bound(changes, at, {}, [](const Change& one) { return one.before.start; });
        if (next == changes.begin())
            return at;
        const Change& last = *(next - 1);
        if (at >= last.before.end)
            return at - last.before.end + last.after.end;
        return is_end ? last.after.end : last.after.start;
    };
    return {move(span.start, false), move(span.end, true)};
}

Pseudonyms::Pseudonyms(const std::vector<QStringList>& people) {
    for (QStringList names : people) {
        names.removeIf([](const QString& name) { return name.trimmed().isEmpty(); });
        if (names.isEmpty())
            continue;
        const int person = person_called_.value(names.front(), int(people_.size()));
        people_.resize(std::max(people_.size(), std::size_t(person) + 1));
        for (const QString& name : names)
            if (!person_called_.contains(name))
                add_name(name, person);
    }
}

void Pseudonyms::add_name(const QString& name, int person) {
    person_called_[name] = person;
    people_[person].append(name);
    // The domain of an address is no part of anyone's name.
    const QString written = QString(name).replace(mail_address(), "\\1");
    const FoldedText folded(written);
    const std::vector<Span> words = folded.words();
    names_.push_back({person, int(words.size())});
    QStringList parts;
    for (const Span word : words) {
        const QString& part = parts.emplace_back(folded.text.sliced(word.start, word.length()));
        const bool is_particle = part.size() <= 3 && words.size() > 2 &&
                                 written[folded.sources[word.start]].isLower() && written != written.toLower();
        const bool is_number = part.size() < 6 && std::ranges::all_of(part, [](QChar unit) { return unit.isDigit(); });
        add_part(part, part.size() < 2 || is_particle || is_number);
    }
    // As in user names: "annlee" and "alee".
    if (parts.size() > 1)
        for (const QString& joined : {parts.join(QString()), parts.front().front() + parts.back()})
            if (joined.size() >= 4 && joined.front().isLetter())
                add_part(joined, false);
}

void Pseudonyms::add_part(const QString& folded, bool weak) {
    Part& part = parts_[folded];
    const int name = int(names_.size()) - 1;
    if (part.names.empty() || part.names.back() != name)
        part.names.push_back(name);
    part.weak = part.weak && weak;
    longest_part_ = std::max(longest_part_, folded.size());
}

RewrittenText Pseudonyms::rewrite(const QString& text, Kind kind) const {
    std::vector<Search::Found> found;
    for (const QRegularExpressionMatch& address : mail_address().globalMatch(text))
        found.push_back({{int(address.capturedStart()), int(address.capturedEnd())}, Tr::tr("e-mail address")});
    std::ranges::move(Search(*this, text, kind).run(), std::back_inserter(found));
    std::ranges::stable_sort(found, {}, [](const Search::Found& one) { return one.span.start; });

    RewrittenText result;
    int copied = 0;
    for (const auto& [span, pseudonym] : found) {
        if (span.end <= copied)
            continue;
        const int start = std::max(span.start, copied);
        result.text += QStringView(text).sliced(copied, start - copied);
        const int after = int(result.text.size());
        result.text += u'[' + pseudonym + u']';
        result.changes.push_back({{start, span.end}, {after, int(result.text.size())}});
        copied = span.end;
    }
    result.text += QStringView(text).sliced(copied);
    return result;
}

QString Pseudonyms::hide(const QString& text, Kind kind) const {
    const auto person = person_called_.constFind(text);
    return person != person_called_.cend() ? pseudonym_of(*person) : rewrite(text, kind).text;
}

std::vector<QStringList> Pseudonyms::key() const {
    std::vector<QStringList> key = people_;
    for (std::size_t person = 0; person < key.size(); ++person)
        key[person].prepend(pseudonym_of(int(person)));
    return key;
}

} // namespace ductus
