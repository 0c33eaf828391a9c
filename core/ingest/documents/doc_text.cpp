#include "core/ingest/documents/doc_text.h"

#include "core/base/error.h"
#include "core/ingest/charsets.h"
#include "core/ingest/documents/footnotes.h"
#include "core/ingest/documents/symbol_fonts.h"
#include "core/ingest/documents/word_fields.h"
#include "core/ingest/import_limits.h"

#include <QtEndian>

#include <array>
#include <map>

namespace ductus {
namespace {

void require_sound_doc(bool sound) {
    if (!sound)
        throw Error(Tr::tr("It is damaged or cut short, and cannot be read as a Word file."));
}

QByteArrayView doc_bytes(QByteArrayView bytes, qint64 at, qint64 size) {
    require_sound_doc(at >= 0 && size >= 0 && at + size <= bytes.size());
    return bytes.sliced(at, size);
}

template <class Number>
qint64 doc_number(QByteArrayView bytes, qint64 at) {
    return qFromLittleEndian<Number>(doc_bytes(bytes, at, sizeof(Number)).data());
}

/// A Plc: ascending positions, with one item between each and the next.
struct DocRanges {
    DocRanges(QByteArrayView list, int bytes_of_item)
        : bytes(list), item_size(bytes_of_item), count((list.size() - 4) / (4 + item_size)) {}

    qint64 position(qint64 i) const { return doc_number<quint32>(bytes, 4 * i); }
    QByteArrayView item(qint64 i) const { return doc_bytes(bytes, 4 * (count + 1) + i * item_size, item_size); }

    QByteArrayView bytes;
    int item_size;
    qint64 count;
};

/// The properties that decide what a character shows, as far as they are stated.
struct DocFormat {
    std::optional<bool> deleted;
    std::optional<bool> hidden;
    std::optional<qint64> font;
    /// A font and a character, which stand in for the stored one.
    std::optional<std::pair<qint64, char16_t>> symbol;
};

DocFormat doc_format(QByteArrayView list) {
    constexpr std::array operand_sizes{1, 1, 2, 4, 2, 2, 0, 3};
    DocFormat format;
    for (qint64 at = 0; at + 2 < list.size();) {
        const qint64 property = doc_number<quint16>(list, at);
        const QByteArrayView operand = list.sliced(at + 2);
        qint64 size = operand_sizes.at(property >> 13);
        if (size == 0)
            size = 1 + (property == 0xD608 ? doc_number<quint16>(operand, 0) : doc_number<quint8>(operand, 0));
        if (size > operand.size())
            break;
        // 0x81 turns the style's value round, and a style seldom hides or deletes.
        const bool on = (operand.front() & 1) != 0;
        if (property == 0x0800) // sprmCFRMarkDel
            format.deleted = on;
        else if (property == 0x083C) // sprmCFVanish
            format.hidden = on;
        else if (property == 0x4A4F) // sprmCRgFtc0
            format.font = doc_number<quint16>(operand, 0);
        else if (property == 0x6A09) // sprmCSymbol
            format.symbol = {doc_number<quint16>(operand, 0), char16_t(doc_number<quint16>(operand, 2))};
        at += 2 + size;
    }
    return format;
}

class DocParser {
public:
    DocParser(QByteArrayView main, QByteArrayView table, const Progress& progress)
        : main_(main), table_(table), progress_(progress) {
        read_fonts();
        read_runs();
        read_pieces();
    }

    DocText read() {
        // The stories lie one after another, and the file's header gives their lengths.
        enum Story { Body, Footnotes, Headers, Macros, Comments, Endnotes, TextBoxes, Count };
        std::array<qint64, Count + 1> starts{};
        for (int story = 0; story < Count; ++story)
            starts.at(story + 1) = starts.at(story) + doc_number<quint32>(main_, 0x4C + 4 * story);
        import_limits::check_document_text(starts.back());
        const auto append = [&](Story story, Document& document) {
            append_story(starts.at(story), starts.at(story + 1), document);
        };
        Document body;
        Document notes;
        append_body(starts[Footnotes], text_boxes(starts[TextBoxes], starts[Count]), body);
        append(Footnotes, notes);
        append(Endnotes, notes);
        return {with_footnotes(std::move(body), notes.text), objects_};
    }

private:
    /// Bytes of the main stream that are formatted alike, from the end of the run before.
    struct Run {
        qint64 end = 0;
        DocFormat format;
    };

    /// Characters that lie together in the main stream.
    struct Piece {
        qint64 start = 0;
        qint64 end = 0;
        qint64 offset = 0;
        /// Windows-1252 or UTF-16.
        int character_size = 2;
        /// A fast save records its changes here.
        DocFormat format;
    };

