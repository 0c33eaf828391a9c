find_package(absl REQUIRED)
ductus_library(ductus_features NUMERIC PUBLIC ductus_text absl::flat_hash_map absl::flat_hash_set)
