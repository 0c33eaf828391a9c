pkg_check_modules(BLAS REQUIRED IMPORTED_TARGET openblas)
ductus_library(ductus_statistics NUMERIC PUBLIC ductus_base PRIVATE PkgConfig::BLAS)
