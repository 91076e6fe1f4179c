// A gamepad that exists only inside this program. SDL, and so the game, cannot tell it from a real one.
#pragma once

#include <cstdint>
#include <string_view>

#include "core/names.hpp"
#include "core/vec.hpp"

namespace toepoke::input {

// The last is a model that SDL has no mapping for.
enum class PadModel : std::uint8_t { Xbox, PlayStation, Switch, Unknown };
inline constexpr auto pad_model_names = words("xbox", "playstation", "switch", "unknown");

class VirtualPad {
 public:
  // Plugs it in. A `Gamepads` must outlive it.
  explicit VirtualPad(PadModel model = PadModel::Xbox);
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad();

  // One of key_names.hpp, or "start". A change is lost unless the gamepads are polled before it is undone.
  void set(std::string_view input, bool down) const;
  void tilt(Vec2 stick) const;

  [[nodiscard]] int rumbles() const { return rumbles_; }

 private:
  int instance_ = 0;
  int rumbles_ = 0;
};

}  // namespace toepoke::input
