ductus_library(ductus_pages WIDGETS PUBLIC ductus_pdf)
