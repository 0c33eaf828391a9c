#pragma once

#include "app/invocation.h"
#include "core/presentation/figures/figure.h"

namespace ductus {

struct ComposedReport;

/// `own`, followed by -o and --overwrite. A command that may write a picture must set Command::draws.
std::vector<Option> with_figure_options(std::vector<Option> own);
/// The same for a command that writes only a table.
std::vector<Option> with_table_options(std::vector<Option> own);

// These throw if -o names a file that cannot be written, so that no work is spent on it.
void check_figure_output(const Invocation& call);
void check_table_output(const Invocation& call);
/// It requires -o.
void check_picture_output(const Invocation& call);

/// Prints the figure's title, table and caption, or writes it as PNG, PDF or CSV, by the ending of -o. The JSON gets
/// "title", "caption", "columns", "rows" and "written".
void output_figure(Invocation& call, const Figure& figure);
/// Prints the table, or writes it as CSV to -o. The JSON gets "columns", "rows" and "written".
void output_table(Invocation& call, const DataTable& table);
/// The same, and then prints `caption`.
void output_table(Invocation& call, const DataTable& table, const QString& caption);
/// Writes the pages to -o as PNG or PDF. The JSON gets "title" and "written".
void output_picture(Invocation& call, const ComposedReport& pages, const Progress& progress);

/// Only adds "columns" and "rows" to the open object. A cell is a number where its text says no more than that.
void write_table(JsonWriter& json, const DataTable& table);

} // namespace ductus
