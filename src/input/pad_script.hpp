// A script that plugs in, presses and unplugs virtual gamepads: for tests and bug reports. docs/playing.md has the
// format.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "core/time.hpp"
#include "files/yaml.hpp"
#include "input/virtual_pad.hpp"

namespace toepoke::input {

class PadScript {
 public:
  // What a script can see and do, beyond its pads.
  struct Stage {
    std::string_view screen;
    std::function<void(const std::string& file)> screenshot;
  };

  // Throws FileError.
  explicit PadScript(const files::Yaml& file);

  // Call it before each tick, until it is false. Throws FileError if a screen that it waits for never comes.
  bool play(const Stage& stage);

 private:
  enum class Verb : std::uint8_t { Plug, Unplug, Press, Hold, Release, Stick, Wait, Until, Expect, Screenshot };

  struct Step {
    files::Yaml source;
    Verb verb;
    std::vector<int> pads;
    std::vector<std::string> words;  // buttons, or one screen or file
    PadModel model = PadModel::Xbox;
    Vec2 stick;
    Tick ticks = 0;
  };

  static Step read_step(const files::Yaml& entry);
  bool is_over(const Step& step, const Stage& stage);
  void work_pad(const Step& step, int number);

  std::vector<Step> steps_;
  std::size_t next_ = 0;
  Tick age_ = 0;  // of the step
  std::map<int, VirtualPad> pads_;
};

}  // namespace toepoke::input
