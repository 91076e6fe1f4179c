#include "input/gamepads.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>

#include <SDL.h>
#include <fmt/format.h>

#include "core/file_error.hpp"
#include "core/scalar.hpp"
#include "files/text_file.hpp"
#include "input/sdl_names.hpp"
#include "platform/user_files.hpp"

namespace toepoke::input {
namespace {

// Shares of an axis's travel.
constexpr double dead_zone = 0.25;
constexpr double full_tilt = 0.8;
constexpr double bite = 0.55;       // where an axis counts as a button going down,
constexpr double let_go = 0.35;     // and up again; the gap keeps a trembling thumb from pressing twice
constexpr double hair_trigger = 2;  // a trigger bites this much sooner

struct AxisAsButton {
  int axis;
  double scale;
  const char* input;
};

constexpr std::array<AxisAsButton, 6> axes_as_buttons{{{SDL_CONTROLLER_AXIS_LEFTY, -1, "stick_up"},
                                                       {SDL_CONTROLLER_AXIS_LEFTY, 1, "stick_down"},
                                                       {SDL_CONTROLLER_AXIS_LEFTX, -1, "stick_left"},
                                                       {SDL_CONTROLLER_AXIS_LEFTX, 1, "stick_right"},
                                                       {SDL_CONTROLLER_AXIS_TRIGGERLEFT, hair_trigger, "lt"},
                                                       {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, hair_trigger, "rt"}}};

double share_of_travel(int value) { return static_cast<double>(value) / SDL_JOYSTICK_AXIS_MAX; }

std::filesystem::path mappings_file() { return platform::user_config_folder() / "gamecontrollerdb.txt"; }

std::string model_of(SDL_Joystick* joystick) {
  std::array<char, 33> guid{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid.data(), guid.size());
  return guid.data();
}

PadMake make_of(SDL_GameController* gamepad) {
  switch (SDL_GameControllerGetType(gamepad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PadMake::PlayStation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadMake::Nintendo;
    default: return PadMake::Xbox;
  }
}

}  // namespace

Gamepads::Gamepads() {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");                // or it swallows Ctrl+C
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");  // "a" is the bottom button, on a Switch pad too
  try {
    SDL_SetHint(SDL_HINT_GAMECONTROLLERCONFIG_FILE, mappings_file().string().c_str());
  } catch (const FileError&) {
    SDL_ResetHint(SDL_HINT_GAMECONTROLLERCONFIG_FILE);  // there is no home folder
  }
  // If this fails no pad ever arrives, and the keyboard still works.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

Gamepads::News Gamepads::poll() {
  News news;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    // Every event below keeps its device in the same place.
    const int which = event.jdevice.which;
    const std::optional<int> pad = number_of(which);
    const auto stranger = std::ranges::find(strangers_, which, &Stranger::instance);
    const bool strange = stranger != strangers_.end();
    const bool button = event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP;
    if (event.type == SDL_JOYDEVICEADDED) {
      plug_in(which);
    } else if (event.type == SDL_JOYDEVICEREMOVED) {
      unplug(which);
    } else if (pad && button && event.cbutton.button < sdl_button_names.size()) {
      news.changes.push_back({*pad, std::string{sdl_button_names.at(event.cbutton.button)}, event.cbutton.state != 0});
    } else if (pad && event.type == SDL_CONTROLLERAXISMOTION) {
      move_axis(*pad, event.caxis.axis, share_of_travel(event.caxis.value), news);
    } else if (strange && event.type == SDL_JOYBUTTONDOWN) {
      news.strangers.push_back({which, fmt::format("b{}", event.jbutton.button)});
    } else if (strange && event.type == SDL_JOYHATMOTION && std::has_single_bit(event.jhat.value)) {
      news.strangers.push_back({which, fmt::format("h{}.{}", event.jhat.hat, event.jhat.value)});
    } else if (strange && event.type == SDL_JOYAXISMOTION) {
      move_stranger_axis(*stranger, event.jaxis.axis, event.jaxis.value, news);
    }
  }
  return news;
}

void Gamepads::plug_in(int device_index) {
  const int instance = SDL_JoystickGetDeviceInstanceID(device_index);
  if (number_of(instance) || stranger_name(instance)) return;
  SDL_GameController* const gamepad = SDL_GameControllerOpen(device_index);
  if (!gamepad) {
    if (SDL_JoystickOpen(device_index)) strangers_.push_back({instance});
    return;
  }
  const char* const serial = SDL_GameControllerGetSerial(gamepad);
  const Known pad{instance, model_of(SDL_GameControllerGetJoystick(gamepad)), serial ? serial : "", make_of(gamepad)};

  // It takes the number of the missing pad that it is most like. Of identical ones, that is the last to have gone.
  const auto likeness = [&](const Known& old) {
    return std::tuple{!old.instance, old.model == pad.model, old.serial == pad.serial, old.unplugged_turn};
  };
  const auto likest = std::ranges::max_element(pads_, {}, likeness);
  if (likest != pads_.end() && !likest->instance) {
    *likest = pad;
  } else {
    pads_.push_back(pad);
  }
}

void Gamepads::unplug(int instance) {
  if (const auto pad = number_of(instance)) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(instance));
    pads_[*pad].instance.reset();
    pads_[*pad].unplugged_turn = ++unpluggings_;
  }
  if (std::erase_if(strangers_, [&](const Stranger& stranger) { return stranger.instance == instance; }) > 0) {
    SDL_JoystickClose(SDL_JoystickFromInstanceID(instance));
  }
}

