#include "input/pad_script.hpp"

#include <fmt/format.h>

#include "control/key_names.hpp"
#include "files/words.hpp"

namespace toepoke::input {
namespace {

constexpr auto verb_names =
    words("plug", "unplug", "press", "hold", "release", "stick", "wait", "until", "expect", "screenshot");
constexpr int most_pads = 8;
constexpr Tick longest_wait = 20 * 60 * ticks_per_second;

std::vector<int> read_pads(const files::Yaml& list) {
  std::vector<int> pads;
  for (const files::Yaml& pad : list.items()) pads.push_back(pad.integer(1, most_pads));
  return pads;
}

std::vector<std::string> read_buttons(const files::Yaml& list) {
  std::vector<std::string_view> names{bindable_pad_inputs.begin(), bindable_pad_inputs.end()};
  names.emplace_back("start");
  std::vector<std::string> buttons;
  for (const files::Yaml& button : list.items()) buttons.emplace_back(names[button.choice(names)]);
  return buttons;
}

}  // namespace

PadScript::PadScript(const files::Yaml& file) {
  for (const files::Yaml& entry : file.items()) steps_.push_back(read_step(entry));
}

PadScript::Step PadScript::read_step(const files::Yaml& entry) {
  const std::vector<files::Yaml> keys = entry.entries();
  const std::string first = keys.empty() ? "" : keys.front().key();
  const std::optional<int> verb = files::place_among(first, verb_names);
  if (!verb) entry.fail(fmt::format("a step cannot begin with '{}'; {}", first, files::suggestion(first, verb_names)));

  const files::Yaml& value = keys.front();
  Step step{entry, static_cast<Verb>(*verb)};
  if (step.verb == Verb::Plug) {
    entry.allow_only({"plug", "model"});
    if (const auto model = entry.find("model")) step.model = model->as<PadModel>(pad_model_names);
  } else if (step.verb >= Verb::Press && step.verb <= Verb::Stick) {
    entry.allow_only({first, "pads"});
    step.pads = read_pads(entry["pads"]);
  } else {
    entry.allow_only({first});
  }
  switch (step.verb) {
    case Verb::Plug:
    case Verb::Unplug: step.pads = read_pads(value); break;
    case Verb::Press:
    case Verb::Hold:
    case Verb::Release: step.words = read_buttons(value); break;
    case Verb::Stick: step.stick = value.vec2(1); break;
    case Verb::Wait: step.ticks = value.integer(0, longest_wait); break;
    default: step.words = {value.text()};
  }
  return step;
}

bool PadScript::play(const Stage& stage) {
  while (next_ < steps_.size() && is_over(steps_[next_], stage)) {
    ++next_;
    age_ = 0;
  }
  ++age_;
  return next_ < steps_.size();
}

bool PadScript::is_over(const Step& step, const Stage& stage) {
  switch (step.verb) {
    case Verb::Wait: return age_ >= step.ticks;
    case Verb::Screenshot: stage.screenshot(step.words.front()); return true;
    case Verb::Until:
    case Verb::Expect:
      if (files::same_word(stage.screen, step.words.front())) return true;
      if (step.verb == Verb::Until && age_ < longest_wait) return false;
      step.source.fail(fmt::format("the screen is '{}', not '{}'", stage.screen, step.words.front()));
    default:
      // A press is a tick down and a tick up.
      if (age_ >= (step.verb == Verb::Press ? 2 : 1)) return true;
      for (const int pad : step.pads) work_pad(step, pad);
      return false;
  }
}

void PadScript::work_pad(const Step& step, int number) {
  if (pads_.contains(number) == (step.verb == Verb::Plug)) {
    step.source.fail(fmt::format("pad {} is {} plugged in", number, pads_.contains(number) ? "already" : "not"));
  }
  if (step.verb == Verb::Plug) pads_.emplace(number, step.model);
  if (step.verb == Verb::Unplug) pads_.erase(number);
  if (step.verb == Verb::Stick) pads_.at(number).tilt(step.stick);
  for (const std::string& button : step.words) pads_.at(number).set(button, step.verb != Verb::Release && age_ == 0);
}

}  // namespace toepoke::input
