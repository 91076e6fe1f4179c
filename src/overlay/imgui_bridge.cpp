#include "overlay/imgui_bridge.hpp"

#include <algorithm>

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Event.hpp>
#include <imgui.h>
// It needs imgui.h first.
#include <backends/imgui_impl_opengl2.h>

namespace toepoke {

ImGuiBridge::ImGuiBridge(sf::RenderWindow& window) : window_{window} {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetStyle().Colors[ImGuiCol_WindowBg] = {0.08F, 0.06F, 0.16F, 0.88F};
  ImGui_ImplOpenGL2_Init();
}

ImGuiBridge::~ImGuiBridge() {
  window_.setActive();
  ImGui_ImplOpenGL2_Shutdown();
  ImGui::DestroyContext();
}

void ImGuiBridge::handle(const sf::Event& event) {
  ImGuiIO& io = ImGui::GetIO();
  const bool pressed = event.type == sf::Event::MouseButtonPressed;
  if (event.type == sf::Event::MouseMoved) {
    io.MousePos = {static_cast<float>(event.mouseMove.x), static_cast<float>(event.mouseMove.y)};
  } else if (event.type == sf::Event::MouseWheelScrolled) {
    io.MouseWheel += event.mouseWheelScroll.delta;
  } else if ((pressed || event.type == sf::Event::MouseButtonReleased) &&
             event.mouseButton.button < std::ssize(down_)) {
    down_.at(event.mouseButton.button) = pressed;
    clicked_.at(event.mouseButton.button) |= pressed;
  }
}

void ImGuiBridge::begin_frame(double seconds) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(window_.getSize().x), static_cast<float>(window_.getSize().y)};
  io.DeltaTime = std::max(static_cast<float>(seconds), 1e-4F);  // it aborts on zero
  for (std::size_t button = 0; button < down_.size(); ++button)
    io.MouseDown[button] = down_.at(button) || clicked_.at(button);
  clicked_ = {};
  ImGui_ImplOpenGL2_NewFrame();
  ImGui::NewFrame();
}

void ImGuiBridge::end_frame() {
  ImGui::Render();
  // The renderer switches off state that SFML assumes is on.
  window_.pushGLStates();
  ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
  window_.popGLStates();
}

}  // namespace toepoke