void Gamepads::move_axis(int pad, int axis, double value, News& news) {
  std::set<std::string>& pushed = pads_[pad].pushed;
  for (const auto& [which, scale, input] : axes_as_buttons) {
    if (which != axis) continue;
    if (value * scale > bite && pushed.insert(input).second) news.changes.push_back({pad, input, true});
    if (value * scale < let_go && pushed.erase(input) > 0) news.changes.push_back({pad, input, false});
  }
}

void Gamepads::move_stranger_axis(Stranger& stranger, int axis, int value, News& news) {
  // A trigger rests at one end, so travel is measured from where the axis began.
  Sint16 rest = 0;
  SDL_JoystickGetAxisInitialState(SDL_JoystickFromInstanceID(stranger.instance), axis, &rest);
  const double travel = share_of_travel(value - rest);
  if (std::abs(travel) < let_go) stranger.pushed_axes.erase(axis);
  if (std::abs(travel) > bite && stranger.pushed_axes.insert(axis).second) {
    news.strangers.push_back({stranger.instance, fmt::format("{}a{}", travel > 0 ? '+' : '-', axis)});
  }
}

std::optional<int> Gamepads::number_of(int instance) const {
  const auto pad = std::ranges::find(pads_, instance, &Known::instance);
  return pad == pads_.end() ? std::nullopt : std::optional{static_cast<int>(pad - pads_.begin())};
}

Vec2 Gamepads::stick(int pad) const {
  if (!plugged_in(pad)) return {};
  SDL_GameController* const gamepad = SDL_GameControllerFromInstanceID(*pads_[pad].instance);
  const Vec2 tilt{share_of_travel(SDL_GameControllerGetAxis(gamepad, SDL_CONTROLLER_AXIS_LEFTX)),
                  -share_of_travel(SDL_GameControllerGetAxis(gamepad, SDL_CONTROLLER_AXIS_LEFTY))};
  return unit(tilt) * ramp(length(tilt), dead_zone, full_tilt);
}

void Gamepads::rumble(int pad, double strength, double seconds) const {
  if (!plugged_in(pad)) return;
  const auto motor = static_cast<Uint16>(between(strength, 0, 1) * SDL_MAX_UINT16);
  SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(*pads_[pad].instance), motor, motor,
                           static_cast<Uint32>(seconds * 1000));
}

std::optional<std::string> Gamepads::stranger_name(int instance) const {
  if (std::ranges::count(strangers_, instance, &Stranger::instance) == 0) return std::nullopt;
  const char* const name = SDL_JoystickName(SDL_JoystickFromInstanceID(instance));
  return name ? name : "Gamepad";
}

void Gamepads::teach(int instance, const std::string& elements) {
  std::string name = stranger_name(instance).value();
  std::ranges::replace(name, ',', ' ');
  const std::string mapping = fmt::format("{},{},{}platform:{},", model_of(SDL_JoystickFromInstanceID(instance)), name,
                                          elements, SDL_GetPlatform());
  SDL_GameControllerAddMapping(mapping.c_str());
  // Its twins are known now too.
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    const int twin = SDL_JoystickGetDeviceInstanceID(index);
    if (!stranger_name(twin) || SDL_IsGameController(index) == SDL_FALSE) continue;
    unplug(twin);
    plug_in(index);
  }

  const std::filesystem::path file = mappings_file();
  platform::update_file(file, [&] {
    std::error_code unreachable;
    std::string text = std::filesystem::exists(file, unreachable) ? files::read_text_file(file) : "";
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    return text + mapping + '\n';
  });
}

}  // namespace toepoke::input
