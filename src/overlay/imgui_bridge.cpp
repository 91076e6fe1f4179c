#include "overlay/imgui_bridge.hpp"

#include <algorithm>
#include <cmath>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <imgui.h>
#include <imgui_internal.h>
// It needs imgui.h first, and packagers put it in different places.
#if __has_include(<imgui_impl_opengl2.h>)
#include <imgui_impl_opengl2.h>
#else
#include <backends/imgui_impl_opengl2.h>
#endif

#include "overlay/fonts.hpp"

namespace toepoke::overlay {
namespace {

using Key = sf::Keyboard;

constexpr double repeats_after = 0.35;  // s
constexpr double repeats_every = 1.0 / 30;
constexpr int frames_to_settle = 3;  // ImGui says who has the keyboard a frame or two after it has changed hands

// Latin with its extensions, Greek and Cyrillic; Vietnamese; dashes and quotes; arrows; signs; ticks and crosses.
constexpr std::array<ImWchar, 13> glyphs{0x20,   0x52F,  0x1E00, 0x1EFF, 0x2010, 0x203A, 0x2190,
                                         0x2195, 0x2212, 0x2212, 0x2713, 0x2717, 0};

// Those that a text field needs.
constexpr auto editing_keys = std::to_array<std::pair<Key::Key, int>>({{Key::Left, ImGuiKey_LeftArrow},
                                                                       {Key::Right, ImGuiKey_RightArrow},
                                                                       {Key::Home, ImGuiKey_Home},
                                                                       {Key::End, ImGuiKey_End},
                                                                       {Key::Delete, ImGuiKey_Delete},
                                                                       {Key::Backspace, ImGuiKey_Backspace},
                                                                       {Key::Enter, ImGuiKey_Enter},
                                                                       {Key::Escape, ImGuiKey_Escape},
                                                                       {Key::A, ImGuiKey_A},
                                                                       {Key::C, ImGuiKey_C},
                                                                       {Key::V, ImGuiKey_V},
                                                                       {Key::X, ImGuiKey_X},
                                                                       {Key::Z, ImGuiKey_Z}});

const char* clipboard_text() {
  static std::string text;
  const auto utf8 = sf::Clipboard::getString().toUtf8();
  text.assign(utf8.begin(), utf8.end());
  return text.c_str();
}

void set_clipboard_text(std::string_view text) {
  sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
}

// Input became a queue of events in 1.87, and its modifiers were renamed in 1.89.
#if IMGUI_VERSION_NUM >= 18700

void connect_input() { ImGui::GetIO().ConfigInputTrickleEventQueue = false; }
void set_mouse(ImVec2 place) { ImGui::GetIO().AddMousePosEvent(place.x, place.y); }
void set_button(int button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }
void turn_wheel(float steps) { ImGui::GetIO().AddMouseWheelEvent(0, steps); }
void set_key(int key, bool down) { ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(key), down); }
void set_modifiers(bool control, bool shift) {
#if IMGUI_VERSION_NUM >= 18900
  set_key(ImGuiMod_Ctrl, control);
  set_key(ImGuiMod_Shift, shift);
#else
  set_key(ImGuiKey_ModCtrl, control);
  set_key(ImGuiKey_ModShift, shift);
#endif
}

#else

void connect_input() {
  for (const auto& [ours, theirs] : editing_keys) ImGui::GetIO().KeyMap[theirs] = theirs;
}
void set_mouse(ImVec2 place) { ImGui::GetIO().MousePos = place; }
void set_button(int button, bool down) { ImGui::GetIO().MouseDown[button] = down; }
void turn_wheel(float steps) { ImGui::GetIO().MouseWheel += steps; }
void set_key(int key, bool down) { ImGui::GetIO().KeysDown[key] = down; }
void set_modifiers(bool control, bool shift) {
  ImGui::GetIO().KeyCtrl = control;
  ImGui::GetIO().KeyShift = shift;
}

#endif

// The clipboard moved in 1.91.1.
#if IMGUI_VERSION_NUM >= 19110

void connect_clipboard() {
  ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
  platform.Platform_GetClipboardTextFn = [](ImGuiContext* /*context*/) { return clipboard_text(); };
  platform.Platform_SetClipboardTextFn = [](ImGuiContext* /*context*/, const char* text) { set_clipboard_text(text); };
}

#else

void connect_clipboard() {
  ImGui::GetIO().GetClipboardTextFn = [](void* /*user*/) { return clipboard_text(); };
  ImGui::GetIO().SetClipboardTextFn = [](void* /*user*/, const char* text) { set_clipboard_text(text); };
}

#endif

// Since 1.92 a font has any size, and the renderer keeps its own textures.
#if IMGUI_VERSION_NUM >= 19200

void fonts_have_changed(float em) { ImGui::GetStyle().FontSizeBase = em; }
void push_font(ImFont* font) { ImGui::PushFont(font, 0); }

#else

void fonts_have_changed(float /*em*/) {
  ImGui_ImplOpenGL2_DestroyFontsTexture();
  ImGui_ImplOpenGL2_CreateFontsTexture();
}
void push_font(ImFont* font) { ImGui::PushFont(font); }

#endif

bool has_a_dropdown_open() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }
void close_dropdown() { ImGui::ClosePopupsOverWindow(nullptr, false); }

ImVec2 place_of(int x, int y) { return {static_cast<float>(x), static_cast<float>(y)}; }

