// Gamepads, through SDL's controller layer, which knows where each model's buttons are.
//
// A pad has a number from 0, which outlives its cable: plugged in again, it gets the same one back.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/vec.hpp"

namespace toepoke::input {

// Whose symbols are on the buttons.
enum class PadMake : std::uint8_t { Xbox, PlayStation, Nintendo };

// Inputs are those of key_names.hpp, and "start", "stick_up", "stick_down", "stick_left" and "stick_right".
struct PadChange {
  int pad = 0;
  std::string input;
  bool down = false;
};

// Something pressed on a stranger: a pad that SDL has no mapping for.
struct StrangerPress {
  int instance = 0;
  std::string element;  // as a mapping names it: b3, h0.1, +a2 or -a2
};

class Gamepads {
 public:
  struct News {
    std::vector<PadChange> changes;
    std::vector<StrangerPress> strangers;
  };

  // Reads the gamecontrollerdb.txt in the person's settings folder, if there is one.
  Gamepads();
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  ~Gamepads();

  News poll();

  // Of all that have been seen, plugged in or not.
  [[nodiscard]] int count() const { return static_cast<int>(pads_.size()); }

  [[nodiscard]] bool plugged_in(int pad) const { return pads_.at(pad).instance.has_value(); }
  [[nodiscard]] PadMake make(int pad) const { return pads_.at(pad).make; }

  // Nothing within the dead zone, and 1 long well before the rim.
  [[nodiscard]] Vec2 stick(int pad) const;

  // `strength` is from 0 to 1.
  void rumble(int pad, double strength, double seconds) const;

  // Nothing once it has been unplugged, or has been given a mapping.
  [[nodiscard]] std::optional<std::string> stranger_name(int instance) const;

  // Makes it a pad like any other, and adds it to the person's gamecontrollerdb.txt. `elements` is as in
  // "a:b0,b:b1,". If the file cannot be saved it throws FileError, and the mapping lasts for this run.
  void teach(int instance, const std::string& elements);

 private:
  struct Known {
    std::optional<int> instance;  // SDL's id, which is new with each plugging in
    std::string model;
    std::string serial;  // many pads have none
    PadMake make = PadMake::Xbox;
    int unplugged_turn = 0;
    std::set<std::string> pushed;  // the triggers and stick directions that count as down
  };

  struct Stranger {
    int instance = 0;
    std::set<int> pushed_axes;
  };

  void plug_in(int device_index);
  void unplug(int instance);
  void move_axis(int pad, int axis, double value, News& news);
  static void move_stranger_axis(Stranger& stranger, int axis, int value, News& news);
  [[nodiscard]] std::optional<int> number_of(int instance) const;

  std::vector<Known> pads_;
  std::vector<Stranger> strangers_;
  int unpluggings_ = 0;
};

}  // namespace toepoke::input
