ductus_library(ductus_shell WIDGETS PUBLIC ductus_pages)

set(manual ${PROJECT_SOURCE_DIR}/docs)
file(GLOB pages CONFIGURE_DEPENDS ${manual}/*.md)
file(GLOB pictures CONFIGURE_DEPENDS ${manual}/images/*.png)
qt_add_resources(ductus_shell manual_pages PREFIX /manual BASE ${manual} FILES ${pages})
qt_add_resources(ductus_shell manual_pictures PREFIX /manual BASE ${manual} FILES ${pictures})
