# Finds LibTorch, and makes the private folder of libraries that every executable looks in first.

set(torch_prefix ${PROJECT_SOURCE_DIR}/build/libtorch)
if(DEFINED ENV{DUCTUS_TORCH_PREFIX})
    set(torch_prefix $ENV{DUCTUS_TORCH_PREFIX})
endif()
set(DUCTUS_TORCH_PREFIX ${torch_prefix} CACHE PATH "The folder that holds LibTorch's include and lib folders")
set(DUCTUS_PRIVATE_FOLDER lib/ductus)
set(CMAKE_BUILD_RPATH $ORIGIN/../${DUCTUS_PRIVATE_FOLDER})
set(CMAKE_INSTALL_RPATH $ORIGIN/../${DUCTUS_PRIVATE_FOLDER})

# The module is opened at run time, so no link line makes it be built.
function(needs_neural_module target)
    if(TARGET ductus_neural)
        add_dependencies(${target} ductus_neural)
    endif()
endfunction()

# The prefix stays off CMAKE_PREFIX_PATH, or ICU and others would be taken from it.
if(NOT EXISTS ${DUCTUS_TORCH_PREFIX}/include/ATen/ATen.h)
    message(WARNING "There is no LibTorch in ${DUCTUS_TORCH_PREFIX}, so the neural methods will not work. "
        "Run packaging/bootstrap build, or set DUCTUS_TORCH_PREFIX.")
    return()
endif()

add_library(ductus_torch INTERFACE)
target_include_directories(ductus_torch SYSTEM INTERFACE ${DUCTUS_TORCH_PREFIX}/include)
target_link_options(ductus_torch INTERFACE -L${DUCTUS_TORCH_PREFIX}/lib)
# oneDNN must come first. LibTorch holds a copy of its own, and exports the function that prepares that copy's matrix
# products. If the loader finds that one, ours stay unprepared and silently run twenty times slower.
target_link_libraries(ductus_torch INTERFACE dnnl torch_cpu c10)
if(EXISTS ${DUCTUS_TORCH_PREFIX}/lib/libtorch_cuda.so)
    # Nothing calls it by name: it registers its kernels when it is loaded.
    target_link_libraries(ductus_torch INTERFACE -Wl,--no-as-needed torch_cuda -Wl,--as-needed)
endif()

# A process holds one copy of each of these, so the program must start with the ones that LibTorch was built for.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/${DUCTUS_PRIVATE_FOLDER})
foreach(library libstdc++.so.6 libgcc_s.so.1 libgomp.so.1 libopenblas.so.0 libgfortran.so.5 libquadmath.so.0)
    set(link ${CMAKE_BINARY_DIR}/${DUCTUS_PRIVATE_FOLDER}/${library})
    file(REMOVE ${link})
    if(EXISTS ${DUCTUS_TORCH_PREFIX}/lib/${library})
        file(CREATE_LINK ${DUCTUS_TORCH_PREFIX}/lib/${library} ${link} SYMBOLIC)
    endif()
endforeach()
