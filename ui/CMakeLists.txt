foreach(library jobs widgets plots pdf pages shell)
    add_subdirectory(${library})
endforeach()
