#include "core/ingest/tables/records.h"

namespace ductus {
namespace {

struct TableField {
    /// Its own name first, then the others that it answers to.
    QStringList names;
    /// Null for the role, which is no string.
    QString Document::*member;
};

const std::vector<TableField>& known_table_fields() {
    static const std::vector<TableField> fields{
        {{"text", "full text", "body", "content", "message"}, &Document::text},
        {{"author", "author name", "writer"}, &Document::author},
        {{"id", "document id", "doc id"}, &Document::id},
        {{"role"}, nullptr},
        {{"group"}, &Document::group},
        {{"genre"}, &Document::genre},
        {{"date", "datetime", "timestamp", "created at"}, &Document::date},
        {{"claimed", "claimed author"}, &Document::claimed},
        {{"title", "subject"}, &Document::title},
        {{"sender", "from"}, &Document::sender},
        {{"recipients", "to"}, &Document::recipients},
    };
    return fields;
}

/// Without the padding and the invisible marks that would make one name into two.
QString tidy_cell(QString cell) {
    return cell
        .removeIf([](QChar character) { return QStringView(u"\0\u200B\u200E\u200F\uFEFF", 5).contains(character); })
        .simplified();
}

QString column_key(QString name) {
    return tidy_cell(name.replace(u'_', u' ').replace(u'-', u' ')).toCaseFolded();
}

} // namespace

QStringList table_fields() {
    QStringList names;
    for (const TableField& field : known_table_fields())
        names += field.names.first();
    return names;
}

RecordReader::RecordReader(Source& source, QString place)
    : source_(source), place_(std::move(place)), dates_(source.options().date_order) {}

QStringList RecordReader::set_columns(const QStringList& names) {
    const QMap<QString, QString>& chosen = source_.options().columns;
    QStringList keys;
    for (const QString& name : names)
        keys += column_key(name);
    // A column that the examiner chose for one field fills no other.
    QStringList free_keys = keys;
    for (const QString& name : chosen)
        std::ranges::replace(free_keys, column_key(name), QString());

    QStringList missing;
    columns_.clear();
    doubled_.clear();
    for (const TableField& field : known_table_fields()) {
        const auto choice = chosen.constFind(field.names.first());
        qsizetype column = -1;
        if (choice == chosen.cend()) {
            for (qsizetype i = 0; i < field.names.size() && column < 0; ++i)
                column = free_keys.indexOf(field.names[i]);
        } else if (!choice->isEmpty()) {
            column = keys.indexOf(column_key(*choice));
        }
        const QString wanted = chosen.value(field.names.first());
        if (column < 0 && (field.member == &Document::text || !wanted.isEmpty()))
            missing += wanted.isEmpty() ? field.names.first() : wanted;
        if (column >= 0 && keys.count(keys[column]) > 1)
            doubled_ = names[column];
        columns_.push_back(column);
    }
    return missing;
}

int RecordReader::fields_found() const {
    return int(columns_.size() - std::ranges::count(columns_, -1));
}

RecordReader::Row RecordReader::read_row(const QStringList& cells, qint64 number) {
    if (!doubled_.isEmpty())
        throw Error(Tr::tr("Two columns are named \"%1\". Rename one.").arg(doubled_));
    Row row;
    Document& document = row.document;
    for (std::size_t i = 0; i < columns_.size(); ++i) {
        const QString cell = cells.value(columns_[i]);
        if (cell.isEmpty())
            continue;
        if (const auto member = known_table_fields()[i].member) {
            document.*member = member == &Document::text ? cell : tidy_cell(cell);
        } else if (const std::optional<Role> role = parse_role(tidy_cell(cell))) {
            document.role = *role;
            row.states_role = true;
        } else if (!tidy_cell(cell).isEmpty()) {
            throw Error(Tr::tr("\"%1\" is not a role. The roles are known, questioned, reference and unassigned.")
                            .arg(cell.left(80)));
        }
    }
    if (!document.date.isEmpty()) {
        row.date = parse_date(document.date);
        if (row.date)
            dates_.observe(*row.date, document.date);
        else
            source_.skip(
                place_.arg(number),
                Tr::tr("\"%1\" cannot be read as a date, so the document has none.").arg(document.date.left(80)));
    }
    return row;
}

void RecordReader::add_row(const QStringList& cells, qint64 number) {
    if (QStringView(cells.value(columns_.front())).trimmed().isEmpty())
        return source_.skip(place_.arg(number), Tr::tr("Its text is empty."));
    try {
        waiting_.push_back(read_row(cells, number));
    } catch (const Error& error) {
        throw error_at(number, error.message());
    }
    if (dates_.settled())
        hand_over();
}

void RecordReader::finish() {
    hand_over();
}

void RecordReader::hand_over() {
    const DateOrder order = dates_.order();
    for (Row& row : waiting_) {
        row.document.date = row.date ? iso_date(*row.date, order) : QString();
        if (row.states_role)
            source_.add_with_stated_role(std::move(row.document));
        else
            source_.add(std::move(row.document));
    }
    waiting_.clear();
}

Error RecordReader::error_at(qint64 number, const QString& cause) const {
    return Error(Tr::tr("In %1: %2").arg(place_.arg(number), cause));
}

QString RecordReader::missing_columns_cause(const QStringList& missing, const QStringList& names) {
    return Tr::tr("No column or field is named \"%1\". Found: %2. Choose one (--column FIELD=NAME).")
        .arg(missing.first(), names.join(u", ").left(300));
}

} // namespace ductus
