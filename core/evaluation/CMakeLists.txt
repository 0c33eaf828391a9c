ductus_library(ductus_evaluation NUMERIC PUBLIC ductus_methods)

qt_add_big_resources(controls ${PROJECT_SOURCE_DIR}/resources/controls/controls.qrc OPTIONS --no-compress)
target_sources(ductus_evaluation PRIVATE ${controls})
