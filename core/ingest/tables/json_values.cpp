#include "core/ingest/tables/json_values.h"

#include "core/ingest/import_limits.h"

#include <QStringConverter>

namespace ductus {

QByteArrayView json_bytes(Source& source, QByteArray& converted) {
    const QByteArrayView bytes = source.bytes();
    const auto marked = QStringConverter::encodingForData(bytes);
    if (marked == QStringConverter::Utf8)
        return bytes.sliced(3);
    if (!marked && source.options().charset.isEmpty())
        return bytes;
    converted = source.text().toUtf8();
    return converted;
}

QString json_fault(simdjson::error_code code) {
    if (code == simdjson::MEMALLOC)
        throw std::bad_alloc();
    if (code == simdjson::UTF8_ERROR)
        return Tr::tr("It is not valid UTF-8 text. Choose its charset (--charset).");
    return Tr::tr("It is not valid JSON (%1)").arg(QString::fromLatin1(simdjson::error_message(code)));
}

QString json_string(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

JsonValue parse_json(simdjson::dom::parser& parser, QByteArrayView bytes) {
    JsonValue root;
    if (const auto fault = parser.parse(bytes.data(), bytes.size()).get(root))
        throw Error(json_fault(fault));
    return root;
}

JsonFile::JsonFile(Source& source) {
    import_limits::check_whole_file(source.bytes().size());
    bytes = json_bytes(source, converted);
}

QString json_scalar(JsonValue value) {
    std::string_view text;
    if (!value.get(text))
        return json_string(text);
    // `is_double` holds for whole numbers too, and a long id must keep every digit.
    if (value.type() == simdjson::dom::element_type::DOUBLE)
        return QString::number(value.get_double().value_unsafe(), 'g', 15);
    return value.is_number() || value.is_bool() ? json_string(simdjson::minify(value)) : QString();
}

QString json_scalar(JsonLookup value) {
    return value.error() ? QString() : json_scalar(value.value_unsafe());
}

std::vector<JsonValue> json_list(JsonLookup value) {
    std::vector<JsonValue> elements;
    if (simdjson::dom::array list; !value.get(list))
        for (const JsonValue element : list)
            elements.push_back(element);
    return elements;
}

} // namespace ductus
