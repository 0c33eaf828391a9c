#include "core/ingest/documents/text_shape.h"

#include "core/ingest/documents/chat_log.h"
#include "core/ingest/documents/html_text.h"
#include "core/ingest/documents/printed_mail.h"
#include "core/ingest/import_limits.h"

namespace ductus {
namespace {

/// One person may write a play, a novel in messages or a logbook. Only the examiner can know.
bool is_vouched_for_as_prose(const Source& source) {
    return source.options().one_writer ||
           QStringList{"fiction", "drama", "diary"}.contains(source.options().genre, Qt::CaseInsensitive);
}

/// The share of the text that lies in turns. A turn runs to the next, but a long stretch of prose is no turn.
double share_in_turns(const Lines& lines, const SpeakerTurns& found) {
    const int longest_turn = found.layout == TurnLayout::Script ? 0 : 600;
    qsizetype inside = 0;
    for (std::size_t i = 0; i < found.turns.size(); ++i) {
        const SpeakerTurn& turn = found.turns[i];
        const Span opening = lines.span(turn.line);
        // Without stamps, only its own paragraph belongs to a turn.
        const int first = turn.text.isEmpty() ? std::min(lines.next_filled(turn.line), lines.count() - 1) : turn.line;
        const bool is_last = i + 1 == found.turns.size();
        const int next = is_last ? int(lines.text().size()) : lines.span(found.turns[i + 1].line).start;
        const int paragraph =
            int(lines.paragraph_from(first, std::clamp(next - lines.span(first).start, 0, 600)).size());
        const int reach = std::max({lines.span(first).end, lines.span(first).start + paragraph + 2,
                                    opening.start + (is_last ? 0 : longest_turn)});
        inside += std::min(reach, next) - opening.start;
    }
    return double(inside) / double(lines.text().size());
}

bool is_mostly_turns(const Lines& lines, const SpeakerTurns& found) {
    return !found.turns.empty() && share_in_turns(lines, found) > (found.layout == TurnLayout::Script ? 0.7 : 0.5);
}

/// Whether a letter introduces the turns, and the usual exclusions take them out of it.
bool turns_are_quoted(const Document& document, const Lines& lines, const SpeakerTurns& found) {
    const std::vector<Exclusion> left_out = with_exclusions(document.exclusions, default_exclusions(document.text));
    const bool has_introduction = lines.previous_filled(found.turns.front().line) >= 0;
    return has_introduction &&
           std::ranges::all_of(found.turns,
                               [&](const SpeakerTurn& turn) {
                                   const int last = lines.span(turn.line).end - 1;
                                   const auto after = std::ranges::upper_bound(
                                       left_out, last, {}, [](const Exclusion& one) { return one.span.end; });
                                   return after != left_out.end() && after->span.start <= last;
                               }) &&
           QStringView(u".:?!").contains(lines[lines.previous_filled(found.turns.front().line)].back());
}

[[noreturn]] void refuse_conversation(const Lines& lines, const SpeakerTurns& found) {
    throw Error(
        Tr::tr("It looks like a conversation, with %1 turns such as \"%2\", but who wrote which line is not "
               "certain. Import the program's own export, or a table with the columns sender, date and text. "
               "If one person wrote it all, say so (--one-writer), or give it the genre fiction, drama or diary if it "
               "is one.")
            .arg(QString::number(found.turns.size()), whole_characters(lines[found.turns.front().line].left(60))));
}

} // namespace

bool read_as_messages(Source& source, const Document& document, LineOrder order) {
    import_limits::check_document_text(document.text.size());
    if (is_vouched_for_as_prose(source))
        return false;
    const Lines lines(document.text);
    if (read_printed_mail(source, document, lines))
        return true;
    const SpeakerTurns found = speaker_turns(lines, source.progress());
    if (found.turns.empty())
        return false;
    if (order == LineOrder::Stored && document.exclusions.empty() && read_chat_log(source, lines, found))
        return true;
    const bool opens_as_log = order == LineOrder::Inferred && found.turns.front().line == 0 &&
                              found.layout != TurnLayout::Loose && found.layout != TurnLayout::Script;
    if (opens_as_log || (is_mostly_turns(lines, found) && !turns_are_quoted(document, lines, found)))
        refuse_conversation(lines, found);
    return false;
}

void add_as_prose(Source& source, Document document) {
    auto* vouched = dynamic_cast<VouchedSource*>(&source);
    if (!vouched || !is_vouched_for_as_prose(source))
        return source.add(std::move(document));
    // A text with footnotes has been searched for chats already.
    std::erase_if(document.exclusions, [](const Exclusion& one) { return one.reason == pasted_chat_reason(); });
    // A genre does not say that nothing was pasted in.
    vouched->add_prose(std::move(document),
                       source.options().one_writer ? PastedChats::None : PastedChats::ProgramsLayouts);
}

void add_by_shape(Source& source, Document document, LineOrder order) {
    if (!read_as_messages(source, document, order))
        add_as_prose(source, std::move(document));
}

bool is_mostly_conversation(const Document& document, const Progress& progress) {
    const Lines lines(document.text);
    const SpeakerTurns found = speaker_turns(lines, progress);
    return is_mostly_turns(lines, found) && !turns_are_quoted(document, lines, found);
}

void refuse_stripped_conversation(Source& source, const QString& main, const QString& markup, const HtmlPage& page) {
    static const QRegularExpression clock_in_text(R"(>[^<>]{0,40}?\d:\d\d)");
    // A chat's names and stamps may be marked up as headers or bylines, which the main text lacks.
    if (is_vouched_for_as_prose(source) || markup.count(clock_in_text) < 3)
        return;
    const QString whole = page.text(HtmlScope::Whole).text;
    const Lines lines(whole);
    const SpeakerTurns found = speaker_turns(lines, source.progress());
    if (!is_mostly_turns(lines, found) || !speaker_turns(Lines(main), source.progress()).turns.empty())
        return;
    // A post stands above its readers' comments, and a chat's words among its stamps.
    const QString ending = main.trimmed().section(u'\n', -1).right(40);
    if (whole.lastIndexOf(ending) > lines.span(found.turns[found.turns.size() / 2].line).start &&
        2 * lines.span(found.turns.front().line).start < main.size() + 200)
        refuse_conversation(lines, found);
}

} // namespace ductus
