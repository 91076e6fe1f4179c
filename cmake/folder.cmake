# Three speeds of code. What runs on every tick is thousands of small calls, which deeper inlining makes cheaper. What
# draws, or reads files, is as the build type says. Menus and tools need no speed, and compile much sooner without it.
set(toepoke_options_tick $<$<CONFIG:Release>:-O3>)
set(toepoke_options_usual "")
# At -Og g++ loses track of which optionals are full.
set(toepoke_options_light $<$<CONFIG:Release>:-Og> $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# Most of a file's compile time was the standard library's headers. A precompiled header fits only one set of options.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
set(toepoke_standard_headers <algorithm> <array> <cmath> <deque> <filesystem> <functional> <map> <memory> <optional>
                             <ranges> <set> <span> <string> <variant> <vector> <fmt/format.h>)
foreach(speed tick usual light)
  add_library(toepoke_headers_${speed} OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_compile_options(toepoke_headers_${speed} PRIVATE ${toepoke_options_${speed}})
  target_link_libraries(toepoke_headers_${speed} PRIVATE fmt::fmt)
  target_precompile_headers(toepoke_headers_${speed} PRIVATE ${toepoke_standard_headers})
endforeach()

function(toepoke_compile target speed)
  target_compile_options(${target} PRIVATE ${toepoke_options_${speed}})
  target_precompile_headers(${target} REUSE_FROM toepoke_headers_${speed})
endfunction()

# Makes the library `toepoke_<name>` from the sources of the current folder, less any main.cpp.
# The arguments after the speed go to target_link_libraries. Those after PRECOMPILE are headers that nearly all of a big
# folder includes, and whose templates each file would otherwise instantiate afresh. WITHOUT names a sub-folder
# that is for another system.
function(toepoke_folder name speed)
  cmake_parse_arguments(PARSE_ARGV 2 folder "" WITHOUT PRECOMPILE)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(folder_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/${name}/${folder_WITHOUT}/")
  endif()
  add_library(toepoke_${name} STATIC ${sources})
  target_include_directories(toepoke_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(toepoke_${name} ${folder_UNPARSED_ARGUMENTS})
  if(folder_PRECOMPILE)
    target_compile_options(toepoke_${name} PRIVATE ${toepoke_options_${speed}})
    target_precompile_headers(toepoke_${name} PRIVATE ${toepoke_standard_headers} ${folder_PRECOMPILE})
  else()
    toepoke_compile(toepoke_${name} ${speed})
  endif()
endfunction()
