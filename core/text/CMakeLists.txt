find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(absl REQUIRED)
ductus_library(ductus_text NUMERIC PUBLIC ductus_base PRIVATE ICU::uc ICU::i18n absl::flat_hash_map)
