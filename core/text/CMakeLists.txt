find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(absl REQUIRED)
ductus_library(ductus_text NUMERIC PUBLIC ductus_base absl::flat_hash_map PRIVATE ICU::uc ICU::i18n)

# The weights are too large to pass through the compiler as an array.
qt_add_big_resources(languages ${PROJECT_SOURCE_DIR}/resources/language/languages.qrc OPTIONS --no-compress)
target_sources(ductus_text PRIVATE ${languages})
