# The libraries that have no CMake project of their own, installed as Debian installs them.
cmake_minimum_required(VERSION 3.25)
project(toepoke_plain_libraries LANGUAGES C CXX)

function(describe name)
  set(prefix ${CMAKE_INSTALL_PREFIX})
  file(WRITE ${PROJECT_BINARY_DIR}/${name}.pc "Name: ${name}\nDescription: ${name}\nVersion: 0\n"
                                              "Libs: -L${prefix}/lib -l${name}\nCflags: -I${prefix}/include/${name}\n")
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

set(gif_sources egif_lib.c dgif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
list(TRANSFORM gif_sources PREPEND ${SOURCES}/giflib/)
add_library(gif ${gif_sources})
install(FILES ${SOURCES}/giflib/gif_lib.h DESTINATION include)

file(CONFIGURE OUTPUT stb_images.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
]])
add_library(stb ${PROJECT_BINARY_DIR}/stb_images.c ${SOURCES}/libstb/stb_vorbis.c)
target_include_directories(stb PRIVATE ${SOURCES}/libstb)
file(GLOB stb_headers ${SOURCES}/libstb/*.h)
install(FILES ${stb_headers} DESTINATION include/stb)
install(FILES ${SOURCES}/libstb/stb_vorbis.c DESTINATION include/stb RENAME stb_vorbis.h)
describe(stb)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl2.cpp
                  misc/cpp/imgui_stdlib.cpp)
list(TRANSFORM imgui_sources PREPEND ${SOURCES}/imgui/)
add_library(imgui ${imgui_sources})
target_include_directories(imgui PRIVATE ${SOURCES}/imgui)
file(GLOB imgui_headers ${SOURCES}/imgui/*.h)
install(FILES ${imgui_headers} ${SOURCES}/imgui/backends/imgui_impl_opengl2.h DESTINATION include/imgui)
describe(imgui)

install(TARGETS gif stb imgui)
