#include "platform/desktop_window.hpp"

#include <windows.h>
// It needs windows.h first.
#include <commctrl.h>

#include "core/file_error.hpp"

namespace toepoke::platform {
namespace {

using Event = DesktopWindow::Event;

constexpr DWORD framed = WS_OVERLAPPEDWINDOW;
constexpr DWORD bare = WS_POPUP;

sf::IntRect area_of(HMONITOR monitor) {
  MONITORINFO facts{.cbSize = sizeof(MONITORINFO)};
  GetMonitorInfoW(monitor, &facts);
  const RECT& edges = facts.rcMonitor;
  return {edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top};
}

sf::IntRect inside_of(HWND window) {
  POINT corner{};
  RECT size{};
  ClientToScreen(window, &corner);
  GetClientRect(window, &size);
  return {corner.x, corner.y, size.right, size.bottom};
}

void place(HWND window, sf::IntRect inside, DWORD style) {
  RECT edges{inside.left, inside.top, inside.left + inside.width, inside.top + inside.height};
  AdjustWindowRect(&edges, style, FALSE);
  SetWindowLongPtrW(window, GWL_STYLE, style | (IsWindowVisible(window) ? WS_VISIBLE : 0));
  SetWindowPos(window, nullptr, edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top,
               SWP_FRAMECHANGED | SWP_NOZORDER | SWP_NOACTIVATE);
}

HWND create_window() {
  const HINSTANCE program = GetModuleHandleW(nullptr);
  const WNDCLASSW kind{.style = CS_OWNDC,
                       .lpfnWndProc = DefWindowProcW,
                       .hInstance = program,
                       .hCursor = LoadCursor(nullptr, IDC_ARROW),
                       .lpszClassName = L"Toepoke"};
  RegisterClassW(&kind);
  const HWND window =
      CreateWindowW(kind.lpszClassName, L"Toepoke", framed, 0, 0, 0, 0, nullptr, nullptr, program, nullptr);
  if (!window) throw FileError{"toepoke: cannot open a window; use `toepoke sim`, which needs none"};
  return window;
}

LRESULT CALLBACK hear(HWND window, UINT message, WPARAM detail, LPARAM more, UINT_PTR /*id*/, DWORD_PTR list) {
  auto& unread = *reinterpret_cast<std::vector<Event>*>(list);
  if (message == WM_SETFOCUS) unread.push_back(Event::GainedFocus);
  if (message == WM_KILLFOCUS) unread.push_back(Event::LostFocus);
  if (message == WM_CLOSE) unread.push_back(Event::Closed);
  // Alt is a key like any other, and must not stop the game to open the window's menu.
  const bool for_the_menu = message == WM_SYSCOMMAND && (detail & 0xfff0) == SC_KEYMENU;
  return message == WM_CLOSE || for_the_menu ? 0 : DefSubclassProc(window, message, detail, more);
}

}  // namespace

sf::IntRect monitor_in_use(const DisplayConnection& /*display*/) {
  POINT pointer{};
  GetCursorPos(&pointer);
  return area_of(MonitorFromPoint(pointer, MONITOR_DEFAULTTOPRIMARY));
}

DesktopWindow::DesktopWindow(DisplayConnection display, sf::IntRect area, bool fullscreen)
    : display_{std::move(display)}, window_{create_window()}, windowed_area_{area}, fullscreen_{fullscreen} {
  SetWindowSubclass(window_, hear, 0, reinterpret_cast<DWORD_PTR>(&unread_));
  place(window_, area, framed);
  if (fullscreen) place_itself();
}

DesktopWindow::~DesktopWindow() { DestroyWindow(window_); }

// This also brings SFML and PhysicalKeys their messages.
void DesktopWindow::read_the_desktop() {
  for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE);) {
    TranslateMessage(&message);
    DispatchMessageW(&message);
  }
}

void DesktopWindow::set_fullscreen(bool fullscreen) {
  if (std::exchange(fullscreen_, fullscreen) != fullscreen) place_itself();
}

void DesktopWindow::place_itself() {
  if (!fullscreen_) {
    place(window_, windowed_area_, framed);
    return;
  }
  if (IsZoomed(window_) || IsIconic(window_)) ShowWindow(window_, SW_SHOWNORMAL);
  windowed_area_ = inside_of(window_);
  place(window_, area_of(MonitorFromWindow(window_, MONITOR_DEFAULTTONEAREST)), bare);
}

}  // namespace toepoke::platform
