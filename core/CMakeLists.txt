file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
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
