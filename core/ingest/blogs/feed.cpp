#include "core/ingest/blogs/readers.h"
#include "core/ingest/charsets.h"
#include "core/ingest/containers/xml_walk.h"
#include "core/ingest/dates.h"
#include "core/ingest/documents/html_entities.h"
#include "core/ingest/documents/web_page.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// The element's content as markup, for Atom's type="xhtml".
QString inner_markup(XmlWalk& xml) {
    QString markup;
    for (const int depth = xml.depth(); xml.next_inside(depth);) {
        const QXmlStreamReader& token = xml.reader();
        if (token.isCharacters())
            markup += token.text().toString().toHtmlEscaped();
        else if (token.isStartElement())
            markup += QString("<%1>").arg(token.name());
        else if (token.isEndElement() && token.name() != u"br")
            markup += QString("</%1>").arg(token.name());
    }
    return markup;
}

/// Atom's text constructs (RFC 4287, section 3.1), as HTML.
QString atom_markup(XmlWalk& xml) {
    const QString type = xml.attribute(u"type");
    if (type == u"xhtml")
        return inner_markup(xml);
    const QString text = xml.element_text();
    return type.endsWith(u"html") ? text : "<pre>" + text.toHtmlEscaped() + "</pre>";
}

QString feed_author(XmlWalk& xml, bool atom) {
    if (!atom)
        return xml.element_text().simplified();
    QString name;
    for (const int depth = xml.depth(); xml.next_child(depth);)
        if (xml.starts(u"name"))
            name = xml.element_text().simplified();
    return name;
}

/// The children of an item or entry, by their usual qualified names.
struct FeedEntry {
    QHash<QString, QString> fields;
    QStringList authors;

    QString first_of(std::initializer_list<const char*> names) const {
        for (const char* name : names)
            if (QString value = fields.value(name); !QStringView(value).trimmed().isEmpty())
                return value;
        return {};
    }
};

FeedEntry read_feed_entry(XmlWalk& xml) {
    const bool atom = xml.starts(u"entry");
    const QString own_namespace = xml.reader().namespaceUri().toString();
    FeedEntry entry;
    for (const int depth = xml.depth(); xml.next_child(depth);) {
        const QXmlStreamReader& token = xml.reader();
        const QString name = (token.namespaceUri() == own_namespace ? token.name() : token.qualifiedName()).toString();
        if (name == u"author" || name == u"dc:creator") {
            // An item may give one person's address and then their name.
            if (!atom && name == u"dc:creator" && !entry.fields.contains(name))
                entry.authors.clear();
            if (atom || name == u"dc:creator" || !entry.fields.contains("dc:creator"))
                entry.authors += feed_author(xml, atom && name == u"author");
            entry.fields[name];
        } else if (name == u"category" && xml.attribute(u"scheme").endsWith(u"#kind")) {
            entry.fields["kind"] = xml.attribute(u"term").section(u'#', -1);
        } else if (atom && (name == u"content" || name == u"summary" || name == u"title")) {
            entry.fields[name] = atom_markup(xml);
        } else {
            entry.fields[name] = xml.element_text();
        }
    }
    return entry;
}

/// WordPress stores paragraphs as blank lines, and media as codes in square brackets.
QString wordpress_markup(QString content) {
    static const QRegularExpression media(
        R"(\[embed\b[^\[\]]*\][^\[]*|\[/?(caption|gallery|audio|video|embed|playlist|contact-form)\b[^\[\]]*\])");
    static const QRegularExpression blank_line(R"(\n[ \t]*\n)");
    return content.remove(media).replace(blank_line, "<p>");
}

Document feed_document(const FeedEntry& entry, const QString& feed_author) {
    const QString markup = entry.first_of({"content:encoded", "content", "description", "summary"});
    const bool wordpress = entry.fields.contains("wp:post_type");
    Document post = html_document(wordpress ? wordpress_markup(markup) : markup, HtmlScope::Whole);
    post.title = html_text(entry.fields.value("title")).text.simplified();
    post.sender = entry.authors.isEmpty() ? feed_author : entry.authors.join(u", ");
    if (wordpress)
        post.genre = "blog";
    for (const char* name : {"pubDate", "published", "dc:date", "wp:post_date", "updated"})
        if (const auto date = parse_date(entry.fields.value(name).trimmed());
            date && date->year > 1 && post.date.isEmpty())
            post.date = iso_date(*date, DateOrder::Detect);
    return post;
}

void read_feed(Source& source) {
    HtmlEntities entities;
    XmlWalk xml(source.bytes(), source.progress());
    xml.reader().setEntityResolver(&entities);
    QString author;
    for (int number = 0; xml.next();) {
        if (xml.starts(u"author") && xml.depth() == 2)
            author = feed_author(xml, true);
        if (!xml.starts_any({u"item", u"entry"}))
            continue;
        source.progress().report(double(xml.reader().device()->pos()) / double(source.bytes().size()));
        const FeedEntry entry = read_feed_entry(xml);
        ++number;
        // Exports also list attachments, menus, revisions, settings and readers' comments.
        const QString kind = entry.first_of({"wp:post_type", "kind", "blogger:type"}).toLower();
        if (!kind.isEmpty() && kind != u"post" && kind != u"page")
            continue;
        Document post;
        try {
            post = feed_document(entry, author);
        } catch (const Error& error) {
            source.skip(Tr::tr("post %1").arg(number), error.message());
        }
        source.add(std::move(post));
    }
}

bool is_feed(const QString& name, QByteArrayView head) {
    static const QRegularExpression root(R"(^\s*(<[?!][^>]*>[^<]*)*<(\w+:)?(rss|feed|RDF)[\s>])");
    return has_suffix(name, {".rss", ".atom", ".wxr"}) || head_text(head).contains(root);
}

} // namespace

const Reader feed_reader{"feed", is_feed, read_feed};

} // namespace ductus
