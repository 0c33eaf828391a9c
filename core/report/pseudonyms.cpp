#include "core/report/pseudonyms.h"

#include "core/base/tr.h"
#include "core/report/names/everyday_words.h"

#include <QRegularExpression>

#include <algorithm>

namespace ductus {
namespace {

const QRegularExpression& mail_address() {
    static const QRegularExpression address(
        R"((?<![\p{L}\p{N}._%+-])([\p{L}\p{N}._%+-]++)@[\p{L}\p{N}-]++(?:\.[\p{L}\p{N}-]++)+)");
    return address;
}

/// The domain of an address is no part of anyone's name.
QString without_domains(QString name) {
    return name.replace(mail_address(), "\\1");
}

/// They may be what is left of an escape such as "%20".
QString without_leading_digits(QStringView word) {
    while (!word.isEmpty() && word.front().isDigit())
        word = word.sliced(1);
    return word.toString();
}

QString pseudonym_of(int person) {
    return person == NameIndex::several_people ? Tr::tr("name") : Tr::tr("Person %1").arg(person + 1);
}

} // namespace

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
    for (const QStringList& names : people)
        add_person(names, Standing::Principal);
}

/// "Ann Lee (0123)" and "ann.lee@example.org" are Ann Lee, but two addresses that start with "ann@" are two people.
int Pseudonyms::person_for(const QString& name, Standing standing) {
    if (const auto known = person_called_.constFind(name); known != person_called_.cend())
        return *known;
    static const QRegularExpression addition(R"( [(<].*)");
    const QStringList words = FoldedText(without_domains(name).remove(addition)).word_texts();
    const int next = int(people_.size());
    if (words.size() > (name.contains(u'@') ? 1 : 0)) {
        const QString shown = words.join(u' ');
        if (!person_shown_as_.contains(shown))
            person_shown_as_.insert(shown, next);
        else if (standing == Standing::Bystander)
            return person_shown_as_.value(shown);
    }
    people_.emplace_back();
    return next;
}

void Pseudonyms::add_person(QStringList names, Standing standing) {
    names.removeIf([](const QString& name) { return name.trimmed().isEmpty(); });
    if (names.isEmpty())
        return;
    const int person = person_for(names.front(), standing);
    for (const QString& name : names) {
        if (!person_called_.contains(name)) {
            person_called_.insert(name, person);
            people_[person].append(name);
        } else if (standing <= standing_of_name_.value(name)) {
            continue;
        }
        standing_of_name_.insert(name, standing);
        names_.add(without_domains(name), person_called_.value(name), standing);
    }
}

void Pseudonyms::add_document(const QString& id, int number) {
    if (is_plain_wording(id))
        return;
    const QString label = Tr::tr("Document %1").arg(number);
    document_labels_.insert(id, label);
    labels_in_order_.push_back({label, id});
    phrases_.add(id, label);
}

void Pseudonyms::add_file(const QString& path) {
    if (path.isEmpty() || path_labels_.contains(path))
        return;
    add_path(path, Tr::tr("File %1").arg(++files_));
    const qsizetype slash = path.lastIndexOf(u'/');
    add_folder(path.left(std::max<qsizetype>(slash, 0)));
    const QString name = path.sliced(slash + 1);
    if (const QString stem = name.left(name.lastIndexOf(u'.')); !is_plain_wording(stem)) {
        phrases_.add(name, path_labels_.value(path));
        phrases_.add(stem, path_labels_.value(path));
    }
}

void Pseudonyms::add_folder(const QString& path) {
    if (path.isEmpty() || path_labels_.contains(path))
        return;
    add_path(path, Tr::tr("Folder %1").arg(++folders_));
    for (const QString& name : path.split(u'/'))
        // The program's own data lies in a folder of its name.
        if (!is_plain_wording(name) && name != u"ductus")
            phrases_.add(name, Tr::tr("folder"));
}

void Pseudonyms::add_path(const QString& path, const QString& label) {
    path_labels_.insert(path, label);
    labels_in_order_.push_back({label, path});
    if (path.count(u'/') > 1)
        phrases_.add(path, label);
}

void Pseudonyms::learn_spellings(const QString& text) {
    const FoldedText folded(text);
    for (const auto& [span, person] : names_.find_transliterated(folded)) {
        const Span source = folded.source_of(span);
        add_person({people_[person].front(), text.sliced(source.start, source.length()).simplified()},
                   Standing::Bystander);
    }
    static const QRegularExpression cut_word(R"((?<!\S)[^\s%=&@]{0,60}(?:[%=&@]\S{1,80}|[-=]\s*\n[\s>]*\S{1,60}))");
    for (const QRegularExpressionMatch& match : cut_word.globalMatch(text))
        learn_pieces(match.captured());
}

void Pseudonyms::learn_pieces(const QString& passage) {
    static const QRegularExpression letters(R"(\p{L}[\p{L}\p{M}\p{N}]{2,})");
    for (const RewrittenText::Change& change : rewrite(passage).changes)
        for (const QRegularExpressionMatch& piece :
             letters.globalMatch(passage.sliced(change.before.start, change.before.length())))
            if (const QString folded = FoldedText(piece.captured()).text; !everyday_word(folded).is_common)
                pieces_.insert(folded);
}

RewrittenText Pseudonyms::rewrite(const QString& text, NameContext context) const {
    const FoldedText folded(text);
    std::vector<PhraseIndex::Found> found;
    if (folded.text.contains(u'@'))
        for (const QRegularExpressionMatch& address : mail_address().globalMatch(folded.text))
            found.push_back({{int(address.capturedStart()), int(address.capturedEnd())}, Tr::tr("e-mail address")});
    for (const auto& names : {names_.find(folded, context), names_.find_transliterated(folded)})
        for (const auto& [span, person] : names)
            found.push_back({span, pseudonym_of(person)});
    std::ranges::move(phrases_.find(folded, context == NameContext::Identifier && !text.contains(u' ')),
                      std::back_inserter(found));
    if (context == NameContext::Excerpt || context == NameContext::Piece)
        for (const Span word : folded.words())
            if (pieces_.contains(without_leading_digits(folded.at(word))))
                found.push_back({word, pseudonym_of(NameIndex::several_people)});
    for (PhraseIndex::Found& one : found)
        one.span = folded.source_of(one.span);
    std::ranges::stable_sort(found, {}, [](const auto& one) { return std::pair(one.span.start, -one.span.end); });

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

QString Pseudonyms::hide(const QString& text, NameContext context) const {
    const auto person = person_called_.constFind(text);
    // The word "will" is not the mailbox of that name.
    if (person != person_called_.cend() &&
        (context != NameContext::Piece || standing_of_name_[text] != Standing::Bystander))
        return pseudonym_of(*person);
    return path_labels_.contains(text) ? path_labels_[text] : rewrite(text, context).text;
}

QString Pseudonyms::hide_document(const QString& id) const {
    return document_labels_.contains(id) ? document_labels_[id] : rewrite(id, NameContext::Identifier).text;
}

std::vector<QStringList> Pseudonyms::key() const {
    std::vector<QStringList> key = people_;
    for (std::size_t person = 0; person < key.size(); ++person)
        key[person].prepend(pseudonym_of(int(person)));
    key.insert(key.end(), labels_in_order_.begin(), labels_in_order_.end());
    return key;
}

} // namespace ductus
