#include "platform/desktop_window.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <utility>

// After ours, because they define common words as macros.
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/Xrandr.h>

namespace toepoke::platform {
namespace {

constexpr long to_the_manager = SubstructureNotifyMask | SubstructureRedirectMask;

Display* x11(const DisplayConnection& connection) { return static_cast<Display*>(connection.get()); }

Atom atom(Display* display, const char* name) { return XInternAtom(display, name, False); }

XWindowAttributes attributes_of(Display* display, Window window) {
  XWindowAttributes attributes{};
  XGetWindowAttributes(display, window, &attributes);
  return attributes;
}

// An arcade cabinet may run the game on a bare X server.
bool has_a_manager(Display* display) {
  return (attributes_of(display, DefaultRootWindow(display)).all_event_masks & SubstructureRedirectMask) != 0;
}

// Of those that are switched on. For a point that is on none, the first.
sf::IntRect monitor_at(Display* display, sf::Vector2i point) {
  const Window root = DefaultRootWindow(display);
  int count = 0;
  const std::unique_ptr<XRRMonitorInfo, decltype(&XRRFreeMonitors)> monitors{
      XRRGetMonitors(display, root, True, &count), XRRFreeMonitors};
  if (count <= 0) return {0, 0, attributes_of(display, root).width, attributes_of(display, root).height};
  const auto area_of = [](const XRRMonitorInfo& each) { return sf::IntRect{each.x, each.y, each.width, each.height}; };
  for (const XRRMonitorInfo& monitor : std::span{monitors.get(), static_cast<std::size_t>(count)}) {
    if (area_of(monitor).contains(point)) return area_of(monitor);
  }
  return area_of(*monitors);
}

bool is_marked_fullscreen(Display* display, Window window) {
  constexpr long most_states = 64;
  Atom type = None;
  int bits = 0;
  unsigned long count = 0;
  unsigned long unread = 0;
  unsigned char* bytes = nullptr;
  XGetWindowProperty(display, window, atom(display, "_NET_WM_STATE"), 0, most_states, False, XA_ATOM, &type, &bits,
                     &count, &unread, &bytes);
  const std::unique_ptr<Atom, decltype(&XFree)> states{reinterpret_cast<Atom*>(bytes), XFree};
  return std::ranges::count(std::span{states.get(), count}, atom(display, "_NET_WM_STATE_FULLSCREEN")) > 0;
}

Window create_window(Display* display, sf::IntRect area) {
  const unsigned long black = BlackPixel(display, DefaultScreen(display));
  const Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), area.left, area.top, area.width,
                                            area.height, 0, black, black);
  // The desktop entry knows the window by its class.
  std::string program = "toepoke";
  std::string title = "Toepoke";
  XClassHint names{program.data(), title.data()};
  XSizeHints place{.flags = PPosition | PWinGravity, .win_gravity = StaticGravity};
  Xutf8SetWMProperties(display, window, title.c_str(), title.c_str(), nullptr, 0, &place, nullptr, &names);
  XSelectInput(display, window, FocusChangeMask | PropertyChangeMask);
  return window;
}

bool moves_the_focus(const XFocusChangeEvent& event) {
  return event.mode != NotifyGrab && event.mode != NotifyUngrab && event.detail != NotifyPointer;
}

bool is_message(const XEvent& event, const char* protocol) {
  return event.type == ClientMessage && event.xclient.message_type == atom(event.xany.display, "WM_PROTOCOLS") &&
         std::cmp_equal(event.xclient.data.l[0], atom(event.xany.display, protocol));
}

// Unanswered, the desktop offers to kill the game.
void answer_ping(XEvent ping) {
  Display* const display = ping.xany.display;
  ping.xclient.window = DefaultRootWindow(display);
  XSendEvent(display, ping.xclient.window, False, to_the_manager, &ping);
}

}  // namespace

sf::IntRect monitor_in_use(const DisplayConnection& display) {
  Window root = DefaultRootWindow(x11(display));
  Window child = None;
  sf::Vector2i pointer;
  unsigned buttons = 0;
  XQueryPointer(x11(display), root, &root, &child, &pointer.x, &pointer.y, &pointer.x, &pointer.y, &buttons);
  return monitor_at(x11(display), pointer);
}

DesktopWindow::DesktopWindow(DisplayConnection display, sf::IntRect area, bool fullscreen)
    : display_{std::move(display)},
      window_{create_window(x11(display_), area)},
      windowed_area_{area},
      fullscreen_{fullscreen} {
  Display* const server = x11(display_);
  if (fullscreen && has_a_manager(server)) {
    const Atom state = atom(server, "_NET_WM_STATE_FULLSCREEN");
    XChangeProperty(server, window_, atom(server, "_NET_WM_STATE"), XA_ATOM, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(&state), 1);
  } else if (fullscreen) {
    place_itself();
  }
  XSync(server, False);  // SFML has a connection of its own
}

DesktopWindow::~DesktopWindow() { XDestroyWindow(x11(display_), window_); }

void DesktopWindow::read_the_desktop() {
  Display* const server = x11(display_);
  while (XPending(server) > 0) {
    XEvent event;
    XNextEvent(server, &event);
    if (event.type == FocusIn && moves_the_focus(event.xfocus)) unread_.push_back(Event::GainedFocus);
    if (event.type == FocusOut && moves_the_focus(event.xfocus)) unread_.push_back(Event::LostFocus);
    if (is_message(event, "WM_DELETE_WINDOW")) unread_.push_back(Event::Closed);
    if (is_message(event, "_NET_WM_PING")) answer_ping(event);
    if (event.type == PropertyNotify && event.xproperty.atom == atom(server, "_NET_WM_STATE"))
      fullscreen_ = is_marked_fullscreen(server, window_);
  }
}

void DesktopWindow::set_fullscreen(bool fullscreen) {
  if (std::exchange(fullscreen_, fullscreen) == fullscreen) return;
  Display* const server = x11(display_);
  if (has_a_manager(server)) {
    constexpr long from_an_application = 1;
    const auto state = static_cast<long>(atom(server, "_NET_WM_STATE_FULLSCREEN"));
    XEvent request{.xclient = {.type = ClientMessage,
                               .window = window_,
                               .message_type = atom(server, "_NET_WM_STATE"),
                               .format = 32,
                               .data = {.l = {fullscreen ? 1 : 0, state, 0, from_an_application}}}};
    XSendEvent(server, DefaultRootWindow(server), False, to_the_manager, &request);
  } else {
    place_itself();
  }
  XFlush(server);
}

void DesktopWindow::place_itself() {
  sf::IntRect area = windowed_area_;
  if (fullscreen_) {
    const XWindowAttributes now = attributes_of(x11(display_), window_);
    windowed_area_ = {now.x, now.y, now.width, now.height};
    area = monitor_at(x11(display_), {now.x + now.width / 2, now.y + now.height / 2});
  }
  XMoveResizeWindow(x11(display_), window_, area.left, area.top, area.width, area.height);
}

}  // namespace toepoke::platform
