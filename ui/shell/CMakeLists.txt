ductus_library(ductus_shell WIDGETS PUBLIC ductus_pages)
