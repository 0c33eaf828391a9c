foreach(library base text features statistics methods neural evaluation explain explore ingest casefile report workflow workshop)
    add_subdirectory(${library})
endforeach()
