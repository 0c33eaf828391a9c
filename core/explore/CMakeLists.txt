find_package(ICU REQUIRED COMPONENTS uc i18n)
ductus_library(ductus_explore NUMERIC PUBLIC ductus_evaluation PRIVATE ICU::uc ICU::i18n)
