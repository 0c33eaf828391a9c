#include "core/ingest/containers/xml_walk.h"

#include "core/ingest/import_limits.h"

namespace ductus {
namespace {

/// The reader cannot be stopped inside a tag, so the quoted values in each are counted beforehand.
void check_xml_attributes(QByteArrayView bytes) {
    for (qsizetype at = bytes.indexOf('<'); at >= 0; at = bytes.indexOf('<', at)) {
        char quote = 0;
        int values = 0;
        bool assigned = false;
        for (++at; at < bytes.size() && bytes[at] != '<' && (quote != 0 || bytes[at] != '>'); ++at) {
            const char byte = bytes[at];
            if (quote != 0) {
                quote = byte == quote ? '\0' : quote;
            } else if (assigned && (byte == '"' || byte == '\'')) {
                quote = byte;
                import_limits::check_tag_attributes(++values);
            }
            assigned = byte == '=' || (assigned && uchar(byte) <= ' ');
        }
    }
}

} // namespace

XmlWalk::XmlWalk(QByteArrayView bytes, const Progress& progress) : progress_(progress) {
    // Content systems often print a blank line before the declaration.
    if (const QByteArrayView trimmed = bytes.trimmed(); trimmed.endsWith('>') && trimmed.startsWith('<'))
        bytes = trimmed;
    check_xml_attributes(bytes);
    buffer_.setData(QByteArray::fromRawData(bytes.data(), bytes.size()));
    buffer_.open(QIODevice::ReadOnly);
    reader_.setDevice(&buffer_);
}

bool XmlWalk::next() {
    progress_.check();
    if (reader_.atEnd())
        return false;
    switch (reader_.readNext()) {
    case QXmlStreamReader::StartElement:
        import_limits::check_markup_depth(++depth_);
        return true;
    case QXmlStreamReader::EndElement:
        --depth_;
        return true;
    case QXmlStreamReader::DTD:
        for (const QXmlStreamEntityDeclaration& entity : reader_.entityDeclarations())
            if (entity.value().size() > 2 || !entity.systemId().isEmpty())
                throw Error(Tr::tr("It declares an XML entity that expands past the limit of one character."));
        return true;
    case QXmlStreamReader::Invalid:
        throw Error(Tr::tr("Its XML is damaged in line %1: %2").arg(reader_.lineNumber()).arg(reader_.errorString()));
    default:
        return true;
    }
}

bool XmlWalk::next_child(int depth) {
    while (next_inside(depth))
        if (reader_.isStartElement() && depth_ == depth + 1)
            return true;
    return false;
}

void XmlWalk::skip_element() {
    for (const int depth = depth_; next_inside(depth);) {
    }
}

QString XmlWalk::element_text() {
    QString text;
    for (const int depth = depth_; next_inside(depth);)
        if (reader_.isCharacters())
            text += reader_.text();
    return text;
}

bool XmlWalk::starts_any(std::initializer_list<QStringView> names) const {
    return reader_.isStartElement() && std::ranges::find(names, reader_.name()) != names.end();
}

QString XmlWalk::attribute(QStringView name) const {
    for (const QXmlStreamAttribute& attribute : reader_.attributes())
        if (attribute.name() == name)
            return attribute.value().toString();
    return {};
}

} // namespace ductus
