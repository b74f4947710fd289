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

option(LITERA_SANITIZE "Check the kernels with AddressSanitizer and UBSan" OFF)
if(LITERA_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(_native PRIVATE ${sanitizers} -O1 -g1 -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  target_link_options(_native PRIVATE ${sanitizers})
endif()

install(TARGETS _native LIBRARY DESTINATION litera)
