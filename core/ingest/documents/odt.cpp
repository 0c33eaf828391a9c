#include "core/ingest/containers/xml_walk.h"
#include "core/ingest/containers/zip_file.h"
#include "core/ingest/documents/footnotes.h"
#include "core/ingest/documents/readers.h"
#include "core/ingest/import_limits.h"

#include <QSet>

namespace ductus {
namespace {

class OdtText {
public:
    explicit OdtText(XmlWalk& xml) : xml_(xml) {
        QString style;
        while (xml_.next()) {
            if (xml_.starts(u"style"))
                style = xml_.attribute(u"name");
            else if (xml_.starts(u"text-properties") && xml_.attribute(u"display") == u"none")
                hidden_styles_.insert(style);
            else if (xml_.starts(u"body"))
                append_element(false);
        }
    }

    QString text;
    QString notes;

private:
    /// Deleted text lies in "tracked-changes"; "title" and "desc" describe a picture.
    bool is_no_prose() const {
        return xml_.starts_any(
                   {u"tracked-changes", u"annotation", u"number", u"ruby-text", u"binary-data", u"forms", u"desc"}) ||
               (xml_.starts(u"title") && xml_.reader().prefix() == u"svg") || xml_.attribute(u"display") == u"none" ||
               (!hidden_styles_.isEmpty() && hidden_styles_.contains(xml_.attribute(u"style-name")));
    }

    /// Runs of white space in the XML count as one space (OpenDocument 1.2, section 6.1.2).
    void append_characters(QStringView characters) {
        for (const QChar character : characters) {
            if (character > u' ')
                text += character;
            else if (!text.isEmpty() && text.back() > u' ')
                text += u' ';
        }
    }

    void append_note() {
        text.swap(notes);
        append_element(false);
        text.swap(notes);
    }

    void append_element(bool in_paragraph) {
        const bool paragraph = xml_.starts_any({u"p", u"h"});
        if (paragraph && in_paragraph)
            text += u'\n';
        in_paragraph = in_paragraph || paragraph;
        for (const int depth = xml_.depth(); xml_.next_inside(depth);) {
            import_limits::check_document_text(text.size());
            if (xml_.reader().isCharacters() && in_paragraph)
                append_characters(xml_.reader().text());
            else if (!xml_.reader().isStartElement())
                continue;
            else if (is_no_prose())
                xml_.skip_element();
            else if (xml_.starts(u"note"))
                append_note();
            else if (xml_.starts(u"s"))
                text += QString(std::clamp(xml_.attribute(u"c").toInt(), 1, 1000), u' ');
            else if (xml_.starts(u"tab"))
                text += u'\t';
            else if (xml_.starts(u"line-break"))
                text += u'\n';
            else
                append_element(in_paragraph);
        }
        if (paragraph)
            text += u'\n';
    }

    XmlWalk& xml_;
    QSet<QString> hidden_styles_;
};

QByteArray odt_content(Source& source) {
    if (has_suffix(source.name(), {".fodt"}))
        return QByteArray::fromRawData(source.bytes().data(), source.bytes().size());
    const ZipFile zip(source);
    if (zip.part("META-INF/manifest.xml").contains("encryption-data"))
        throw Error(Tr::tr("It is protected by a password. Save it again without one."));
    return zip.part("content.xml");
}

void read_odt(Source& source) {
    const QByteArray content = odt_content(source);
    XmlWalk xml(content, source.progress());
    const OdtText read(xml);
    source.add(with_footnotes(read.text, read.notes));
}

} // namespace

const Reader odt_reader{"odt",
                        [](const QString& name, QByteArrayView) {
                            return has_suffix(name, {".odt", ".ott", ".fodt"});
                        },
                        read_odt};

} // namespace ductus
