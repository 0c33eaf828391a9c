#pragma once

#include "core/casefile/database.h"

#include <array>

namespace ductus {

// How the format has grown since version 1. The log holds the hash of every row, and reports state the hash of the log,
// so a migration never rewrites a row: it adds columns, which are NULL in the rows that exist and so leave their hashes
// as they were.

constexpr std::int64_t case_format_version = 2;

struct AddedColumn {
    /// The first format version that has it.
    std::int64_t version;
    std::string_view table;
    std::string_view name;
    std::string_view type;
};

/// Oldest first. Those of a released version must stay as they are.
inline constexpr std::array added_columns{
    AddedColumn{2, "models", "rules", "INTEGER"},
    AddedColumn{2, "findings", "rules", "INTEGER"},
    AddedColumn{2, "models", "shared", "TEXT"},
};

/// Throws an Error if the case comes from a newer Ductus.
void require_known_format(const Database& database, std::int64_t version);
/// As it is now: another program may have migrated the case since it was opened. Throws the same Error.
std::int64_t format_version(Database& database);
/// Throws an Error unless the schema is exactly that of the case's version. Call it within a transaction.
void require_case_schema(Database& database);

/// Brings a case of version `from` to the present one, within the caller's transaction.
void migrate(Database& database, std::int64_t from);

/// What to select for an added column: its name, or NULL from a case that has not been migrated.
std::string added_column(Database& database, std::string_view table, std::string_view name);

} // namespace ductus
