#include "core/ingest/containers/office_package.h"
#include "core/ingest/containers/xml_walk.h"
#include "core/ingest/documents/footnotes.h"
#include "core/ingest/documents/readers.h"
#include "core/ingest/import_limits.h"

namespace ductus {
namespace {

/// Passes over the properties of a run or a paragraph. Returns whether they hide or delete the run, or the mark that
/// ends the paragraph.
bool docx_properties_hide(XmlWalk& xml) {
    bool hidden = false;
    for (const int depth = xml.depth(); xml.next_inside(depth);) {
        if (xml.starts_any({u"rPrChange", u"pPrChange"}))
            xml.skip_element();
        else if (xml.starts_any({u"del", u"moveFrom"}))
            hidden = true;
        else if (xml.starts(u"vanish"))
            hidden = hidden || !QStringList{"0", "false", "off"}.contains(xml.attribute(u"val"));
    }
    return hidden;
}

/// Appends the accepted text of the element that has just begun.
void append_docx_text(XmlWalk& xml, QString& text) {
    const bool paragraph = xml.starts(u"p");
    const bool run = xml.starts(u"r");
    bool hidden = false;
    for (const int depth = xml.depth(); xml.next_child(depth);) {
        if (xml.starts_any({u"pPr", u"rPr"}))
            hidden = docx_properties_hide(xml);
        // A Fallback repeats its Choice for older programs; "rt" is the reading printed above a word.
        else if ((run && hidden) || xml.starts_any({u"del", u"moveFrom", u"Fallback", u"rt", u"sdtPr"}))
            xml.skip_element();
        else if (xml.starts(u"t"))
            text += xml.element_text();
        else if (xml.starts_any({u"tab", u"ptab"}))
            text += u'\t';
        else if (xml.starts_any({u"br", u"cr"}))
            text += u'\n';
        else if (xml.starts(u"noBreakHyphen"))
            text += u'-';
        else {
            if (xml.starts(u"txbxContent"))
                text += u'\n';
            append_docx_text(xml, text);
        }
        import_limits::check_document_text(text.size());
    }
    if (paragraph && !hidden)
        text += u'\n';
}

QString docx_part_text(const QByteArray& part, const Progress& progress) {
    QString text;
    for (XmlWalk xml(part, progress); xml.next();)
        if (xml.starts_any({u"body", u"footnotes", u"endnotes"}))
            append_docx_text(xml, text);
    return text;
}

void read_docx(Source& source) {
    const OfficePackage package(source);
    const QString main = package.main_part("word/document.xml");
    const QString body = docx_part_text(package.part(main), source.progress());
    const std::vector<OfficePackage::Relation> relations = package.relations(main);
    QString notes;
    for (const char* kind : {"footnotes", "endnotes"})
        if (const auto found = std::ranges::find(relations, QString(kind), &OfficePackage::Relation::type);
            found != relations.end())
            notes += docx_part_text(package.part(found->part), source.progress()).trimmed() + u'\n';
    source.add(with_footnotes(body, notes));
}

} // namespace

const Reader docx_reader{"docx",
                         [](const QString& name, QByteArrayView) {
                             return has_suffix(name, {".docx", ".docm", ".dotx"});
                         },
                         read_docx};

} // namespace ductus
