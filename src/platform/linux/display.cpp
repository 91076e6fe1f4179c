#include "platform/display.hpp"

#include <cstdlib>

#include <X11/Xlib.h>
#include <fmt/format.h>

#include "core/file_error.hpp"

namespace toepoke::platform {

DisplayConnection connect_to_display() {
  if (Display* const display = XOpenDisplay(nullptr)) return {display, XCloseDisplay};
  const char* const name = std::getenv("DISPLAY");
  const std::string cause =
      name && *name != '\0' ? fmt::format("nothing answers at DISPLAY={}", name) : "DISPLAY is not set";
  throw FileError{
      fmt::format("toepoke: there is no display to open a window on ({}); run it from a desktop, or use "
                  "`toepoke sim`, which needs none",
                  cause)};
}

}  // namespace toepoke::platform
