find_package(SQLite3 REQUIRED)
ductus_library(ductus_casefile PUBLIC ductus_base PRIVATE SQLite::SQLite3)
