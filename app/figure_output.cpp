#include "app/figure_output.h"

#include "core/base/save_file.h"
#include "ui/pdf/render_report.h"
#include "ui/plots/figure_file.h"

#include <QFileInfo>

namespace ductus {
namespace {

std::vector<Option> with_output_options(std::vector<Option> options, const QString& help) {
    options.push_back({"output", "FILE", help, "o"});
    options.push_back({"overwrite", {}, Tr::tr("Replace the file if it exists.")});
    return options;
}

/// `refusal` takes the path.
FigureFormat format_among(const Invocation& call, const QStringList& endings, const QString& refusal) {
    const QString path = call.required("output");
    const QString ending = QFileInfo(path).suffix().toLower();
    if (!endings.contains(ending))
        throw UsageError(refusal.arg(path));
    check_target(path, call.has("overwrite"));
    return ending == u"csv" ? FigureFormat::Csv : ending == u"png" ? FigureFormat::Png : FigureFormat::Pdf;
}

FigureFormat asked_figure_format(const Invocation& call) {
    return format_among(call, {"png", "pdf", "csv"},
                        Tr::tr("The name of the file must end in .png, .pdf or .csv, unlike \"%1\"."));
}

FigureFormat asked_picture_format(const Invocation& call) {
    return format_among(call, {"png", "pdf"}, Tr::tr("The name of the file must end in .png or .pdf, unlike \"%1\"."));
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
    if (call.has("output"))
        asked_figure_format(call);
}

void check_table_output(const Invocation& call) {
    if (call.has("output"))
        format_among(call, {"csv"}, Tr::tr("The name of the file must end in .csv, unlike \"%1\"."));
}

void check_picture_output(const Invocation& call) {
    asked_picture_format(call);
}

void output_figure(Invocation& call, const Figure& figure) {
    if (call.has("output")) {
        save_output(call, figure_file(figure, asked_figure_format(call)));
    } else {
        call.out.line(figure.title);
        call.out.line();
        call.out.table(figure.table);
        call.out.line();
        call.out.lines(figure.caption);
    }
    call.out.json.member("title", figure.title);
    call.out.json.member("caption", figure.caption);
    write_table(call.out.json, figure.table);
    call.out.json.member("written", call.stated("output"));
}

void output_table(Invocation& call, const DataTable& table) {
    check_table_output(call);
    if (call.has("output"))
        save_output(call, to_csv(table));
    else
        call.out.table(table);
    write_table(call.out.json, table);
    call.out.json.member("written", call.stated("output"));
}

void output_table(Invocation& call, const DataTable& table, const QString& caption) {
    output_table(call, table);
    call.out.line();
    call.out.line(caption);
}

void output_picture(Invocation& call, const ComposedReport& pages, const Progress& progress) {
    save_output(call, asked_picture_format(call) == FigureFormat::Png ? render_png(pages, progress)
                                                                      : render_report(pages, progress).pdf);
    call.out.json.member("title", pages.title);
    call.out.json.member("written", call.stated("output"));
}

void write_table(JsonWriter& json, const DataTable& table) {
    json.member("columns", table.headers);
    json.key("rows").array([&] {
        for (const DataRow& cells : table.rows)
            json.array([&] {
                for (const DataCell& cell : cells)
                    cell.number_says_all ? json.write(*cell.number) : json.write(cell.text);
            });
    });
}

} // namespace ductus
