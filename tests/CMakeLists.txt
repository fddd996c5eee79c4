find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

# All tests are one program, because compiling and linking against Qt costs far more than the tests themselves.
# Each file has a function named after its path, and `gridwright_tests ui/files_test` runs that file's tests.
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} core/*.cpp ui/*.cpp)
# These drive the program through a shell, compilers and other tools of Linux.
if(NOT WIN32)
    find_package(Qt6 REQUIRED COMPONENTS Network)
    file(GLOB linux_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} cli/*.cpp project/*.cpp)
    list(APPEND tests ${linux_tests})
endif()
gridwright_drop_other_systems(tests)
create_test_sourcelist(driver_and_tests test_driver.cpp ${tests})
add_library(gridwright_test_driver OBJECT test_driver.cpp)
set_target_properties(gridwright_test_driver PROPERTIES UNITY_BUILD OFF)

add_executable(gridwright_tests ${support} ${tests})
gridwright_configure(gridwright_tests)
set_target_properties(gridwright_tests PROPERTIES AUTOMOC ON)
target_link_libraries(gridwright_tests PRIVATE gridwright_test_driver gridwright_session gridwright_ui $<TARGET_NAME_IF_EXISTS:Qt6::Network> Qt6::Test rapidcheck)
target_compile_definitions(gridwright_tests PRIVATE
    GRIDWRIGHT_PROGRAM="$<TARGET_FILE:gridwright>"
    GRIDWRIGHT_SOURCES="${PROJECT_SOURCE_DIR}")
target_precompile_headers(gridwright_tests PRIVATE <QLabel> <QMainWindow> <QTabWidget> <QTest> <expected> <rapidcheck.h>)
# Only the product has to be fast, and unoptimised tests build in a third of the time.
target_compile_options(gridwright_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
# The waiting macros of Qt 6.8 narrow a number.
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    target_compile_options(gridwright_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-Wno-conversion>)
endif()
add_dependencies(gridwright_tests gridwright)

# This target gives clang-tidy the tests' moc files without a whole build.
add_custom_target(generated_sources)
set(moc_folder ${CMAKE_CURRENT_BINARY_DIR}/gridwright_tests_autogen/include)

foreach(source IN LISTS tests)
    string(REGEX REPLACE "\\.cpp$" "" name ${source})
    add_test(NAME ${name} COMMAND gridwright_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QT_LOGGING_RULES=qt.qpa.*=false;LC_ALL=C.UTF-8;LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt")

    get_filename_component(stem ${source} NAME_WE)
    add_custom_command(TARGET generated_sources POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E make_directory ${moc_folder}
        COMMAND Qt6::moc -i ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${moc_folder}/${stem}.moc)
endforeach()

function(gridwright_benchmark name)
    add_executable(bench_${name} EXCLUDE_FROM_ALL bench/${name}.cpp)
    gridwright_configure(bench_${name})
    target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(bench_${name} PRIVATE ${ARGN})
endfunction()

gridwright_benchmark(readers gridwright_core_qt)
gridwright_benchmark(graph Gridwright::core)
gridwright_benchmark(generators gridwright_ui)
gridwright_benchmark(sudoku gridwright_core_qt)
gridwright_benchmark(book gridwright_ui)
gridwright_benchmark(robot gridwright_ui)
gridwright_benchmark(grading gridwright_core_qt)
target_compile_definitions(bench_grading PRIVATE GRIDWRIGHT_SOURCES="${PROJECT_SOURCE_DIR}")
gridwright_benchmark(window gridwright_ui Qt6::Test)
gridwright_benchmark(empty_window Qt6::Widgets)
gridwright_benchmark(full_window gridwright_ui)
add_dependencies(bench_window bench_empty_window bench_full_window)

foreach(name readers kumir)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL fuzz/${name}.cpp)
    gridwright_configure(fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE gridwright_core_qt)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

if(CMAKE_CROSSCOMPILING)
    return()
endif()
add_test(NAME exercises_without_qt COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/consumer ${CMAKE_CURRENT_BINARY_DIR}/consumer
    --build-generator ${CMAKE_GENERATOR} --build-noclean
    --build-options -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
    --test-command consumer)
