set(qt_folders support files programs homework)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
foreach(folder IN LISTS qt_folders)
    list(FILTER sources EXCLUDE REGEX "^${folder}/")
endforeach()

# The solver has one file that is compiled for AVX2, and asks the processor before it uses that. The file is always
# optimised, or its copies of inline functions could take the place of the plain ones.
set_source_files_properties(sudoku/vector_bands.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    list(FILTER sources EXCLUDE REGEX "processor_other")
    # GCC for Windows does not align the stack for vectors of this width.
    set_source_files_properties(sudoku/vector_bands.cpp PROPERTIES
        COMPILE_OPTIONS "-O3;-mavx2;-mpopcnt;$<$<BOOL:${MINGW}>:-Wa,-muse-unaligned-vector-move>")
else()
    list(FILTER sources EXCLUDE REGEX "processor_x86")
endif()

add_library(gridwright_core STATIC ${sources})
add_library(Gridwright::core ALIAS gridwright_core)
gridwright_configure(gridwright_core)
set_target_properties(gridwright_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON VISIBILITY_INLINES_HIDDEN ON CXX_VISIBILITY_PRESET hidden)
target_include_directories(gridwright_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/gridwright>)

install(TARGETS gridwright_core EXPORT Gridwright)
install(FILES exercises.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gridwright/core)
install(EXPORT Gridwright NAMESPACE Gridwright:: FILE GridwrightConfig.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Gridwright)

if(NOT GRIDWRIGHT_APP)
    return()
endif()

# The second library has Qt but no widgets, so a widget in one of its folders does not build.
gridwright_qt_library(gridwright_core_qt
    FOLDERS ${qt_folders}
    LINK Gridwright::core Qt6::Concurrent Qt6::Gui
    PRECOMPILE <QCoreApplication> <QDir> <QRegularExpression>)
target_include_directories(gridwright_core_qt SYSTEM PUBLIC ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(gridwright_core_qt PRIVATE LibArchive::LibArchive ZLIB::ZLIB "$<$<BOOL:${WIN32}>:userenv;ws2_32>")

# These include <windows.h>, whose macros must not reach other sources.
file(GLOB windows_sources */*_windows.cpp)
set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(resource_root ${PROJECT_SOURCE_DIR}/resources)
set(patterns icons/* pieces/* shapes/* figures/* examples/* lessons/* grade/*.* homework/*.* robot/*.py robot/*/*.py)
list(TRANSFORM patterns PREPEND ${resource_root}/)
file(GLOB resources CONFIGURE_DEPENDS ${patterns})
qt_add_resources(gridwright_core_qt resources PREFIX / BASE ${resource_root} FILES ${resources})

qt_add_translation(catalogue ${resource_root}/translations/gridwright_ru.ts OPTIONS -silent)
qt_add_resources(gridwright_core_qt translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogue})
