find_library(DUCTUS_FASTTEXT fasttext REQUIRED)
find_library(DUCTUS_LIBLINEAR linear REQUIRED)
# XGBoost is loaded on first use, so only its header is needed here.
find_path(DUCTUS_XGBOOST_HEADERS xgboost/c_api.h REQUIRED)
ductus_library(ductus_methods NUMERIC PUBLIC ductus_features ductus_statistics
    PRIVATE ${DUCTUS_FASTTEXT} ${DUCTUS_LIBLINEAR})
target_include_directories(ductus_methods PRIVATE ${DUCTUS_XGBOOST_HEADERS})

set(language ${PROJECT_SOURCE_DIR}/resources/language)
qt_add_resources(ductus_methods lexicon PREFIX /lexicon BASE ${language} OPTIONS --no-compress
    FILES ${language}/en-categories.tsv)

find_package(ICU REQUIRED COMPONENTS uc i18n)
target_link_libraries(ductus_methods PRIVATE ICU::uc ICU::i18n)
