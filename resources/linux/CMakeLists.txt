# What a Linux desktop needs to list the program and open its files, and the Debian package.
set(id org.gridwright.Gridwright)
set(maintainer "Gridwright maintainers <maintainers@gridwright.invalid>")
set(release_date 2026-12-31)
set(release_time "Thu, 31 Dec 2026 00:00:00 +0000")

set(data ${CMAKE_INSTALL_DATADIR})
set(here ${CMAKE_CURRENT_BINARY_DIR})

configure_file(${id}.metainfo.xml . @ONLY)
foreach(page gridwright.1 changelog)
    configure_file(${page} . @ONLY)
    # CMake's own gzip is not the best compression and stores a time, and Debian allows neither.
    execute_process(COMMAND gzip -9 --no-name --keep --force ${here}/${page} COMMAND_ERROR_IS_FATAL ANY)
endforeach()

install(FILES apparmor-profile DESTINATION ${data}/gridwright)
install(FILES ${id}.desktop DESTINATION ${data}/applications)
install(FILES ${id}.xml DESTINATION ${data}/mime/packages)
install(FILES ${here}/${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../icons/gridwright.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${here}/gridwright.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR})
file(READ ${PROJECT_SOURCE_DIR}/LICENSE own_licence)
configure_file(copyright . @ONLY)
install(FILES ${here}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
# ./dev package makes this first. Whoever installs from the sources has them already.
install(FILES ${PROJECT_BINARY_DIR}/gridwright-${PROJECT_VERSION}-source.tar.xz DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME gridwright)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for mazes, rook boards and sudokus")
set(CPACK_PACKAGE_DESCRIPTION "\
Change a board or its text, and the maze's graph, the attacked pawns or the
conflicts follow at once. For teachers there are lessons, step-by-step
algorithms, printable worksheets and checks of pupils' answers and programs.
The interface is in English and Russian.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};program;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the libraries that the program links do not name them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.6), qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, python3, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++, fp-compiler, default-jdk-headless")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/postinst ${CMAKE_CURRENT_SOURCE_DIR}/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
