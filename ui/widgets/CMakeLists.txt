ductus_library(ductus_widgets WIDGETS PUBLIC ductus_jobs)
