#pragma once

#include "tests/support/file_bytes.h"
#include "tests/support/test.h"

namespace ductus::testing {

/// Of a file that Ductus 0.1.0 wrote. `make_fixtures` shows what each holds.
inline QByteArray first_version_bytes(const QString& name) {
    return bytes_in(source_path("tests/format/version-1/" + name));
}

/// The hash of the last log entry in that version's "case.ductus", as the sqlite3 program shows it.
constexpr const char* first_version_head = "737858e3d54607cd3197c46950890a51952ba7b3d89292fc8202c7a2902142dc";

} // namespace ductus::testing
