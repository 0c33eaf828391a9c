#include "core/ingest/containers/office_package.h"
#include "core/ingest/containers/xml_walk.h"
#include "core/ingest/import_limits.h"
#include "core/ingest/tables/readers.h"
#include "core/ingest/tables/sheet.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

/// Undoes the escapes, such as _x000D_, that stand for characters which XML cannot hold.
QString xlsx_unescaped(const QString& text) {
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(copied, match.capturedStart() - copied);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return plain + text.sliced(copied);
}

/// The text of a shared string or a cell, without its formula and its phonetic readings.
QString xlsx_text(XmlWalk& xml) {
    QString text;
    for (const int depth = xml.depth(); xml.next_inside(depth);) {
        if (xml.starts(u"rPh"))
            xml.skip_element();
        else if (xml.starts_any({u"t", u"v"}))
            text += xml.element_text();
    }
    return xlsx_unescaped(text);
}

/// "B7" is column 1.
qsizetype xlsx_column(const QString& reference) {
    qsizetype number = 0;
    for (qsizetype i = 0; i < reference.size() && reference[i] >= u'A' && reference[i] <= u'Z'; ++i) {
        number = 26 * number + reference[i].unicode() - u'A' + 1;
        import_limits::check_table_columns(number);
    }
    return number - 1;
}

class Workbook {
public:
    explicit Workbook(Source& source) : source_(source), package_(source) {}

    void read() {
        const QString main = package_.main_part("xl/workbook.xml");
        QHash<QString, QString> sheet_parts;
        for (const OfficePackage::Relation& relation : package_.relations(main)) {
            if (relation.type == u"sharedStrings")
                read_strings(package_.part(relation.part));
            else if (relation.type == u"styles")
                read_styles(package_.part(relation.part));
            else if (relation.type == u"worksheet")
                sheet_parts[relation.id] = relation.part;
        }
        std::vector<Skipped> without_table;
        QString first_fault;
        bool has_table = false;
        const QByteArray workbook = package_.part(main);
        for (XmlWalk xml(workbook, source_.progress()); xml.next();) {
            if (xml.starts(u"workbookPr") && QStringList{"1", "true"}.contains(xml.attribute(u"date1904")))
                day_zero_ = QDate(1904, 1, 1);
            const QString part = xml.starts(u"sheet") ? sheet_parts.take(xml.attribute(u"id")) : QString();
            if (part.isEmpty())
                continue;
            // The row's number is filled in later, and must not land in a name such as "50%1".
            const QString name = xml.attribute(u"name").replace(u'%', u'％');
            SheetReader sheet(source_, Tr::tr("sheet \"%1\", row %2").arg(name), false);
            const bool filled = read_rows(package_.part(part), sheet);
            const QString fault = sheet.finish();
            has_table = has_table || (filled && fault.isEmpty());
            if (first_fault.isEmpty())
                first_fault = fault;
            if (!fault.isEmpty() && !sheet.is_note())
                without_table.push_back({Tr::tr("sheet \"%1\"").arg(name), fault});
        }
        if (!has_table && !first_fault.isEmpty())
            throw Error(without_table.empty() ? first_fault : without_table.front().cause);
        for (const Skipped& sheet : without_table)
            source_.skip(sheet.place, sheet.cause);
    }

private:
    void read_strings(const QByteArray& part) {
        for (XmlWalk xml(part, source_.progress()); xml.next();)
            if (xml.starts(u"si"))
                strings_ += xlsx_text(xml);
    }

    void read_styles(const QByteArray& part) {
        static const QRegularExpression literals(R"("[^"]*"|\[[^\]]*\]|\\.)");
        QSet<int> date_formats{14, 15, 16, 17, 22};
        for (XmlWalk xml(part, source_.progress()); xml.next();) {
            if (xml.starts(u"numFmt")) {
                const QString code = xml.attribute(u"formatCode").left(256).remove(literals).toLower();
                if (code.contains(u'd') || code.contains(u'y'))
                    date_formats.insert(xml.attribute(u"numFmtId").toInt());
            } else if (xml.starts(u"cellXfs")) {
                for (const int depth = xml.depth(); xml.next_child(depth);)
                    date_styles_ += date_formats.contains(xml.attribute(u"numFmtId").toInt());
            }
        }
    }

    QString cell_text(XmlWalk& xml) {
        const QString type = xml.attribute(u"t");
        const bool date = date_styles_.value(xml.attribute(u"s").toInt());
        QString text = xlsx_text(xml);
        if (type == u"s" && !text.isEmpty()) {
            // One shared string can fill every cell, so each use counts as unpacking.
            text = strings_.value(text.toInt());
            source_.count_unpacked(text.size());
            return text;
        }
        // "#N/A" and its like would pass for a text or an author.
        if (type == u"e")
            return {};
        bool numeric = false;
        const double number = text.toDouble(&numeric);
        if (!numeric || (!type.isEmpty() && type != u"n"))
            return text;
        if (!date || !(std::abs(number) < 3e6))
            return QString::number(number, 'g', 15);
        const QDateTime moment = day_zero_.startOfDay(Qt::UTC).addSecs(std::llround(number * 86400));
        return moment.toString(moment.time() == QTime(0, 0) ? u"yyyy-MM-dd"_qs : u"yyyy-MM-ddTHH:mm:ss"_qs);
    }

    /// Returns whether any cell holds something.
    bool read_rows(const QByteArray& part, SheetReader& sheet) {
        bool filled = false;
        qint64 number = 0;
        for (XmlWalk xml(part, source_.progress()); xml.next();) {
            if (!xml.starts(u"row"))
                continue;
            number = std::max<qint64>(number + 1, xml.attribute(u"r").toInt());
            QStringList cells;
            qsizetype column = -1;
            for (const int depth = xml.depth(); xml.next_child(depth);) {
                column = std::max(column + 1, xlsx_column(xml.attribute(u"r")));
                import_limits::check_table_columns(column + 1);
                if (const QString text = cell_text(xml); !text.isEmpty()) {
                    source_.count_unpacked(column - cells.size());
                    cells.resize(column);
                    cells += text;
                }
            }
            filled = filled || !is_blank_row(cells);
            sheet.add_row(cells, number);
        }
        return filled;
    }

    Source& source_;
    OfficePackage package_;
    QStringList strings_;
    QList<bool> date_styles_;
    /// Right from March 1900 on; Excel counts a 29 February in that year.
    QDate day_zero_{1899, 12, 30};
};

} // namespace

const Reader xlsx_reader{"xlsx",
                         [](const QString& name, QByteArrayView) {
                             return has_suffix(name, {".xlsx", ".xlsm"});
                         },
                         [](Source& source) { Workbook(source).read(); }};

} // namespace ductus
