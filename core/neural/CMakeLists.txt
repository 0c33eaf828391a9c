if(NOT TARGET ductus_torch)
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ductus_neural MODULE ${sources})
target_link_libraries(ductus_neural PRIVATE ductus_statistics ductus_torch)
# Qt's keywords are also names in Torch's headers.
target_compile_definitions(ductus_neural PRIVATE QT_NO_KEYWORDS)
target_compile_options(ductus_neural PRIVATE -O1)
file(GLOB kernels CONFIGURE_DEPENDS kernels/*.cpp)
set_source_files_properties(${kernels} encoder/rounded_product.cpp PROPERTIES
    COMPILE_OPTIONS "-O3;-fno-trapping-math;-fno-math-errno" SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(ductus_neural PRIVATE <ATen/ATen.h> <torch/csrc/autograd/custom_function.h> <QMap> <QString>)
set_target_properties(ductus_neural PROPERTIES CXX_VISIBILITY_PRESET hidden UNITY_BUILD_BATCH_SIZE 0
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/${DUCTUS_PRIVATE_FOLDER} INSTALL_RPATH $ORIGIN
    BUILD_RPATH ${DUCTUS_TORCH_PREFIX}/lib)
