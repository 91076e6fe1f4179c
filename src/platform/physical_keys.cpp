#include "platform/physical_keys.hpp"

#include <cctype>
#include <utility>

#include "control/key_names.hpp"

namespace toepoke::platform {

void PhysicalKeys::name_key(int code, std::string_view place) {
  for (const KeyName& key : bindable_keys) {
    if (key.place == place) names_.at(code) = key.name;
  }
  for (const KeyName& key : fixed_keys) {
    if (key.place == place) names_.at(code) = key.name;
  }
}

void PhysicalKeys::note_change(int code, bool down) {
  if (!names_.at(code).empty() && !(down && down_[code])) unread_.push_back({names_.at(code), down});
  down_[code] = down;
}

// A key that is down as the keyboard comes back to the window was not pressed here, and its repeats are no presses
// either. One that is up may have been released while the desktop had the keyboard, as it does for a volume key.
void PhysicalKeys::note_held(const std::bitset<codes>& held) {
  for (int code = 0; code < codes; ++code) {
    if (down_[code] && !held[code]) note_change(code, false);
  }
  down_ = held;
}

std::vector<PhysicalKeys::Change> PhysicalKeys::poll() {
  read_the_keyboard();
  return std::exchange(unread_, {});
}

std::map<std::string, std::string> PhysicalKeys::labels() const {
  constexpr std::u32string_view printable = U"abcdefghijklmnopqrstuvwxyz.,:;!?'()[]-+=*/&#<>";
  const std::array<char32_t, codes> printed = printed_on_keys();
  std::map<std::string, std::string> labels;
  for (int code = 0; code < codes; ++code) {
    const std::string& name = names_.at(code);
    // The number row is known by its numbers, even where they need Shift, and the keypad by its own names.
    if (name.empty() || std::isdigit(name.front()) != 0 || name.starts_with("Num ")) continue;
    if (printable.find(printed.at(code)) != std::u32string_view::npos)
      labels[name] = static_cast<char>(printed.at(code));
  }
  return labels;
}

}  // namespace toepoke::platform
