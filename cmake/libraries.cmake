# Every library that the game needs. scripts/packages.sh names their Debian packages.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_package(yaml-cpp 0.7 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics window system)
find_package(SDL2 REQUIRED)
find_package(OpenGL REQUIRED)
find_package(GIF 5.1 REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# Dear ImGui has no build system of its own, so each packager describes it in a different way.
find_package(imgui CONFIG QUIET)
if(NOT TARGET imgui::imgui)
  pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
  add_library(imgui::imgui ALIAS PkgConfig::imgui)
endif()

if(WIN32)
  # SFML writes it in capitals, which a cross-compiler's file system minds.
  set_property(TARGET OpenGL PROPERTY INTERFACE_LINK_LIBRARIES OpenGL::GL)
  target_compile_definitions(PkgConfig::utf8proc INTERFACE UTF8PROC_STATIC)
else()
  find_package(X11 REQUIRED COMPONENTS Xrandr)
  pkg_check_modules(dbus REQUIRED dbus-1)
endif()
