find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(Boost 1.81 REQUIRED CONFIG)
pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET gmime-3.0 libpff poppler-cpp libzip gumbo uchardet simdjson zlib)
# Their -pthread and -D flags change nothing on glibc, but would void the precompiled header.
set_target_properties(PkgConfig::FORMATS PROPERTIES INTERFACE_COMPILE_OPTIONS "")
find_library(DUCTUS_LIBCSV csv REQUIRED)
ductus_library(ductus_ingest PUBLIC ductus_text
    PRIVATE PkgConfig::FORMATS ${DUCTUS_LIBCSV} ICU::uc ICU::i18n Boost::headers)

pkg_check_modules(GSF REQUIRED libgsf-1)
set_source_files_properties(containers/compound_file.cpp PROPERTIES INCLUDE_DIRECTORIES "${GSF_INCLUDE_DIRS}")
target_link_libraries(ductus_ingest PRIVATE ${GSF_LINK_LIBRARIES})

# Scans need Qt's picture decoders. Qt Gui's compile flags would void the precompiled header.
target_link_libraries(ductus_ingest INTERFACE $<LINK_ONLY:Qt6::Gui>)

# These read every character of a case before each training, so the dev preset optimises them too.
if(CMAKE_BUILD_TYPE STREQUAL "None")
    set_source_files_properties(screening/copies.cpp screening/wording.cpp
        PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()