// True if ImGui has to see this before the next.
bool feed_key(const sf::Event::KeyEvent& key, bool down) {
  const auto is = [&](Key::Key left, Key::Key right, bool otherwise) {
    return key.code == left || key.code == right ? down : otherwise;
  };
  const bool control = is(Key::LControl, Key::RControl, key.control);
  set_modifiers(control, is(Key::LShift, Key::RShift, key.shift));
  const auto* const known = std::ranges::find(editing_keys, key.code, &std::pair<Key::Key, int>::first);
  const bool letter = key.code >= Key::A && key.code <= Key::Z;
  if (known != editing_keys.end()) set_key(known->second, down && (control || !letter));
  return control || !letter;
}

}  // namespace

ImGuiBridge::ImGuiBridge(sf::RenderWindow& window) : window_{window} {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  connect_input();
  connect_clipboard();
  ImGui_ImplOpenGL2_Init();
}

ImGuiBridge::~ImGuiBridge() {
  window_.setActive();
  ImGui_ImplOpenGL2_Shutdown();
  ImGui::DestroyContext();
}

void ImGuiBridge::let_go() {
  events_.clear();
  release_all();
  ImGui::ClearActiveID();
  close_dropdown();
  has_keyboard_for_ = 0;
}

void ImGuiBridge::release_all() {
  held_.reset();
  set_modifiers(false, false);
  for (const auto& [ours, theirs] : editing_keys) set_key(theirs, false);
  for (int button = 0; button <= sf::Mouse::Middle; ++button) set_button(button, false);
}

bool ImGuiBridge::feed(const sf::Event& event) {
  const bool down = event.type == sf::Event::MouseButtonPressed || event.type == sf::Event::KeyPressed;
  switch (event.type) {
    case sf::Event::MouseMoved: set_mouse(place_of(event.mouseMove.x, event.mouseMove.y)); return false;
    case sf::Event::MouseLeft:
      if (!ImGui::IsAnyMouseDown()) set_mouse({-FLT_MAX, -FLT_MAX});
      return false;
    case sf::Event::MouseWheelScrolled:
      if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) turn_wheel(event.mouseWheelScroll.delta);
      return false;
    case sf::Event::TextEntered: ImGui::GetIO().AddInputCharacter(event.text.unicode); return false;
    case sf::Event::LostFocus: release_all(); return true;
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
      if (event.mouseButton.button > sf::Mouse::Middle) return false;
      set_mouse(place_of(event.mouseButton.x, event.mouseButton.y));
      set_button(event.mouseButton.button, down);
      return true;
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased:
      if (down) {
        held_ = event.key.code;
        held_for_ = 0;
      } else if (held_ == event.key.code) {
        held_.reset();
      }
      return feed_key(event.key, down);
    default: return false;
  }
}

void ImGuiBridge::load_fonts(float em) {
  em_ = em;
  ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
  fonts.Clear();
  ImFontConfig config;
  config.SizePixels = em;
  config.OversampleH = 2;
  config.RasterizerMultiply = 1.2F;  // light letters on a dark ground look thin
  config.FontDataOwnedByAtlas = false;
  for (const std::string_view font : {regular_font, bold_font}) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): it only reads what it does not own
    fonts.AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()), em, &config,
                               glyphs.data());
  }
  fonts_have_changed(em);
}

void ImGuiBridge::begin_frame(double em, double seconds) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(window_.getSize().x), static_cast<float>(window_.getSize().y)};
  io.DeltaTime = std::max(static_cast<float>(seconds), 1e-4F);  // it aborts on zero
  held_for_ += io.DeltaTime;

  // A release waits for the next frame if the mouse has moved, so that a drag is seen to get there.
  for (bool moved = false, full = false; !full && !events_.empty(); events_.pop_front()) {
    const sf::Event& event = events_.front();
    if (moved && event.type == sf::Event::MouseButtonReleased) break;
    moved = moved || event.type == sf::Event::MouseMoved;
    full = feed(event);
  }
  if (static_cast<float>(em) != em_) load_fonts(static_cast<float>(em));
  ImGui_ImplOpenGL2_NewFrame();
  ImGui::NewFrame();
  const bool wants_keys = io.WantTextInput || has_a_dropdown_open() || ImGui::IsMouseClicked(0);
  has_keyboard_for_ = wants_keys ? frames_to_settle : std::max(has_keyboard_for_ - 1, 0);
  if (pressed(Key::Escape)) close_dropdown();
}

void ImGuiBridge::end_frame() {
  ImGui::Render();
  // The renderer switches off state that SFML assumes is on.
  window_.pushGLStates();
  ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
  window_.popGLStates();
}

bool ImGuiBridge::pressed_or_repeated(sf::Keyboard::Key key) const {
  const double before = held_for_ - ImGui::GetIO().DeltaTime;
  const bool due = std::floor(held_for_ / repeats_every) != std::floor(before / repeats_every);
  return pressed(key) || (held_ == key && held_for_ > repeats_after && due);
}

bool ImGuiBridge::has_the_keyboard() const {
  return has_keyboard_for_ > 0 || std::ranges::count(events_, sf::Event::MouseButtonPressed, &sf::Event::type) > 0;
}

bool ImGuiBridge::is_busy() const { return !events_.empty() || held_ || ImGui::IsAnyMouseDown(); }

Bold::Bold() { push_font(ImGui::GetIO().Fonts->Fonts.back()); }

Bold::~Bold() { ImGui::PopFont(); }

void stroke(ImDrawList& list, unsigned colour, float width, bool closed) {
  const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if IMGUI_VERSION_NUM >= 19280
  list.PathStroke(colour, width, flags);
#else
  list.PathStroke(colour, flags, width);
#endif
}

}  // namespace toepoke::overlay
