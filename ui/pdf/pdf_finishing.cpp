#include "ui/pdf/pdf_finishing.h"

#include "core/base/error.h"

#include <QRegularExpression>

#ifdef __clang_analyzer__
// qpdf 11.3 keeps a vector of its JSON class inside that class, which clang-tidy rejects in C++20. It is not used here.
class JSON;
namespace std {
template <>
class vector<JSON> {};
} // namespace std
#endif

#define POINTERHOLDER_TRANSITION 4
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

namespace ductus {
namespace {

using PdfObject = QPDFObjectHandle;

/// The letters that a presentation form or a Chinese radical stands for.
QString letters_behind(QChar shape) {
    const auto is_within = [shape](char16_t first, char16_t last) {
        return shape.unicode() >= first && shape.unicode() <= last;
    };
    const bool is_form = is_within(0x2e80, 0x2fdf) || is_within(0xfb00, 0xfdff) || is_within(0xfe70, 0xfefc);
    const QString letters = is_form ? QString(shape).normalized(QString::NormalizationForm_KC) : shape;
    // Readers disagree on the order of several right-to-left letters in one glyph, but all know the ligature.
    return letters.size() > 1 && letters.isRightToLeft() ? shape : letters;
}

/// Qt maps each glyph to the first character that the font has for it, in lines like "<0001> <0009> [<0041> ...]" or
/// "<0001> <0009> <0041>".
std::string searchable_map(const QString& map) {
    static const QRegularExpression range(R"(<(\w{4})> <(\w{4})> (\[[^\]]*\]|<\w{4}>))");
    static const QRegularExpression code(R"(<(\w{4})>)");
    const auto hex = [](int number) { return QStringLiteral("%1").arg(number, 4, 16, QChar('0')); };
    QStringList entries;
    for (const QRegularExpressionMatch& found : range.globalMatch(map.sliced(map.indexOf("endcodespacerange")))) {
        std::vector<int> targets;
        for (const QRegularExpressionMatch& target : code.globalMatch(found.captured(3)))
            targets.push_back(target.captured(1).toInt(nullptr, 16));
        const int first = found.captured(1).toInt(nullptr, 16);
        for (int glyph = first; glyph <= found.captured(2).toInt(nullptr, 16); ++glyph) {
            const auto offset = std::size_t(glyph - first);
            const int character = offset < targets.size() ? targets[offset] : targets.at(0) + glyph - first;
            QString letters;
            for (const QChar letter : letters_behind(QChar(character)))
                letters += hex(letter.unicode());
            entries.append(QStringLiteral("<%1> <%2>\n").arg(hex(glyph), letters));
        }
    }
    constexpr int most_in_block = 100;
    QString rewritten = map.first(map.indexOf("endcodespacerange")) + "endcodespacerange\n";
    for (qsizetype first = 0; first < entries.size(); first += most_in_block) {
        const QStringList block = entries.mid(first, most_in_block);
        rewritten += QStringLiteral("%1 beginbfchar\n%2endbfchar\n").arg(block.size()).arg(block.join(QString()));
    }
    return (rewritten + map.sliced(map.indexOf("endcmap"))).toStdString();
}

void make_searchable(QPDF& file) {
    for (PdfObject& object : file.getAllObjects()) {
        if (!object.isDictionaryOfType("/Font") || !object.hasKey("/ToUnicode"))
            continue;
        PdfObject map = object.getKey("/ToUnicode");
        const std::shared_ptr<Buffer> text = map.getStreamData();
        map.replaceStreamData(
            searchable_map(QString::fromLatin1(QByteArrayView(text->getBuffer(), qsizetype(text->getSize())))),
            PdfObject::newNull(), PdfObject::newNull());
    }
}

double height_of(PdfObject page) {
    return page.getKey("/MediaBox").getArrayAsRectangle().ury;
}

PdfObject destination_of(QPDF& file, const Bookmark& bookmark) {
    const PdfObject page = file.getAllPages().at(std::size_t(bookmark.page - 1));
    return PdfObject::newArray({page, PdfObject::newName("/XYZ"), PdfObject::newNull(),
                                PdfObject::newReal(height_of(page) - bookmark.y / 10 + 10, 1), PdfObject::newNull()});
}

void add_link(QPDF& file, const Bookmark& bookmark) {
    PdfObject page = file.getAllPages().at(std::size_t(bookmark.listed_page - 1));
    const QRectF& area = bookmark.listed_area;
    // PDF/A wants every annotation marked as printable.
    PdfObject link = PdfObject::parse("<< /Type /Annot /Subtype /Link /F 4 /Border [0 0 0] >>");
    link.replaceKey("/Rect", PdfObject::newFromRectangle({area.left() / 10, height_of(page) - area.bottom() / 10,
                                                          area.right() / 10, height_of(page) - area.top() / 10}));
    link.replaceKey("/Dest", destination_of(file, bookmark));
    page.getKey("/Annots").appendItem(file.makeIndirectObject(link));
}

void add_outline(QPDF& file, std::span<const Bookmark> bookmarks) {
    PdfObject outline = file.makeIndirectObject(PdfObject::parse("<< /Type /Outlines >>"));
    std::optional<PdfObject> before;
    for (const Bookmark& bookmark : bookmarks) {
        PdfObject item = file.makeIndirectObject(
            PdfObject::newDictionary({{"/Title", PdfObject::newUnicodeString(bookmark.title.toStdString())},
                                      {"/Parent", outline},
                                      {"/Dest", destination_of(file, bookmark)}}));
        (before ? *before : outline).replaceKey(before ? "/Next" : "/First", item);
        if (before)
            item.replaceKey("/Prev", *before);
        outline.replaceKey("/Last", item);
        before = item;
        if (bookmark.listed_page > 0)
            add_link(file, bookmark);
    }
    outline.replaceKey("/Count", PdfObject::newInteger(std::ssize(bookmarks)));
    file.getRoot().replaceKey("/Outlines", outline);
}

} // namespace

QByteArray finish_pdf(const QByteArray& pdf, std::span<const Bookmark> bookmarks, const InterfaceLanguage& language) {
    try {
        QPDF file;
        file.processMemoryFile("report", pdf.constData(), std::size_t(pdf.size()));
        make_searchable(file);
        if (!bookmarks.empty())
            add_outline(file, bookmarks);
        file.getRoot().replaceKey("/Lang", PdfObject::newString(language.code.toStdString()));
        if (language.right_to_left)
            file.getRoot().replaceKey("/ViewerPreferences", PdfObject::parse("<< /Direction /R2L >>"));

        QPDFWriter writer(file);
        writer.setOutputMemory();
        writer.setStreamDataMode(qpdf_s_preserve);
        // PDF/A requires it.
        writer.setNewlineBeforeEndstream(true);
        writer.write();
        const std::shared_ptr<Buffer> written = writer.getBufferSharedPointer();
        return QByteArrayView(written->getBuffer(), qsizetype(written->getSize())).toByteArray();
    } catch (const std::runtime_error& fault) {
        throw Error(Tr::tr("The PDF cannot be completed: %1").arg(QString::fromUtf8(fault.what())));
    }
}

} // namespace ductus
