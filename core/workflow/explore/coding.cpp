#include "core/workflow/explore/coding.h"

#include "core/explore/prose.h"
#include "core/workflow/private/codes.h"
#include "core/workflow/private/selected_documents.h"
#include "core/workflow/private/store.h"

#include <QJsonArray>

namespace ductus {
namespace {

constexpr qsizetype longest_category = 60;
constexpr qsizetype longest_code_note = 1000;

bool spans_overlap(Span one, Span other) {
    return one.start < other.end && other.start < one.end;
}

QString checked_code_note(const QString& note) {
    if (note.size() > longest_code_note)
        throw Error(Tr::tr("A note can have at most %L1 characters.").arg(longest_code_note));
    return note.simplified();
}

/// Lets `change` edit the codes of each place's document, and logs it all as one action. False if nothing changed.
bool recode(Workspace& workspace, std::span<const CodedPlace> places, LogAction action, QJsonObject details,
            const std::function<void(Document&, const CodedPlace&)>& change) {
    Transaction transaction = begin_writing(workspace);
    std::map<QString, std::vector<CodedPlace>> by_document;
    for (const CodedPlace& place : places)
        by_document[place.document].push_back(place);
    QJsonArray documents;
    QJsonArray spans;
    for (const auto& [id, own] : by_document) {
        StoredDocument document = load_present_document(transaction, id);
        for (const CodedPlace& place : own) {
            if (place.span.start < 0 || place.span.length() <= 0 || place.span.end > document.text.size())
                throw Error(Tr::tr("That span is empty, or is not within the document \"%1\".").arg(id));
            change(document, place);
        }
        if (!store_codes(transaction, document, document.codes))
            continue;
        for (const CodedPlace& place : own) {
            documents.append(id);
            spans.append(QJsonArray{place.span.start, place.span.end});
        }
    }
    if (documents.isEmpty())
        return false;
    details["documents"] = documents;
    details["spans"] = spans;
    transaction.commit(action, details);
    return true;
}

} // namespace

void tag_places(Workspace& workspace, std::span<const CodedPlace> places, const QString& category,
                const QString& note) {
    QString name = category.simplified();
    if (name.isEmpty() || name.size() > longest_category)
        throw Error(Tr::tr("A category needs a name of at most %L1 characters.").arg(longest_category));
    for (const QString& known : list_categories(workspace))
        if (known.compare(name, Qt::CaseInsensitive) == 0)
            name = known;
    const QString remark = checked_code_note(note);
    recode(workspace, places, LogAction::Tag, {{"category", name}, {"note", remark}},
           [&](Document& document, const CodedPlace& place) {
               const Code tag{without_outer_spaces(document.text, place.span), name, remark};
               if (!has_effect(document, tag))
                   throw Error(Tr::tr("That span is white space or excluded text, so it cannot be tagged."));
               std::erase_if(document.codes, [&](const Code& code) {
                   return code.category == name && spans_overlap(code.span, tag.span);
               });
               document.codes.push_back(tag);
           });
}

void untag_places(Workspace& workspace, std::span<const CodedPlace> places, const QString& category) {
    const QString name = category.simplified();
    const auto untag = [&](Document& document, const CodedPlace& place) {
        std::erase_if(document.codes, [&](const Code& code) {
            return !code.is_strike() && spans_overlap(code.span, place.span) &&
                   (name.isEmpty() || code.category.compare(name, Qt::CaseInsensitive) == 0);
        });
    };
    if (!recode(workspace, places, LogAction::Untag, {{"category", name}}, untag))
        throw Error(Tr::tr("There is no such tag there."));
}

void strike_places(Workspace& workspace, std::span<const CodedPlace> places, const Search& search,
                   const QString& reason) {
    if (search.kind == SearchKind::Category)
        throw Error(Tr::tr("A tag is not struck. Remove it instead."));
    const QString why = checked_code_note(reason);
    recode(workspace, places, LogAction::Strike, {{"reason", why}}, [&](Document& document, const CodedPlace& place) {
        // A selection may run into the spaces beside it, but a pattern means its own.
        const Span span = search.forms.isEmpty() ? without_outer_spaces(document.text, place.span) : place.span;
        Code strike = strike_of_hit(document, span, search, place.form);
        strike.note = why;
        std::erase_if(document.codes, [&](const Code& code) {
            return code.is_strike() && code.span == span && code.only_form == strike.only_form;
        });
        document.codes.push_back(strike);
    });
}

void unstrike_places(Workspace& workspace, std::span<const CodedPlace> places, const Search& search) {
    const auto unstrike = [&](Document& document, const CodedPlace& place) {
        const bool is_hit = place.form < search.forms.size();
        const QString form = is_hit ? searched_text(search, search.forms[place.form]) : QString();
        std::erase_if(document.codes, [&](const Code& code) {
            return code.is_strike() && (is_hit ? code.strikes(place.span, form) : spans_overlap(code.span, place.span));
        });
    };
    if (!recode(workspace, places, LogAction::Unstrike, {}, unstrike))
        throw Error(Tr::tr("Nothing is struck there."));
}

QStringList list_categories(const Workspace& workspace) {
    Transaction transaction = begin_reading(workspace);
    const StoredCodes codes(transaction);
    QStringList names;
    for (const QString& id : codes.documents())
        if (const auto document = find_document(transaction, id); document && !document->withdrawn)
            for (const Code& code : codes.of(*document))
                if (!code.is_strike())
                    names << code.category;
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

Coding case_coding(const Workspace& workspace, const Progress& progress) {
    if (read_case(workspace, [](Transaction& transaction) { return StoredCodes(transaction).documents().isEmpty(); }))
        return {};
    return read_coding(read_documents(workspace, DocumentSet::Present, progress), progress);
}

} // namespace ductus