    struct TextBox {
        qint64 start = 0;
        qint64 end = 0;
        /// The place in the body after which it stands: the end for one in a group of shapes, which has no anchor.
        qint64 place = std::numeric_limits<qint64>::max();
    };

    /// `entry` is where the file's header gives the structure's place and size.
    QByteArrayView structure(qint64 entry) const {
        const qint64 size = doc_number<quint32>(main_, entry + 4);
        return size == 0 ? QByteArrayView() : doc_bytes(table_, doc_number<quint32>(main_, entry), size);
    }

    void read_fonts() {
        constexpr qint64 name_offset = 39;
        const QByteArrayView list = structure(0x112); // SttbfFfn
        for (qint64 at = 4; at < list.size(); at += 1 + doc_number<quint8>(list, at)) {
            QString name;
            for (qint64 i = at + 1 + name_offset; i + 1 < list.size() && name.size() < 32; i += 2)
                name += char16_t(doc_number<quint16>(list, i));
            fonts_.push_back(symbol_font(QStringView(name).left(name.indexOf(QChar::Null))));
        }
    }

    void read_runs() {
        constexpr qint64 page_size = 512;
        const DocRanges pages(structure(0xFA), 4); // PlcBteChpx
        require_sound_doc(pages.count <= main_.size() / page_size);
        for (qint64 i = 0; i < pages.count; ++i) {
            progress_.check();
            const QByteArrayView page =
                doc_bytes(main_, (doc_number<quint32>(pages.item(i), 0) & 0x3FFFFF) * page_size, page_size);
            const DocRanges runs(doc_bytes(page, 0, 4 + 5 * doc_number<quint8>(page, page_size - 1)), 1);
            add_run(runs.position(0), {});
            for (qint64 run = 0; run < runs.count; ++run) {
                const qint64 at = 2 * doc_number<quint8>(runs.item(run), 0);
                add_run(runs.position(run + 1),
                        at == 0 ? DocFormat() : doc_format(doc_bytes(page, at + 1, doc_number<quint8>(page, at))));
            }
        }
        add_run(std::numeric_limits<qint64>::max(), {});
    }

    void add_run(qint64 end, const DocFormat& format) {
        if (runs_.empty() || end > runs_.back().end)
            runs_.push_back({end, format});
    }

    void read_pieces() {
        const QByteArrayView list = structure(0x1A2); // Clx
        std::vector<DocFormat> changes;
        qint64 at = 0;
        while (doc_number<quint8>(list, at) == 1) {
            const qint64 size = doc_number<quint16>(list, at + 1);
            changes.push_back(doc_format(doc_bytes(list, at + 3, size)));
            at += 3 + size;
        }
        require_sound_doc(doc_number<quint8>(list, at) == 2);
        const DocRanges pieces(doc_bytes(list, at + 5, doc_number<quint32>(list, at + 1)), 8);
        for (qint64 i = 0; i < pieces.count; ++i) {
            const qint64 place = doc_number<quint32>(pieces.item(i), 2);
            const bool narrow = (place & 0x40000000) != 0;
            Piece piece{pieces.position(i),
                        pieces.position(i + 1),
                        (place & 0x3FFFFFFF) / (narrow ? 2 : 1),
                        narrow ? 1 : 2,
                        {}};
            require_sound_doc(piece.start <= piece.end && (i > 0 || piece.start == 0));
            const qint64 change = doc_number<quint16>(pieces.item(i), 6);
            if ((change & 1) != 0 && change / 2 < std::ssize(changes))
                piece.format = changes[change / 2];
            else if ((change & 0xFF) == 2 * 0x41)
                piece.format.deleted = (change & 0x100) != 0;
            else if ((change & 0xFF) == 2 * 0x5C)
                piece.format.hidden = (change & 0x100) != 0;
            pieces_.push_back(piece);
        }
    }

    SymbolFont font(qint64 number) const { return number < std::ssize(fonts_) ? fonts_[number] : SymbolFont::None; }

    /// Cuts their story, from `start` to `end`, into boxes in the order of their anchors.
    std::vector<TextBox> text_boxes(qint64 start, qint64 end) const {
        const DocRanges anchors(structure(0x1DA), 26); // PlcfSpa
        std::map<qint64, qint64> places;
        for (qint64 i = 0; i < anchors.count; ++i)
            places[doc_number<quint32>(anchors.item(i), 0)] = anchors.position(i) + 1;
        const DocRanges texts(structure(0x25A), 22); // PlcftxbxTxt
        std::vector<TextBox> boxes;
        qint64 done = start;
        for (qint64 i = 0; i < texts.count; ++i) {
            TextBox box{done, std::clamp(start + texts.position(i + 1), done, end)};
            if (const auto shape = places.find(doc_number<quint32>(texts.item(i), 14)); shape != places.end())
                box.place = shape->second;
            boxes.push_back(box);
            done = box.end;
        }
        boxes.push_back({done, end});
        std::ranges::stable_sort(boxes, {}, &TextBox::place);
        return boxes;
    }

