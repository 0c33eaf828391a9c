#pragma once

#include "core/report/data_table.h"

namespace ductus {

class Table;

void show_data(Table& view, const DataTable& data);

} // namespace ductus
