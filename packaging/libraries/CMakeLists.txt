# Builds the game's libraries as static ones, from Debian's source packages, for a system that does not have them.
# scripts/libraries runs it. Each library's licence goes to licences/ under the prefix.
cmake_minimum_required(VERSION 3.25)
project(toepoke_libraries LANGUAGES NONE)
include(ExternalProject)

set(prefix ${CMAKE_INSTALL_PREFIX})

# The arguments that follow no keyword are the library's CMake options.
function(library name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "PROJECT" "LICENCES;AFTER")
  cmake_path(ABSOLUTE_PATH the_PROJECT BASE_DIRECTORY ${SOURCES}/${name})
  ExternalProject_Add(
    ${name}
    SOURCE_DIR ${the_PROJECT}
    DEPENDS ${the_AFTER}
    CMAKE_ARGS --no-warn-unused-cli -Wno-dev --toolchain ${CMAKE_TOOLCHAIN_FILE} -DCMAKE_BUILD_TYPE=Release
               -DCMAKE_C_FLAGS_RELEASE=-O2\ -DNDEBUG -DCMAKE_CXX_FLAGS_RELEASE=-O2\ -DNDEBUG -DBUILD_SHARED_LIBS=OFF
               -DBUILD_TESTING=OFF -DCMAKE_INSTALL_PREFIX=${prefix} -DCMAKE_INSTALL_LIBDIR=lib
               -DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache ${the_UNPARSED_ARGUMENTS}
    # One at a time, since each uses every core.
    USES_TERMINAL_BUILD ON)
  foreach(licence ${the_LICENCES})
    file(COPY ${SOURCES}/${name}/${licence} DESTINATION ${prefix}/licences/${name})
  endforeach()
endfunction()

library(box2d -DBOX2D_BUILD_TESTBED=OFF -DBOX2D_BUILD_UNIT_TESTS=OFF -DBOX2D_BUILD_DOCS=OFF PROJECT . LICENCES LICENSE)
library(cli11 -DCLI11_BUILD_TESTS=OFF -DCLI11_BUILD_EXAMPLES=OFF -DCLI11_BUILD_DOCS=OFF PROJECT . LICENCES LICENSE)
library(doctest -DDOCTEST_WITH_TESTS=OFF -DDOCTEST_WITH_MAIN_IN_STATIC_LIB=OFF PROJECT .)
library(fmtlib -DFMT_TEST=OFF -DFMT_DOC=OFF PROJECT . LICENCES LICENSE.rst)
library(nlohmann-json3 -DJSON_BuildTests=OFF PROJECT . LICENCES LICENSE.MIT)
library(utf8proc PROJECT . LICENCES LICENSE.md)
library(yaml-cpp -DYAML_CPP_BUILD_TESTS=OFF -DYAML_CPP_BUILD_TOOLS=OFF PROJECT . LICENCES LICENSE)
library(libzstd -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_BUILD_SHARED=OFF -DZSTD_LEGACY_SUPPORT=OFF
        -DZSTD_MULTITHREAD_SUPPORT=OFF PROJECT build/cmake LICENCES LICENSE)

# SFML needs FreeType only to build: the game draws its own letters.
library(freetype -DFT_DISABLE_ZLIB=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_PNG=ON -DFT_DISABLE_HARFBUZZ=ON
        -DFT_DISABLE_BROTLI=ON PROJECT . LICENCES docs/FTL.TXT)
# It has an old copy of stb inside, which must not meet ours.
library(libsfml -DSFML_BUILD_AUDIO=OFF -DSFML_BUILD_NETWORK=OFF -DSFML_USE_SYSTEM_DEPS=ON
        -DSFML_INSTALL_PKGCONFIG_FILES=OFF "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DSTB_IMAGE_STATIC -DSTB_IMAGE_WRITE_STATIC"
        PROJECT . LICENCES license.md AFTER freetype)
# Only for gamepads and sound. It looks for the system's drivers as it runs.
library(libsdl2 -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_RENDER=OFF -DSDL_OPENGL=OFF
        -DSDL_OPENGLES=OFF -DSDL_VULKAN=OFF -DSDL_X11=OFF -DSDL_WAYLAND=OFF -DSDL_KMSDRM=OFF -DSDL_DBUS=OFF
        -DSDL_IBUS=OFF -DSDL_JACK=OFF -DSDL_ESD=OFF -DSDL_ARTS=OFF -DSDL_NAS=OFF -DSDL_SNDIO=OFF -DSDL_OSS=OFF
        -DSDL_PIPEWIRE=OFF -DSDL_LIBSAMPLERATE=OFF -DSDL_HIDAPI_LIBUSB=OFF PROJECT . LICENCES LICENSE.txt
        src/hidapi/LICENSE-bsd.txt)

foreach(name_and_licence giflib/COPYING imgui/LICENSE.txt libstb/LICENSE)
  cmake_path(GET name_and_licence PARENT_PATH name)
  file(COPY ${SOURCES}/${name_and_licence} DESTINATION ${prefix}/licences/${name})
endforeach()
library(plain -DSOURCES=${SOURCES} PROJECT ${CMAKE_CURRENT_SOURCE_DIR}/plain)
