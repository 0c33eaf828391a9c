ductus_precompile(precompiled_tests <QtTest>)
target_link_libraries(precompiled_tests PRIVATE Qt6::Test)
ductus_precompile(precompiled_widget_tests <QtWidgets> <QtTest>)
target_link_libraries(precompiled_widget_tests PRIVATE Qt6::Widgets Qt6::Test)

# ductus_tests(NAME [WIDGETS] FOLDERS dir... LIBRARIES lib...): one executable, and one CTest test for each
# *_test.cpp. Tests are not optimised: they spend their time in the libraries, and compile several times faster.
function(ductus_tests name)
    cmake_parse_arguments(ARG "WIDGETS" "" "FOLDERS;LIBRARIES" ${ARGN})
    list(TRANSFORM ARG_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARG_FOLDERS})
    add_executable(${name} support/main.cpp ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE Qt6::Test ${ARG_LIBRARIES})
    # In a unity build GCC takes each test file for a header, and objects to its anonymous namespace.
    target_compile_options(${name} PRIVATE -O0 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    if(ARG_WIDGETS)
        target_precompile_headers(${name} REUSE_FROM precompiled_widget_tests)
    else()
        target_precompile_headers(${name} REUSE_FROM precompiled_tests)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM test)
        add_test(NAME ${test} COMMAND ${name} ${test})
        set_tests_properties(${test} PROPERTIES TIMEOUT 900
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;OMP_WAIT_POLICY=passive;DUCTUS_SOURCE=${PROJECT_SOURCE_DIR}")
    endforeach()
endfunction()
target_compile_options(precompiled_tests PRIVATE -O0)
target_compile_options(precompiled_widget_tests PRIVATE -O0)

find_package(ICU REQUIRED COMPONENTS uc i18n)
ductus_tests(analysis_tests
    FOLDERS core/base core/text core/features core/statistics core/methods core/neural core/evaluation core/explain
    LIBRARIES ductus_evaluation ductus_explain ICU::uc)
needs_neural_module(analysis_tests)
target_sources(analysis_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/neural/kernels/word_convolution.cpp)
# On their own, as they link LibTorch.
if(TARGET ductus_neural)
    ductus_tests(layer_tests FOLDERS layers LIBRARIES ductus_statistics ductus_torch)
    target_sources(layer_tests PRIVATE $<TARGET_OBJECTS:ductus_neural>)
    target_link_options(layer_tests PRIVATE LINKER:--allow-shlib-undefined)
    set_property(TARGET layer_tests APPEND PROPERTY BUILD_RPATH ${DUCTUS_TORCH_PREFIX}/lib)
endif()
ductus_tests(explore_tests FOLDERS core/explore LIBRARIES ductus_explore)
ductus_tests(ingest_tests FOLDERS core/ingest LIBRARIES ductus_ingest)
target_link_libraries(ingest_tests PRIVATE ICU::uc ICU::i18n)
ductus_tests(case_tests FOLDERS core/casefile core/workflow core/report app corpora format
    LIBRARIES ductus_workflow ductus_casefile)
add_dependencies(case_tests ductus)
# On their own, as they replace operator new and SQLite's system calls.
ductus_tests(fault_tests FOLDERS faults LIBRARIES ductus_workflow ductus_casefile)
add_dependencies(fault_tests ductus)
# The job system without the rest of Ductus, so that it is quick to build under ThreadSanitizer.
ductus_tests(thread_tests FOLDERS threads LIBRARIES ductus_casefile)
target_sources(thread_tests PRIVATE ${PROJECT_SOURCE_DIR}/ui/jobs/job_runner.cpp)
ductus_tests(lesson_tests FOLDERS core/workshop LIBRARIES ductus_workshop)
add_dependencies(lesson_tests ductus)
ductus_tests(ui_tests WIDGETS FOLDERS ui LIBRARIES ductus_shell)

# Benchmarks are built on request.
add_executable(network_epochs EXCLUDE_FROM_ALL benchmarks/network_epochs.cpp)
target_link_libraries(network_epochs PRIVATE ductus_evaluation)
needs_neural_module(network_epochs)
add_executable(findings_latency EXCLUDE_FROM_ALL benchmarks/findings_latency.cpp)
target_link_libraries(findings_latency PRIVATE Qt6::Test ductus_pages)
needs_neural_module(findings_latency)

add_executable(hybrid_probe EXCLUDE_FROM_ALL benchmarks/hybrid_probe.cpp)
target_link_libraries(hybrid_probe PRIVATE ductus_methods)
target_compile_options(hybrid_probe PRIVATE -O0)
needs_neural_module(hybrid_probe)
add_executable(window_speed EXCLUDE_FROM_ALL benchmarks/window_speed.cpp ui/shell/desk.cpp)
target_link_libraries(window_speed PRIVATE ductus_shell Qt6::Test)
target_compile_options(window_speed PRIVATE -O0)
target_precompile_headers(window_speed REUSE_FROM precompiled_widget_tests)
