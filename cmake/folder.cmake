# Makes the library `toepoke_<name>` from the sources of the current folder, less any main.cpp.
# The arguments after the name go to target_link_libraries.
function(toepoke_folder name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(toepoke_${name} STATIC ${sources})
  set_target_properties(toepoke_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(toepoke_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(toepoke_${name} ${ARGN})
endfunction()

# The same, for a folder of the simulation. The tick is thousands of small calls, which deeper inlining makes cheaper.
# The debug build keeps the assertions.
function(toepoke_simulation_folder name)
  toepoke_folder(${name} ${ARGN})
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(toepoke_${name} PRIVATE $<$<CONFIG:Release>:-O3 -DNDEBUG>)
  endif()
endfunction()
