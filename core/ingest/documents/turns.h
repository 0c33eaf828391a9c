#pragma once

#include "core/base/progress.h"
#include "core/ingest/exclusions/lines.h"

namespace ductus {

/// A line on which a speaker's turn begins.
struct SpeakerTurn {
    int line = 0;
    QString speaker;
    /// Empty in a log without stamps.
    QString stamp;
    /// What is said on that line.
    QString text;
};

enum class TurnLayout {
    /// "[10:30] Ann: text": where the name ends is certain, and a message may go on in the lines below.
    Named,
    /// "10:30 <ann> text": a message is one line.
    Irc,
    /// "10:30", "Ann" and the text, with tabs between, under a line for each day.
    Tabbed,
    /// Stamps and names recur, but what belongs to whom is not certain.
    Loose,
    /// "Ann: text", with no stamps.
    Script
};

struct SpeakerTurns {
    TurnLayout layout = TurnLayout::Loose;
    /// Empty if the text does not have the shape of a conversation.
    std::vector<SpeakerTurn> turns;
};

/// The turns of the layout that fits most lines.
SpeakerTurns speaker_turns(const Lines& lines, const Progress& progress);

/// Whether `line` opens with a date or time, as a log's own notices do.
bool opens_with_stamp(QStringView line);

} // namespace ductus
