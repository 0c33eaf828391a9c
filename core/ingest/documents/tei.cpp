#include "core/ingest/charsets.h"
#include "core/ingest/containers/xml_walk.h"
#include "core/ingest/documents/footnotes.h"
#include "core/ingest/documents/html_entities.h"
#include "core/ingest/documents/readers.h"
#include "core/ingest/import_limits.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// Reads the title, the author and the date of writing. The other dates are those of editions.
void read_tei_header(XmlWalk& xml, Document& document) {
    static const QRegularExpression iso_day(R"(^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?(?=T|$))");
    // Each turn of a transcript repeats it.
    constexpr qsizetype longest_title = 500;
    QStringList authors;
    QString writer_of_letter;
    for (const int header = xml.depth(); xml.next_inside(header);) {
        const bool titles = xml.starts(u"titleStmt") && xml.depth() == header + 2;
        const bool sending = xml.starts(u"correspAction") && xml.attribute(u"type") == u"sent";
        if (!titles && !sending && !xml.starts(u"creation"))
            continue;
        for (const int depth = xml.depth(); xml.next_child(depth);) {
            if (titles && xml.starts(u"title") && document.title.isEmpty())
                document.title = xml.element_text().simplified().left(longest_title);
            else if (titles && xml.starts(u"author"))
                authors += xml.element_text().simplified();
            else if (sending && xml.starts(u"persName"))
                writer_of_letter = xml.element_text().simplified();
            else if (xml.starts(u"date"))
                document.date = iso_day.match(xml.attribute(u"when")).captured();
        }
    }
    document.sender = writer_of_letter.isEmpty() ? authors.join(u", ") : writer_of_letter;
}

void skip_tei_include(XmlWalk& xml, Source& source) {
    source.skip(Tr::tr("line %1").arg(xml.reader().lineNumber()),
                Tr::tr("It includes the file %1, which must be imported by itself.").arg(xml.attribute(u"href")));
    xml.skip_element();
}

/// The words as the writer left them (TEI P5, chapters 3, 11 and 12), without what an editor has put in their place.
class TeiText {
public:
    TeiText(XmlWalk& xml, Source& source, Document header) : xml_(xml), source_(source), body_(std::move(header)) {
        append_element();
        source_.add(with_footnotes(std::move(body_), notes_));
    }

private:
    QString exclusion_reason() const {
        if (xml_.starts_any({u"front", u"back"}))
            return Tr::tr("Front or back matter");
        if (xml_.starts_any({u"quote", u"cit", u"epigraph"}))
            return Tr::tr("Quoted text");
        if (xml_.starts_any({u"supplied", u"corr", u"reg"}))
            return Tr::tr("Supplied by the editor");
        return xml_.starts(u"speaker") ? Tr::tr("Name of a speaker") : QString();
    }

    int line_ends() const {
        if (xml_.starts_any({u"p", u"ab", u"head", u"lg", u"div", u"sp", u"opener", u"closer", u"postscript", u"text",
                             u"front", u"body", u"back", u"list", u"table", u"epigraph", u"trailer"}))
            return 2;
        return xml_.starts_any({u"l", u"line", u"item", u"row", u"cell", u"salute", u"signed", u"dateline", u"byline",
                                u"addrLine", u"speaker", u"titlePart", u"docAuthor", u"docImprint"});
    }

    /// Spaces and line ends are written only when something follows them.
    void append_characters(QStringView characters) {
        QString& text = body_.text;
        for (const QChar character : characters) {
            if (character <= u' ') {
                space_ = !joined_;
                continue;
            }
            if (!text.isEmpty())
                text += line_ends_ > 0 ? QString(line_ends_, u'\n') : QString(int(space_), u' ');
            line_ends_ = 0;
            space_ = joined_ = false;
            text += character;
        }
        import_limits::check_document_text(text.size());
    }

    void break_line() {
        if (xml_.attribute(u"break") == u"no") {
            space_ = false;
            joined_ = true;
        } else if (xml_.starts(u"lb")) {
            line_ends_ = std::max(line_ends_, 1);
        }
    }

