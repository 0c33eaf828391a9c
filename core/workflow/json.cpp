#include "core/workflow/json.h"

#include "core/base/error.h"

#include <QJsonDocument>

#include <charconv>
#include <cmath>

namespace ductus {

bool is_display_control(QChar character) {
    const char16_t unit = character.unicode();
    return unit < 0x20 || (unit >= 0x7f && unit <= 0x9f) || (unit >= 0x2028 && unit <= 0x202e) ||
           (unit >= 0x2066 && unit <= 0x2069);
}

JsonWriter& JsonWriter::key(const char* name) {
    write_raw("\"");
    json_.append(name).append("\":", 2);
    return *this;
}

void JsonWriter::write_raw(QByteArrayView json) {
    const char last = json_.isEmpty() ? '[' : std::as_const(json_).back();
    if (last != '[' && last != '{' && last != ':')
        json_ += ',';
    json_.append(json);
}

void JsonWriter::write_real(double number) {
    std::array<char, 32> digits{};
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    write_raw(std::isfinite(number) ? QByteArrayView(digits.data(), end) : QByteArrayView("null"));
}

void JsonWriter::write_string(QStringView text) {
    write_raw("\"");
    qsizetype written = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar character = text[i];
        if (character != u'"' && character != u'\\' && !is_display_control(character))
            continue;
        json_.append(text.sliced(written, i - written).toUtf8()).append('\\');
        if (character == u'\n')
            json_ += 'n';
        else if (is_display_control(character))
            json_.append('u').append(QByteArray::number(character.unicode(), 16).rightJustified(4, '0'));
        else
            json_ += character.toLatin1();
        written = i + 1;
    }
    json_.append(text.sliced(written).toUtf8()).append('"');
}

void JsonWriter::write_tree(const QJsonValue& tree) {
    if (tree.isObject()) {
        QMap<QString, QJsonValue> members;
        for (const QString& name : tree.toObject().keys())
            members[name] = tree[name];
        write(members);
    } else if (tree.isArray()) {
        array([&] {
            for (const QJsonValue item : tree.toArray())
                write_tree(item);
        });
    } else if (tree.isString()) {
        write_string(tree.toString());
    } else if (tree.isBool()) {
        write(tree.toBool());
    } else {
        write_real(tree.toDouble(std::numeric_limits<double>::quiet_NaN()));
    }
}

void require_readable_result(bool sound) {
    if (!sound)
        throw Error(Tr::tr("A result that is stored in the case is damaged, or comes from another version of Ductus."));
}

QJsonValue parse_stored_json(const QByteArray& json) {
    const QJsonDocument document = QJsonDocument::fromJson(json);
    require_readable_result(!document.isNull());
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

} // namespace ductus
