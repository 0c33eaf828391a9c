#include "core/ingest/charsets.h"

#include "core/ingest/import_limits.h"

#include <QHash>
#include <QStringConverter>

#include <uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace ductus {
namespace {

/// ICU reports a lack of memory like any other failure, which would pass for a fault of the file.
void require_icu_memory(UErrorCode status) {
    if (status == U_MEMORY_ALLOCATION_ERROR)
        throw std::bad_alloc();
}

icu::LocalUConverterPointer open_converter(const QString& charset) {
    // Files under these labels hold the characters that Windows added; the WHATWG Encoding Standard reads them so too.
    static const QHash<QByteArray, QString> supersets{{"US-ASCII", "windows-1252"},
                                                      {"ISO-8859-1", "windows-1252"},
                                                      {"ISO-8859-9", "windows-1254"},
                                                      {"GB2312", "GB18030"},
                                                      {"EUC-KR", "windows-949"}};
    // ICU does not know these labels, or takes them for IBM's code pages of the same number.
    static const QHash<QString, QString> windows_labels{{"uhc", "windows-949"},   {"cp949", "windows-949"},
                                                        {"949", "windows-949"},   {"x-windows-949", "windows-949"},
                                                        {"cp950", "windows-950"}, {"cp874", "windows-874"}};
    UErrorCode status = U_ZERO_ERROR;
    const QString label = windows_labels.value(charset.toLower().remove(u'_').replace("cp-", "cp"), charset);
    const QString name = supersets.value(ucnv_getStandardName(label.toLatin1(), "MIME", &status), label);
    icu::LocalUConverterPointer converter(ucnv_open(name.toLatin1(), &status));
    require_icu_memory(status);
    return converter;
}

QString charset_by_icu(QByteArrayView bytes) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.data(), int(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    require_icu_memory(status);
    return match ? QString::fromLatin1(ucsdet_getName(match, &status)) : QString();
}

QString charset_by_uchardet(QByteArrayView bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    return QString::fromLatin1(uchardet_get_charset(detector.get()));
}

/// Both detectors know Korean by the 2,350 syllables of EUC-KR, and take a text with the others of CP949 for Chinese.
/// Chinese and Japanese use the same pairs of bytes, but about half of theirs lie outside the rows of syllables.
bool is_spelt_in_hangul(QByteArrayView bytes) {
    qsizetype common = 0;
    qsizetype rare = 0;
    qsizetype others = 0;
    bool spaced = false;
    for (qsizetype i = 0; i < bytes.size(); ++i) {
        const uchar lead = bytes[i];
        if (lead < 0x80)
            continue;
        const uchar trail = ++i < bytes.size() ? bytes[i] : 0;
        if (trail < 'A')
            return false;
        if (lead >= 0xB0 && lead <= 0xC8 && trail >= 0xA1) {
            ++common;
            spaced = spaced || bytes.sliced(i + 1).startsWith(' ');
        } else if (lead <= 0xC6 && (lead < 0xA1 || trail < 0xA1)) {
            ++rare;
        } else if (lead > 0xA3 && !(lead == 0xA4 && bytes.first(i - 1).endsWith(bytes.sliced(i - 1, 2)))) {
            // Punctuation, and a letter that is repeated for laughter, say nothing either way.
            ++others;
        }
    }
    return spaced && common >= 4 && common > rare && common >= 20 * others;
}

} // namespace

QString detect_charset(QByteArrayView bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QString::fromLatin1(QStringConverter::nameForEncoding(*marked));
    // Exports leave a stray null here and there; UTF-16 and binary data have many.
    const bool has_nulls = 50 * bytes.count('\0') > bytes.size();
    if (!has_nulls && bytes.isValidUtf8())
        return QStringLiteral("UTF-8");
    if (!has_nulls && is_spelt_in_hangul(bytes))
        return QStringLiteral("windows-949");
    // ICU is the better judge of the Latin script, and uchardet of the others.
    const auto high_bytes = std::ranges::count_if(bytes, [](char byte) { return (byte & 0x80) != 0; });
    const bool other_script = !has_nulls && 3 * high_bytes > bytes.size();
    QString charset = other_script ? charset_by_uchardet(bytes) : charset_by_icu(bytes);
    if (has_nulls && !charset.startsWith(u"UTF-16") && !charset.startsWith(u"UTF-32"))
        throw not_text_error();
    if (!is_known_charset(charset))
        throw Error(Tr::tr("Its charset cannot be told from its bytes. Choose one (--charset)."));
    return charset;
}

Error not_text_error() {
    return Error(Tr::tr("It is binary data, in no format that Ductus reads. If it is text after all, choose its "
                        "charset (--charset)."));
}

QString decode_text(QByteArrayView bytes, const QString& charset, BadBytes bad_bytes) {
    import_limits::check_whole_file(bytes.size());
    const auto converter = open_converter(charset);
    if (converter.isNull())
        throw Error(Tr::tr("\"%1\" is not a charset that Ductus knows.").arg(charset));
    UErrorCode status = U_ZERO_ERROR;
    if (bad_bytes == BadBytes::Refused)
        ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    QString text(2 * bytes.size() + 1, Qt::Uninitialized);
    const int length = ucnv_toUChars(converter.getAlias(), reinterpret_cast<UChar*>(text.data()), int(text.size()),
                                     bytes.data(), int(bytes.size()), &status);
    require_icu_memory(status);
    if (U_FAILURE(status))
        throw Error(Tr::tr("It is not valid %1 text. Choose its charset (--charset).").arg(charset));
    text.truncate(length);
    if (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    text.squeeze();
    return text;
}

QString head_text(QByteArrayView head) {
    const QString text =
        QStringDecoder(QStringConverter::encodingForData(head).value_or(QStringConverter::Utf8)).decode(head);
    return whole_characters(text).toString();
}

bool is_known_charset(const QString& charset) {
    return !charset.isEmpty() && open_converter(charset).isValid();
}

} // namespace ductus
