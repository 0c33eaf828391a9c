foreach(library base text features statistics methods evaluation explain ingest casefile report workflow)
    add_subdirectory(${library})
endforeach()
