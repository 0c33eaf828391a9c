#include "core/ingest/import_limits.h"
#include "core/ingest/tables/json_values.h"
#include "core/ingest/tables/readers.h"
#include "core/ingest/tables/records.h"

namespace ductus {
namespace {

/// Reads JSON objects as rows. Their keys may differ, but seldom do.
class JsonRecords {
public:
    JsonRecords(Source& source, const QString& place) : source_(source), records_(source, place) {}

    void add(JsonValue value, qint64 number) {
        simdjson::dom::object object;
        if (value.get(object))
            throw records_.error_at(number, Tr::tr("It is not a JSON object."));
        if (add_pan_pair(object))
            return;
        QStringList names;
        QStringList cells;
        for (const auto field : object) {
            names += json_string(field.key);
            cells += json_scalar(field.value);
        }
        if (names != names_ || names.isEmpty()) {
            if (names_.isEmpty())
                source_.note_columns(names);
            names_ = names;
            const QStringList missing = records_.set_columns(names);
            if (!first_) {
                first_ = {number, names};
                never_found_ = missing;
            }
            never_found_.removeIf([&](const QString& name) { return !missing.contains(name); });
        }
        // Until one record has a text, the fault may be the choice of field, which is reported once.
        if (!has_text_ && !records_.has_text_column())
            return without_text_.push_back(number);
        has_text_ = true;
        for (const qint64 earlier : std::exchange(without_text_, {}))
            records_.add_row({}, earlier);
        qsizetype column = 0;
        for (const auto field : object)
            if (records_.uses_column(column++) && (field.value.is_object() || field.value.is_array()))
                throw records_.error_at(
                    number, Tr::tr("The field \"%1\" holds a list or an object, not text.").arg(names[column - 1]));
        records_.add_row(cells, number);
    }

    /// Programs leave out a field that is empty, so it is a fault only if no record has it.
    void finish() {
        if (first_ && !never_found_.isEmpty())
            throw records_.error_at(first_->first, RecordReader::missing_columns_cause(never_found_, first_->second));
        records_.finish();
    }

    RecordReader& records() { return records_; }

private:
    /// PAN's verification problems since 2020: {"id": ..., "pair": [known, questioned]}.
    bool add_pan_pair(simdjson::dom::object object) {
        simdjson::dom::array pair;
        JsonValue id;
        if (object["pair"].get(pair) || pair.size() != 2 || object["id"].get(id))
            return false;
        const QString problem = json_scalar(id);
        const auto text = [&](std::size_t i) { return json_scalar(pair.at(i).value_unsafe()); };
        source_.add({.id = problem + "/known", .role = Role::Known, .author = problem, .text = text(0)});
        source_.add({.id = problem + "/unknown", .role = Role::Questioned, .claimed = problem, .text = text(1)});
        return true;
    }

    Source& source_;
    RecordReader records_;
    QStringList names_;
    /// The first record's number and names.
    std::optional<std::pair<qint64, QStringList>> first_;
    QStringList never_found_;
    bool has_text_ = false;
    std::vector<qint64> without_text_;
};

void read_json_lines(Source& source, QByteArrayView bytes) {
    const char line_end = bytes.contains('\n') ? '\n' : '\r';
    simdjson::dom::parser parser;
    JsonRecords objects(source, Tr::tr("line %1"));
    qint64 number = 0;
    for (qsizetype start = 0, end = 0; start < bytes.size(); start = end + 1) {
        source.progress().report(double(start) / double(bytes.size()));
        ++number;
        end = bytes.indexOf(line_end, start);
        if (end < 0)
            end = bytes.size();
        const QByteArrayView line = bytes.sliced(start, end - start).trimmed();
        if (line.isEmpty())
            continue;
        import_limits::check_whole_file(line.size());
        JsonValue value;
        if (const auto fault = parser.parse(line.data(), line.size()).get(value))
            throw objects.records().error_at(number, json_fault(fault));
        objects.add(value, number);
    }
    objects.finish();
}

/// The list of objects that `root` is, or else its only member that is one, as in {"documents": [...]}.
std::optional<simdjson::dom::array> json_table(JsonValue root) {
    simdjson::dom::array list;
    if (!root.get(list))
        return list;
    simdjson::dom::object object;
    if (root.get(object) || !object.at_key_case_insensitive("text").error())
        return std::nullopt;
    std::optional<simdjson::dom::array> table;
    for (const auto field : object) {
        if (field.value.get(list) || !list.at(0).is_object())
            continue;
        if (table)
            throw Error(Tr::tr("It holds several lists, and Ductus cannot tell which has the documents."));
        table = list;
    }
    return table;
}

void read_json(Source& source, QByteArrayView bytes) {
    import_limits::check_whole_file(bytes.size());
    simdjson::dom::parser parser;
    JsonValue root;
    if (const auto fault = parser.parse(bytes.data(), bytes.size()).get(root)) {
        // JSON Lines are often saved as .json.
        const qsizetype first_line = bytes.indexOf('\n');
        if (first_line > 0 && !parser.parse(bytes.data(), first_line).error())
            return read_json_lines(source, bytes);
        throw Error(json_fault(fault));
    }
    JsonRecords objects(source, Tr::tr("record %1"));
    if (const auto table = json_table(root)) {
        qint64 number = 0;
        for (const JsonValue value : *table) {
            source.progress().report(std::min(1.0, double(number) / double(table->size())));
            objects.add(value, ++number);
        }
    } else {
        objects.add(root, 1);
    }
    objects.finish();
}

void read_json_file(Source& source) {
    QByteArray converted;
    const QByteArrayView bytes = json_bytes(source, converted);
    if (has_suffix(source.name(), {".json"}) || bytes.trimmed().startsWith('['))
        read_json(source, bytes.trimmed());
    else
        read_json_lines(source, bytes);
}

} // namespace

const Reader json_lines_reader{"jsonl",
                               [](const QString& name, QByteArrayView) {
                                   return has_suffix(name, {".jsonl", ".ndjson"});
                               },
                               read_json_file};

const Reader json_reader{"json", [](const QString& name, QByteArrayView) { return has_suffix(name, {".json"}); },
                         read_json_file};

} // namespace ductus
