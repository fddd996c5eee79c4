# Another project, on an older standard and with no Qt, that uses core/exercises.h.
cmake_minimum_required(VERSION 3.22)
project(Consumer CXX)
set(CMAKE_CXX_STANDARD 11)

add_subdirectory(../.. gridwright)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Gridwright::core)
