# What Windows needs beside the program: its icon and manifest, a twin for the console, and the sandbox's helper.
enable_language(RC)
configure_file(gridwright.rc . @ONLY)
add_library(gridwright_windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/gridwright.rc)

# A program either opens no console or is waited for by one. A console takes the .com when gridwright is typed.
add_executable(gridwright_console)
target_link_libraries(gridwright_console PRIVATE gridwright_app)
set_target_properties(gridwright_console PROPERTIES OUTPUT_NAME gridwright SUFFIX .com PDB_NAME gridwright_console)
set_target_properties(gridwright PROPERTIES WIN32_EXECUTABLE ON)
foreach(program gridwright gridwright_console)
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:gridwright_windows_resources>)
    target_link_options(${program} PRIVATE $<$<CXX_COMPILER_ID:MSVC>:/MANIFEST:NO>)
endforeach()

add_executable(gridwright-confine ${PROJECT_SOURCE_DIR}/core/programs/confine/main_windows.cpp)
gridwright_configure(gridwright-confine)
target_link_libraries(gridwright-confine PRIVATE shlwapi ws2_32)
# It also runs inside the container, which may not read the libraries beside it.
target_link_options(gridwright-confine PRIVATE $<$<BOOL:${MINGW}>:-static>)
add_dependencies(gridwright gridwright-confine gridwright_console gridwright_windows_resources)

install(TARGETS gridwright_console gridwright-confine)
