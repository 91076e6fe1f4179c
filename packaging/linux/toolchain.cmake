# Compiles against glibc 2.17, with conda-forge's g++, and links in all but glibc, X11, udev and OpenGL.
set(toepoke_system linux)
include(${CMAKE_CURRENT_LIST_DIR}/../own_libraries.cmake)

set(CMAKE_C_COMPILER ${TOEPOKE_LIBRARIES}/../compiler/bin/x86_64-conda-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER ${TOEPOKE_LIBRARIES}/../compiler/bin/x86_64-conda-linux-gnu-g++)
list(APPEND CMAKE_FIND_ROOT_PATH ${TOEPOKE_LIBRARIES}/../compiler/x86_64-conda-linux-gnu/sysroot)
set(CMAKE_C_FLAGS_INIT "-isystem ${TOEPOKE_LIBRARIES}/include")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
# The graphics driver loads the system's libstdc++, and must not see ours. The X11 that we link with needs a newer glibc,
# but the one that the game finds as it runs will suit its own system.
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-L${TOEPOKE_LIBRARIES}/lib -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL,--as-needed,--allow-shlib-undefined")
set(CMAKE_SKIP_RPATH ON)
set(OpenGL_GL_PREFERENCE LEGACY)

set(toepoke_runtime_notices libxrandr-dev libxrender-dev)
