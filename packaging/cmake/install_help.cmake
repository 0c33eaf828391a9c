# Has `program` write its manual page and its completion into `scratch`, and installs them.

function(write_help command file)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env --unset=DUCTUS_LANGUAGE ${program} ${command}
        OUTPUT_FILE ${scratch}/${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

write_help(manual-page ductus.1)
file(ARCHIVE_CREATE OUTPUT ${scratch}/ductus.1.gz PATHS ${scratch}/ductus.1 FORMAT raw COMPRESSION GZip)
file(INSTALL ${scratch}/ductus.1.gz DESTINATION ${CMAKE_INSTALL_PREFIX}/share/man/man1)

write_help(completion ductus.bash)
file(INSTALL ${scratch}/ductus.bash DESTINATION ${CMAKE_INSTALL_PREFIX}/share/bash-completion/completions RENAME ductus)

# After an installation as root, the build's owner could not write them again.
file(REMOVE ${scratch}/ductus.1 ${scratch}/ductus.1.gz ${scratch}/ductus.bash)
