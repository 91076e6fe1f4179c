#include "screens/desktop.hpp"

#include <algorithm>
#include <chrono>
#include <span>
#include <thread>

#include "platform/display.hpp"
#include "support/process.hpp"

// After ours, because they define common words as macros.
#include <X11/Xutil.h>
#include <X11/extensions/Xfixes.h>
#include <X11/extensions/Xrandr.h>
#include <X11/extensions/scrnsaver.h>

namespace toepoke::testing {
namespace {

using namespace platform;

struct Server {
  DisplayConnection connection = connect_to_display();
  Display* display = static_cast<Display*>(connection.get());
  Window root = DefaultRootWindow(display);
};

}  // namespace

bool eventually(const std::function<bool()>& is_so) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{30};
  while (!is_so()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{20});
  }
  return true;
}

sf::IntRect window_area() {
  const auto id = Process{{"xdotool", "search", "--onlyvisible", "--name", "Toepoke"}}.read_line();
  if (!id) return {};
  const Server server;
  XWindowAttributes window{};
  XGetWindowAttributes(server.display, std::stoul(*id), &window);
  Window child = None;
  XTranslateCoordinates(server.display, std::stoul(*id), server.root, 0, 0, &window.x, &window.y, &child);
  return {window.x, window.y, window.width, window.height};
}

sf::Image picture_of(sf::IntRect area) {
  const Server server;
  XImage* const pixels =
      XGetImage(server.display, server.root, area.left, area.top, area.width, area.height, AllPlanes, ZPixmap);
  sf::Image picture;
  picture.create(area.width, area.height);
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x)
      picture.setPixel(x, y, sf::Color{static_cast<sf::Uint32>(XGetPixel(pixels, x, y) << 8U | 0xFFU)});
  }
  XDestroyImage(pixels);
  return picture;
}

bool pointer_shows() {
  const Server server;
  const std::unique_ptr<XFixesCursorImage, decltype(&XFree)> image{XFixesGetCursorImage(server.display), XFree};
  const std::span pixels{image->pixels, std::size_t{image->width} * image->height};
  return std::ranges::any_of(pixels, [](unsigned long pixel) { return (pixel & 0xFF000000U) != 0; });
}

void set_monitors(const std::vector<sf::IntRect>& monitors) {
  const Server server;
  XRRScreenResources* const resources = XRRGetScreenResources(server.display, server.root);
  for (const sf::IntRect& area : monitors) {
    const bool first = &area == monitors.data();
    // Claiming the server's one output takes away the monitor that it made for that.
    XRRMonitorInfo monitor{.name = XInternAtom(server.display, std::to_string(area.left).c_str(), False),
                           .primary = first ? True : False,
                           .noutput = first ? 1 : 0,
                           .x = area.left,
                           .y = area.top,
                           .width = area.width,
                           .height = area.height,
                           .outputs = resources->outputs};
    XRRSetMonitor(server.display, server.root, &monitor);
  }
  XRRFreeScreenResources(resources);
}

bool has_a_window_manager() { return Process{{"xdotool", "get_desktop"}}.finish().status == 0; }

void blank_the_screen() { XForceScreenSaver(Server{}.display, ScreenSaverActive); }

bool screen_is_blank() {
  const Server server;
  XScreenSaverInfo saver{};
  XScreenSaverQueryInfo(server.display, server.root, &saver);
  return saver.state == ScreenSaverOn;
}

std::shared_ptr<void> grab_key(const char* name) {
  const Server server;
  const KeyCode code = XKeysymToKeycode(server.display, XStringToKeysym(name));
  XGrabKey(server.display, code, AnyModifier, server.root, False, GrabModeAsync, GrabModeAsync);
  XSync(server.display, False);
  return server.connection;
}

}  // namespace toepoke::testing
