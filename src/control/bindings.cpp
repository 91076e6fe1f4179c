#include "control/bindings.hpp"

#include <algorithm>
#include <utility>

#include "control/key_names.hpp"

namespace toepoke {
namespace {

using Row = std::array<std::string_view, control_names.size()>;

Row usual(Layout layout) {
  switch (layout) {
    case Layout::Keyboard: return {"Up", "Down", "Left", "Right", "X", "C", "V", "Shift", "Space"};
    case Layout::LeftKeys: return {"W", "S", "A", "D", "F", "G", "H", "Shift", "Space"};
    case Layout::RightKeys: return {"Up", "Down", "Left", "Right", "Comma", "Period", "Slash", "R Shift", "M"};
    default: return {"up", "down", "left", "right", "a", "b", "x", "rb", "y"};
  }
}

Row stand_ins(Layout layout) {
  if (layout == Layout::Keyboard) return {"W", "S", "A", "D", "J", "K", "L", "R Shift", ""};
  return is_for_a_pad(layout) ? Row{"", "", "", "", "", "", "", "rt", "lb"} : Row{};
}

Layout sharer_of(Layout layout) {
  if (layout == Layout::LeftKeys) return Layout::RightKeys;
  return layout == Layout::RightKeys ? Layout::LeftKeys : layout;
}

template <class Inputs>
std::optional<PadControl> control_among(const Inputs& inputs, std::string_view input) {
  const auto found = std::ranges::find(inputs, input);
  if (found == inputs.end()) return std::nullopt;
  return static_cast<PadControl>(found - inputs.begin());
}

}  // namespace

std::vector<std::string_view> bindable_inputs(Layout layout) {
  if (is_for_a_pad(layout)) return {bindable_pad_inputs.begin(), bindable_pad_inputs.end()};
  std::vector<std::string_view> keys(bindable_keys.size());
  std::ranges::transform(bindable_keys, keys.begin(), &KeyName::name);
  return keys;
}

Bindings::Bindings() {
  for (std::size_t layout = 0; layout < inputs_.size(); ++layout) {
    std::ranges::copy(usual(static_cast<Layout>(layout)), inputs_.at(layout).begin());
  }
}

const std::string& Bindings::operator[](Use use) const {
  return inputs_.at(static_cast<std::size_t>(use.layout)).at(static_cast<std::size_t>(use.control));
}

std::string& Bindings::input_of(Use use) {
  return inputs_.at(static_cast<std::size_t>(use.layout)).at(static_cast<std::size_t>(use.control));
}

std::optional<PadControl> Bindings::bound_to(Layout layout, std::string_view input) const {
  return control_among(inputs_.at(static_cast<std::size_t>(layout)), input);
}

std::optional<PadControl> Bindings::meaning(Layout layout, std::string_view input) const {
  const std::optional<PadControl> bound = bound_to(layout, input);
  return bound ? bound : control_among(stand_ins(layout), input);
}

std::optional<Bindings::Use> Bindings::bind(Use use, std::string_view input) {
  for (const Layout layout : {use.layout, sharer_of(use.layout)}) {
    const std::optional<PadControl> control = bound_to(layout, input);
    if (!control) continue;
    const Use rival{layout, *control};
    if (rival == use) return std::nullopt;
    std::swap(input_of(use), input_of(rival));
    return rival;
  }
  input_of(use) = input;
  return std::nullopt;
}

void Bindings::reset(Layout layout) {
  const Row inputs = usual(layout);
  for (std::size_t control = 0; control < inputs.size(); ++control) {
    bind({layout, static_cast<PadControl>(control)}, inputs.at(control));
  }
}

}  // namespace toepoke
