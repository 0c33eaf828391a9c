ductus_library(ductus_workshop NUMERIC PUBLIC ductus_workflow)

set(lessons ${PROJECT_SOURCE_DIR}/resources/lessons)
file(GLOB files CONFIGURE_DEPENDS ${lessons}/*.json ${lessons}/*.jsonl)
qt_add_resources(ductus_workshop lessons PREFIX /lessons BASE ${lessons} OPTIONS --no-compress FILES ${files})
