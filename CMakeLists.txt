cmake_minimum_required(VERSION 3.22)
project(Gridwright VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "An editor for mazes, rook boards and sudokus")

option(GRIDWRIGHT_APP "Build the editor and its commands, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(GRIDWRIGHT_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests" ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
include(GNUInstallDirs)

# Private, so that a project that uses core/exercises.h keeps its own standard and warnings.
function(gridwright_configure target)
    target_compile_features(${target} PRIVATE cxx_std_23)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion $<$<BOOL:${GRIDWRIGHT_WERROR}>:-Werror>)
    endif()
    # GCC 12 reports overlaps and uninitialised reads inside std::string and std::variant that are not there.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-maybe-uninitialized)
    endif()
endfunction()

add_subdirectory(core)

if(GRIDWRIGHT_APP)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent LinguistTools PrintSupport Svg Widgets)
    # Told the compiler's C++ version, the moc of Qt 6.4 reads <concepts> and fails on it.
    set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
    add_subdirectory(ui)
    add_subdirectory(app)
    if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()
