cmake_minimum_required(VERSION 3.20)
project(litera LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/*.cpp)
# NOMINSIZE: nanobind would otherwise optimise the kernels for size.
nanobind_add_module(_native NOMINSIZE ${sources})
target_include_directories(_native PRIVATE cpp)
target_link_libraries(_native PRIVATE Threads::Threads)
if(NOT MSVC)
  target_compile_options(_native PRIVATE -Wall -Wextra)
endif()

install(TARGETS _native LIBRARY DESTINATION litera)
