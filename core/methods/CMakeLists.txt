find_library(DUCTUS_FASTTEXT fasttext REQUIRED)
ductus_library(ductus_methods NUMERIC PUBLIC ductus_features ductus_statistics PRIVATE ${DUCTUS_FASTTEXT})