    void append_body(qint64 end, const std::vector<TextBox>& boxes, Document& body) {
        qint64 done = 0;
        for (const TextBox& box : boxes) {
            const qint64 place = std::min(box.place, end);
            append_range(std::exchange(done, place), place, body);
            // A box goes with its anchor when that is deleted.
            if (box.start == box.end || (box.place <= end && !last_was_shown_))
                continue;
            body.text += u'\n';
            append_story(box.start, box.end, body);
        }
        fields_.finish();
    }

    void append_story(qint64 start, qint64 end, Document& document) {
        WordFields outer = std::exchange(fields_, {});
        append_range(start, end, document);
        fields_.finish();
        fields_ = std::move(outer);
    }

    void append_range(qint64 start, qint64 end, Document& document) {
        auto piece = std::ranges::upper_bound(pieces_, start, {}, &Piece::end);
        while (start < end) {
            progress_.check();
            while (piece != pieces_.end() && piece->end <= start)
                ++piece;
            require_sound_doc(piece != pieces_.end());
            const int size = piece->character_size;
            const qint64 offset = piece->offset + (start - piece->start) * size;
            const Run& run = *std::ranges::upper_bound(runs_, offset, {}, &Run::end);
            const qint64 count = std::min(std::min(end, piece->end) - start, (run.end - offset - 1) / size + 1);
            append_run(characters(doc_bytes(main_, offset, count * size), size), piece->format, run.format, document);
            start += count;
        }
    }

    static QString characters(QByteArrayView bytes, int size) {
        if (size == 1)
            return decode_text(bytes, "windows-1252", BadBytes::Replaced);
        // A run may end between the halves of an emoji, which a decoder would replace.
        QString text(bytes.size() / 2, Qt::Uninitialized);
        qFromLittleEndian<quint16>(bytes.data(), text.size(), text.data());
        return text;
    }

    void append_run(const QString& stored, const DocFormat& changed, const DocFormat& saved, Document& document) {
        const bool shown = !changed.deleted.value_or(saved.deleted.value_or(false)) &&
                           !changed.hidden.value_or(saved.hidden.value_or(false));
        last_was_shown_ = shown;
        const auto symbol = changed.symbol ? changed.symbol : saved.symbol;
        const std::optional<qint64> number = changed.font ? changed.font : saved.font;
        for (const QChar character : number && !symbol ? shown_text(stored, font(*number)) : stored) {
            if (character == u'\x13')
                fields_.begin(document);
            else if (character == u'\x14')
                fields_.separate();
            else if (character == u'\x15')
                objects_ += fields_.end(document) == u"EMBED" && shown;
            else if (fields_.in_instruction())
                fields_.instruct({&character, 1});
            else if (shown && symbol && character >= u' ')
                document.text += shown_text(QChar(symbol->second), font(symbol->first));
            else if (shown)
                append_character(character, document.text);
        }
    }

    /// The other control characters are optional hyphens, and anchors of notes, comments and pictures.
    static void append_character(QChar character, QString& text) {
        constexpr QStringView line_ends = u"\x07\x0A\x0B\x0C\x0D\x0E";
        if (character >= u' ' || character == u'\t')
            text += character;
        else if (line_ends.contains(character))
            text += u'\n';
        else if (character == u'\x1E')
            text += u'-';
    }

    QByteArrayView main_;
    QByteArrayView table_;
    const Progress& progress_;
    std::vector<SymbolFont> fonts_;
    std::vector<Run> runs_;
    std::vector<Piece> pieces_;
    WordFields fields_;
    bool last_was_shown_ = true;
    int objects_ = 0;
};

} // namespace

QString doc_table_name(QByteArrayView main) {
    constexpr qint64 word_97 = 0xC0;
    if (doc_number<quint16>(main, 2) < word_97)
        throw Error(Tr::tr("It was saved by Word 95 or earlier. Save it again as DOCX."));
    require_sound_doc(doc_number<quint16>(main, 0) == 0xA5EC);
    const qint64 flags = doc_number<quint16>(main, 0x0A);
    if ((flags & 0x100) != 0)
        throw Error(Tr::tr("It is protected by a password. Save it again without one."));
    return (flags & 0x200) != 0 ? "1Table" : "0Table";
}

DocText doc_text(QByteArrayView main, QByteArrayView table, const Progress& progress) {
    return DocParser(main, table, progress).read();
}

} // namespace ductus
