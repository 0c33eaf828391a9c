#pragma once

#include "core/base/document.h"
#include "core/report/figure.h"
#include "core/report/finding_text.h"

namespace ductus::block {

// The parts that a report is made of. All text is plain.

struct Heading {
    enum class Level { Title, Section, Subsection };
    QString text;
    Level level = Level::Subsection;
    bool starts_page = false;
};

struct Paragraph {
    /// A Finding stands out; a Refusal, where nobody is named, is as prominent but has no colour.
    enum class Kind { Body, Note, Finding, Refusal, Caution };
    QString text;
    Kind kind = Kind::Body;
};

struct Bullets {
    QStringList items;
};

/// Labelled values. Those with no value are left out.
struct Facts {
    std::vector<std::pair<QString, QString>> pairs;
};

/// One figure across the page, or two side by side.
struct Figures {
    std::vector<Figure> figures;
};

struct Evidence {
    QString text;
    std::vector<Exclusion> exclusions;
    std::vector<Highlight> highlights;
    /// What the strongest colour stands for; 0 if nothing is explained.
    double strongest = 0;
};

using Any = std::variant<Heading, Paragraph, Bullets, Facts, DataTable, Figures, Evidence>;

} // namespace ductus::block
