// How each device's buttons look in a prompt: as they are bound now, and as they are labelled on that very keyboard or
// gamepad.
#pragma once

#include <map>

#include "screens/vocabulary.hpp"
#include "widgets/prompt.hpp"

namespace toepoke::screens {

class KeyLabels {
 public:
  explicit KeyLabels(const input::Devices& devices) : devices_{devices} {}

  // What is printed on each key, by its name, where that is known.
  void label_keys(std::map<std::string, std::string> labels) { key_labels_ = std::move(labels); }

  [[nodiscard]] widgets::Cap of_input(Device device, const std::string& input) const;
  [[nodiscard]] widgets::KeyCaps of(Device device, PadControl control) const;
  [[nodiscard]] widgets::KeyCaps of_movement(Device device) const;
  [[nodiscard]] widgets::KeyCaps of_pause(Device device) const {
    return {of_input(device, input::is_pad(device) ? "start" : "Esc")};
  }

  // Up stands for up and down, and Left for left and right.
  [[nodiscard]] widgets::KeyCaps of(Device device, Nav nav) const;

  // A gamepad goes by its make, so that its number is not taken for a seat's.
  [[nodiscard]] std::string title_of(Device device) const;

 private:
  const input::Devices& devices_;
  std::map<std::string, std::string> key_labels_;
};

// As in "Pad 2".
std::string title_of(Layout layout);

}  // namespace toepoke::screens
