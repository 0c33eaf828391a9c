#include "core/text/persian.h"

#include <QRegularExpression>

namespace ductus {

QString unify_persian(QString text) {
    text.remove(u'\u0640');
    for (QChar& character : text) {
        if (character == u'\u064A' || character == u'\u0649')
            character = u'\u06CC';
        else if (character == u'\u0643')
            character = u'\u06A9';
        else if (character.isDigit())
            character = QChar(u'\u06F0' + character.digitValue());
    }
    return text;
}

QString respace_persian_affixes(QString text) {
    static const QRegularExpression spaces(
        R"((?<=\bمی|\bنمی) (?=\p{Arabic})|(?<=\p{Arabic}) (?=(?:ها|های|هایی|تر|تری|ترین)\b))",
        QRegularExpression::UseUnicodePropertiesOption);
    return text.replace(spaces, QChar(u'\u200C'));
}

} // namespace ductus
