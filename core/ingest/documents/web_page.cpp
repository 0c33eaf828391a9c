#include "core/ingest/documents/web_page.h"

#include "core/ingest/charsets.h"
#include "core/ingest/documents/readers.h"
#include "core/ingest/documents/text_shape.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace ductus {
namespace {

bool is_web_page(const QString& name, QByteArrayView head) {
    const QByteArray start = head.trimmed().toByteArray().left(14).toLower();
    return has_suffix(name, {".html", ".htm", ".xhtml"}) || start == "<!doctype html" || start.startsWith("<html");
}

Document document_of_page(const HtmlText& page) {
    Document document{.title = page.title, .text = page.text};
    for (const Span quotation : page.quotations)
        document.exclusions.push_back({quotation, Tr::tr("Quoted text")});
    return document;
}

} // namespace

QString page_markup(Source& source) {
    const QByteArrayView bytes = source.bytes();
    const QString declared = declared_charset(bytes);
    // Pages that were saved again as Unicode often keep their old declaration.
    if (declared.isEmpty() || declared.startsWith(u"UTF", Qt::CaseInsensitive) || !source.options().charset.isEmpty() ||
        QStringConverter::encodingForData(bytes) || bytes.isValidUtf8())
        return source.text();
    source.note_charset(declared);
    return decode_text(bytes, declared);
}

Document html_document(QStringView html, HtmlScope scope) {
    return document_of_page(html_text(html, scope));
}

Document web_page_document(Source& source, const QString& markup) {
    const HtmlPage page(markup);
    Document document = document_of_page(page.text(HtmlScope::Main));
    refuse_stripped_conversation(source, document.text, markup, page);
    return document;
}

QString declared_charset(QByteArrayView header) {
    static const QRegularExpression pattern(R"(charset\s*=\s*["']?([\w.:-]+))",
                                            QRegularExpression::CaseInsensitiveOption);
    const QString charset =
        pattern.match(QString::fromLatin1(header.first(std::min<qsizetype>(header.size(), 2048)))).captured(1);
    return is_known_charset(charset) ? charset : QString();
}

namespace {

void read_web_page(Source& source) {
    add_by_shape(source, web_page_document(source, page_markup(source)));
}

} // namespace

const Reader html_reader{"html", is_web_page, read_web_page};

} // namespace ductus
