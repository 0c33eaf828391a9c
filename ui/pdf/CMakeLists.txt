ductus_library(ductus_pdf WIDGETS PUBLIC ductus_plots)
