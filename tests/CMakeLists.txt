find_package(doctest REQUIRED)

string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/${system}/*.cpp)
add_library(toepoke_test_support STATIC ${support})
target_include_directories(toepoke_test_support PUBLIC .)
target_link_libraries(toepoke_test_support PUBLIC toepoke_saves doctest::doctest)

# One program for each folder. Run one by hand to pick its cases: build/release/test_ball -tc='*post*'
file(GLOB folders LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
if(WIN32)
  # These work other programs through pipes, signals and X.
  list(REMOVE_ITEM folders bake cli screens)
endif()
foreach(folder ${folders})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources OR folder STREQUAL "support")
    continue()
  endif()
  add_executable(test_${folder} ${sources})
  target_link_libraries(test_${folder} PRIVATE toepoke_test_support $<TARGET_NAME_IF_EXISTS:toepoke_${folder}>)
  if(WIN32)
    target_sources(test_${folder} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc)
  endif()
  toepoke_compile(test_${folder} light)
  add_test(NAME ${folder} COMMAND test_${folder} --test-suite-exclude=long)
  # Several times what the slowest takes, so that only a hang meets it.
  set_tests_properties(${folder} PROPERTIES TIMEOUT $<IF:$<CONFIG:Debug>,14400,900>)
endforeach()

if(NOT WIN32)
  # These run the real program and read its trace.
  foreach(test test_cli test_screens)
    add_dependencies(${test} toepoke)
    target_link_libraries(${test} PRIVATE nlohmann_json::nlohmann_json)
  endforeach()
  find_package(X11 REQUIRED COMPONENTS Xfixes Xrandr Xss)
  target_link_libraries(test_screens PRIVATE X11::Xfixes X11::Xrandr X11::Xss)
  # The longest start first, even where ctest has no times of its own yet.
  set_tests_properties(screens strength PROPERTIES COST 100)
endif()
target_link_libraries(test_strength PRIVATE toepoke_lab)
target_link_libraries(test_game PRIVATE toepoke_loop)  # for the soak, since `genius` needs the match loop

# Hundreds of matches each. They run only when asked for: scripts/test -C long -L long
add_test(NAME long_series COMMAND test_strength --test-suite=long CONFIGURATIONS long)
set_tests_properties(long_series PROPERTIES LABELS long TIMEOUT 7200)
