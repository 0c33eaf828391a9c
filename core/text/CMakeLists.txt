find_package(ICU REQUIRED COMPONENTS uc i18n)
# Boost's hash maps, since Abseil's cannot be destroyed safely once an allocation has failed.
find_package(Boost 1.81 REQUIRED CONFIG)
ductus_library(ductus_text NUMERIC PUBLIC ductus_base Boost::headers PRIVATE ICU::uc ICU::i18n)

# The weights are too large to pass through the compiler as an array.
qt_add_big_resources(languages ${PROJECT_SOURCE_DIR}/resources/language/languages.qrc OPTIONS --no-compress)
target_sources(ductus_text PRIVATE ${languages})
