find_package(Qt6 REQUIRED COMPONENTS PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)
ductus_library(ductus_plots WIDGETS PUBLIC ductus_widgets PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
