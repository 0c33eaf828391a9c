#pragma once

#include "core/ingest/reader.h"

#include <simdjson.h>

namespace ductus {

using JsonValue = simdjson::dom::element;
/// A value, or the reason why a member that was asked for is not there.
using JsonLookup = simdjson::simdjson_result<JsonValue>;

/// JSON is UTF-8 unless a byte order mark or the examiner says otherwise; `converted` then owns the result.
QByteArrayView json_bytes(Source& source, QByteArray& converted);
QString json_fault(simdjson::error_code code);
/// Throws an Error unless `bytes` are valid JSON. The value lives in `parser`.
JsonValue parse_json(simdjson::dom::parser& parser, QByteArrayView bytes);

/// A JSON file that is held whole, with the parser in which its values live.
struct JsonFile {
    explicit JsonFile(Source& source);

    JsonValue root() { return parse_json(parser, bytes); }

    QByteArray converted;
    QByteArrayView bytes;
    simdjson::dom::parser parser;
};

QString json_string(std::string_view utf8);
/// A string, number or truth value as text; anything else is empty.
QString json_scalar(JsonValue value);
QString json_scalar(JsonLookup value);
/// The elements of a list; none for anything else.
std::vector<JsonValue> json_list(JsonLookup value);

} // namespace ductus
