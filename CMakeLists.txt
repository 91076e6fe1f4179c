cmake_minimum_required(VERSION 3.25)
project(toepoke VERSION 0.1.0 LANGUAGES CXX)

option(TOEPOKE_TESTS "Build the tests and the benchmark" ON)
option(TOEPOKE_FUZZERS "Build the fuzzers, which need the fuzz preset" OFF)

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/folder.cmake)

# Each folder is one target, and may include only the folders before it.
foreach(folder core ball match skills ai control game foresight loop competition people platform files assets catalogue
               workshop career saves imports replay story lab input view widgets audio overlay screens cli)
  add_subdirectory(src/${folder})
endforeach()

# The toolchain files in packaging/ set this, for a game that carries its own libraries.
if(TOEPOKE_LIBRARIES)
  include(packaging/archive.cmake)
else()
  # The baker needs SFML's audio, to write Ogg files. What it makes serves every system.
  add_subdirectory(src/bake)
  include(packaging/debian.cmake)
endif()

if(TOEPOKE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(NOT TOEPOKE_LIBRARIES)
    add_subdirectory(benchmarks)
  endif()
endif()
if(TOEPOKE_FUZZERS)
  add_subdirectory(fuzz)
endif()
