#pragma once

#include "core/ingest/exclusions/exclusions.h"
#include "core/ingest/reader.h"

namespace ductus {

class HtmlPage;

/// A Source for which the examiner can vouch. A mail's attachment is none.
class VouchedSource {
public:
    virtual ~VouchedSource() = default;

    virtual void add_prose(Document document, PastedChats chats) = 0;
};

/// A PDF's lines are put in order by their places, so a message may end up below another person's name.
enum class LineOrder { Stored, Inferred };

/// Every reader hands a text over through this if its format says nothing about its writers: as messages if it is a
/// chat log or a mail, and else as one person's prose. Throws an Error if it has the shape of a conversation that
/// cannot be read with certainty.
void add_by_shape(Source& source, Document document, LineOrder order = LineOrder::Stored);

/// The two halves of `add_by_shape`, for a file in which one refused text does not keep the others out. If the first
/// returns false, the text is prose.
bool read_as_messages(Source& source, const Document& document, LineOrder order = LineOrder::Stored);
void add_as_prose(Source& source, Document document);

/// Whether it consists of speakers' turns, and is not a letter that quotes some.
bool is_mostly_conversation(const Document& document, const Progress& progress);

/// Throws an Error if a web `page`, made from `markup`, is a conversation, of which its `main` text keeps only the
/// words.
void refuse_stripped_conversation(Source& source, const QString& main, const QString& markup, const HtmlPage& page);

} // namespace ductus
