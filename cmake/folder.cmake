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
