# The tests set up their process as the program does.
set(session session_linux.cpp session_windows.cpp)
gridwright_drop_other_systems(session)
add_library(gridwright_session STATIC ${session})
gridwright_configure(gridwright_session)
target_link_libraries(gridwright_session PUBLIC gridwright_core_qt)

file(GLOB sources CONFIGURE_DEPENDS main.cpp cli/*.cpp)
add_library(gridwright_app OBJECT ${sources})
gridwright_configure(gridwright_app)
target_link_libraries(gridwright_app PUBLIC gridwright_session gridwright_ui)
target_compile_definitions(gridwright_app PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
target_precompile_headers(gridwright_app PRIVATE <QCommandLineParser> <QFileInfo> <expected> <set> <span>)

add_executable(gridwright)
target_link_libraries(gridwright PRIVATE gridwright_app)
install(TARGETS gridwright)
