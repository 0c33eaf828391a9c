#include "app/figure_output.h"

#include "core/report/save_file.h"
#include "ui/plots/figure_file.h"

#include <QFileInfo>

namespace ductus {
namespace {

std::vector<Option> with_output_options(std::vector<Option> options, const QString& help) {
    options.push_back({"output", "FILE", help, "o"});
    options.push_back({"overwrite", {}, Tr::tr("Replace the file if it exists.")});
    return options;
}

/// Nothing if no file is asked for.
std::optional<FigureFormat> asked_format(const Invocation& call, bool has_picture) {
    if (!call.has("output"))
        return std::nullopt;
    const QString path = call.required("output");
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != u"csv" && !(has_picture && (ending == u"png" || ending == u"pdf")))
        throw UsageError((has_picture ? Tr::tr("The name of the file must end in .png, .pdf or .csv, unlike \"%1\".")
                                      : Tr::tr("The name of the file must end in .csv, unlike \"%1\"."))
                             .arg(path));
    check_target(path, call.has("overwrite"));
    return ending == u"csv" ? FigureFormat::Csv : ending == u"png" ? FigureFormat::Png : FigureFormat::Pdf;
}

void save_output(Invocation& call, const QByteArray& bytes) {
    save_file(call.value("output"), bytes, call.has("overwrite"));
    call.out.line(Tr::tr("Wrote %1").arg(call.value("output")));
}

} // namespace

std::vector<Option> with_figure_options(std::vector<Option> own) {
    return with_output_options(std::move(own), Tr::tr("Write the plot as .png or .pdf, or its table as .csv."));
}

std::vector<Option> with_table_options(std::vector<Option> own) {
    return with_output_options(std::move(own), Tr::tr("Write the table as .csv."));
}

void check_figure_output(const Invocation& call) {
    asked_format(call, true);
}

void check_table_output(const Invocation& call) {
    asked_format(call, false);
}

void output_figure(Invocation& call, const Figure& figure) {
    if (const std::optional<FigureFormat> format = asked_format(call, true)) {
        save_output(call, figure_file(figure, *format));
    } else {
        call.out.line(figure.title);
        call.out.line();
        say_table(call.out, figure.table);
        call.out.line();
        call.out.lines(figure.caption);
    }
    call.out.json.member("title", figure.title);
    call.out.json.member("caption", figure.caption);
    write_table(call.out.json, figure.table);
    call.out.json.member("written", call.stated("output"));
}

void output_table(Invocation& call, const DataTable& table) {
    if (asked_format(call, false))
        save_output(call, to_csv(table));
    else
        say_table(call.out, table);
    write_table(call.out.json, table);
    call.out.json.member("written", call.stated("output"));
}

void say_table(Output& out, const DataTable& table) {
    Rows rows{table.headers};
    for (const std::vector<DataCell>& cells : table.rows) {
        QStringList& row = rows.emplace_back();
        for (const DataCell& cell : cells)
            row.append(cell.text);
    }
    out.table(std::move(rows));
}

void write_table(JsonWriter& json, const DataTable& table) {
    json.member("columns", table.headers);
    json.key("rows").array([&] {
        for (const std::vector<DataCell>& cells : table.rows)
            json.array([&] {
                for (const DataCell& cell : cells)
                    cell.number&& cell.number_says_all ? json.write(*cell.number) : json.write(cell.text);
            });
    });
}

} // namespace ductus