    /// One of several readings: the source's own in a <choice>, and in an apparatus the first, which is the lemma.
    void append_one_reading() {
        bool found = false;
        for (const int depth = xml_.depth(); xml_.next_child(depth);) {
            if (xml_.starts(u"note"))
                notes_ += xml_.element_text().simplified() + u'\n';
            else if (!xml_.starts_any({u"corr", u"reg", u"expan", u"wit"}) && !std::exchange(found, true))
                xml_.starts(u"rdgGrp") ? append_one_reading() : append_element();
        }
    }

    /// A turn in a transcript or a post in a thread has a writer of its own.
    void add_turn() {
        QString who = xml_.attribute(u"who").simplified().remove(u'#');
        if (who.isEmpty())
            who = Tr::tr("Unnamed speaker in line %1").arg(xml_.reader().lineNumber());
        const TeiText turn(xml_, source_,
                           {.group = source_.name(), .date = body_.date, .title = body_.title, .sender = who});
    }

    void append_child() {
        if (xml_.starts_any({u"del", u"fw", u"figDesc", u"desc", u"ex", u"metamark", u"index", u"binaryObject", u"rt",
                             u"teiHeader", u"interpGrp", u"spanGrp", u"fs"})) {
            xml_.skip_element();
        } else if (xml_.starts(u"gap")) {
            space_ = true;
            xml_.skip_element();
        } else if (xml_.starts(u"space")) {
            space_ = true;
        } else if (xml_.starts_any({u"lb", u"pb", u"cb"})) {
            break_line();
        } else if (xml_.starts(u"note")) {
            notes_ += xml_.element_text().simplified() + u'\n';
        } else if (xml_.starts_any({u"choice", u"app"})) {
            append_one_reading();
        } else if (xml_.starts_any({u"u", u"post", u"posting"})) {
            add_turn();
        } else if (xml_.starts(u"include")) {
            skip_tei_include(xml_, source_);
        } else {
            append_element();
        }
    }

    void append_element() {
        const qsizetype start = body_.text.size();
        const QString excluded_as = exclusion_reason();
        const int ends = line_ends();
        // Between a deletion and its replacement, space is only the layout of the XML.
        const bool has_characters = !xml_.starts(u"subst");
        line_ends_ = std::max(line_ends_, ends);
        for (const int depth = xml_.depth(); xml_.next_inside(depth);) {
            const QXmlStreamReader& token = xml_.reader();
            if (token.isCharacters() && (has_characters || !token.isWhitespace()))
                append_characters(token.text());
            else if (token.isEntityReference())
                append_characters(html_text(QString("&%1;").arg(token.name())).text);
            else if (token.isStartElement())
                append_child();
        }
        line_ends_ = std::max(line_ends_, ends);
        if (!excluded_as.isEmpty())
            exclude_since(body_, start, excluded_as);
    }

    XmlWalk& xml_;
    Source& source_;
    Document body_;
    QString notes_;
    int line_ends_ = 0;
    bool space_ = false;
    /// Whether a word goes on after the end of a line.
    bool joined_ = false;
};

void read_tei(Source& source) {
    HtmlEntities entities;
    XmlWalk xml(source.bytes(), source.progress());
    xml.reader().setEntityResolver(&entities);
    Document header;
    while (xml.next()) {
        if (xml.starts_any({u"TEI", u"TEI.2"})) {
            header = {};
        } else if (xml.starts(u"teiHeader")) {
            read_tei_header(xml, header);
        } else if (xml.starts(u"text")) {
            const TeiText text(xml, source, header);
        } else if (xml.starts(u"include")) {
            skip_tei_include(xml, source);
        } else if (xml.starts(u"sourceDoc")) {
            source.skip(Tr::tr("line %1").arg(xml.reader().lineNumber()),
                        Tr::tr("It is a transcription by zones of the page (sourceDoc), which Ductus does not read."));
            xml.skip_element();
        }
    }
}

bool is_tei(const QString& name, QByteArrayView head) {
    static const QRegularExpression root(R"(^\s*(<[?!][^>]*>[^<]*)*<(\w+:)?(TEI|teiCorpus)(\.2)?[\s>])");
    static const QRegularExpression header(R"(<(\w+:)?teiHeader[\s>])");
    const QString text = head_text(head);
    return has_suffix(name, {".tei"}) || text.contains(root) || (has_suffix(name, {".xml"}) && text.contains(header));
}

} // namespace

const Reader tei_reader{"tei", is_tei, read_tei};

} // namespace ductus
