file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(ductus ${sources})
target_link_libraries(ductus PRIVATE ductus_shell)
target_precompile_headers(ductus REUSE_FROM precompiled_widgets)
