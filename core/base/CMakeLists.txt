find_package(OpenSSL REQUIRED COMPONENTS Crypto)
ductus_library(ductus_base NUMERIC PRIVATE OpenSSL::Crypto)
