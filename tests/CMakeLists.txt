find_package(Qt6 REQUIRED COMPONENTS Network Test)
find_package(rapidcheck REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(gridwright_test_support STATIC ${support})
gridwright_configure(gridwright_test_support)
target_link_libraries(gridwright_test_support PUBLIC gridwright_widgets Qt6::Network Qt6::Test rapidcheck)
target_compile_definitions(gridwright_test_support PUBLIC
    GRIDWRIGHT_PROGRAM="$<TARGET_FILE:gridwright>"
    GRIDWRIGHT_SOURCES="${PROJECT_SOURCE_DIR}")
target_precompile_headers(gridwright_test_support PRIVATE <QLabel> <QMainWindow> <QTabWidget> <QTest> <expected> <rapidcheck.h>)
# The product is what has to be fast; unoptimised tests build in a third of the time.
target_compile_options(gridwright_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

add_custom_target(generated_sources)

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} core/*.cpp ui/*.cpp cli/*.cpp project/*.cpp)
foreach(source IN LISTS tests)
    string(REGEX REPLACE "^(.*)/(.*)_test\\.cpp$" "\\1_\\2" name ${source})
    add_executable(${name} ${source})
    gridwright_configure(${name})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE gridwright_test_support)
    target_precompile_headers(${name} REUSE_FROM gridwright_test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;QT_LOGGING_RULES=qt.qpa.*=false;LC_ALL=C.UTF-8;LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt")

    # Lets clang-tidy have the moc files without a whole build.
    get_filename_component(stem ${source} NAME_WE)
    set(moc_file ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/include/${stem}.moc)
    add_custom_command(TARGET generated_sources POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E make_directory ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/include
        COMMAND Qt6::moc -i ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${moc_file})
endforeach()

function(gridwright_benchmark name)
    add_executable(bench_${name} EXCLUDE_FROM_ALL bench/${name}.cpp)
    gridwright_configure(bench_${name})
    target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(bench_${name} PRIVATE ${ARGN})
endfunction()

gridwright_benchmark(readers gridwright_model)
gridwright_benchmark(graph Gridwright::core)
gridwright_benchmark(sudoku gridwright_model)
gridwright_benchmark(window gridwright_widgets Qt6::Test)
gridwright_benchmark(empty_window Qt6::Widgets)
add_dependencies(bench_window bench_empty_window)

add_executable(fuzz_readers EXCLUDE_FROM_ALL fuzz/readers.cpp)
gridwright_configure(fuzz_readers)
target_link_libraries(fuzz_readers PRIVATE gridwright_model)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)

add_test(NAME exercises_without_qt COMMAND ${CMAKE_CTEST_COMMAND}
    --build-and-test ${CMAKE_CURRENT_SOURCE_DIR}/consumer ${CMAKE_CURRENT_BINARY_DIR}/consumer
    --build-generator ${CMAKE_GENERATOR} --build-noclean
    --build-options -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
    --test-command consumer)
