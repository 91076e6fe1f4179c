#include "content/settings.hpp"

#include <tuple>

#include <fmt/core.h>

#include "content/words.hpp"

namespace toepoke {
namespace {

// Each plain setting is listed once, for reading and for writing. `visit` takes a key, a value and a number's range.
template <class AnySettings, class Visit>
void each_general_setting(AnySettings& settings, const Visit& visit) {
  visit("volume", settings.volume, 0, loudest);
  visit("effects", settings.effects, 0, loudest);
  visit("crowd", settings.crowd, 0, loudest);
  visit("music", settings.music, 0, loudest);
  visit("speed", settings.speed, slowest_speed, fastest_speed);
  visit("shake", settings.shake);
  visit("radar", settings.radar);
  visit("goal_replays", settings.goal_replays);
  visit("rumble", settings.rumble);
  visit("fullscreen", settings.fullscreen);
}

template <class AnyChoice, class Visit>
void each_match_setting(AnyChoice& match, const Visit& visit) {
  visit("mode", match.mode);
  visit("surface", match.surface);
  visit("home", match.team.home);
  visit("away", match.team.away);
  visit("cpu_level", match.cpu_level);
  visit("home_level", match.level.home);
  visit("away_level", match.level.away);
  visit("home_handicap", match.handicap.home, 0, heaviest_handicap);
  visit("away_handicap", match.handicap.away, 0, heaviest_handicap);
  visit("minutes", match.minutes, 1, longest_match);
  visit("night", match.night);
  visit("knockout", match.knockout);
  visit("offside", match.laws.offside);
  visit("fouls", match.laws.fouls);
  visit("cards", match.laws.cards);
}

void read_value(const Yaml& entry, int& value, int lowest, int highest) { value = entry.integer(lowest, highest); }
void read_value(const Yaml& entry, bool& value) { value = entry.boolean(); }
void read_value(const Yaml& entry, std::string& value) { value = entry.text(); }

// A visitor that reads from `map`, and adds each key that it looks for to `keys`.
auto reader_of(const Yaml& map, std::vector<std::string_view>& keys) {
  return [&map, &keys](std::string_view key, auto& value, auto... range) {
    keys.push_back(key);
    if (const auto entry = map.find(key)) read_value(*entry, value, range...);
  };
}

void read_match(const Yaml& map, MatchChoice& match) {
  std::vector<std::string_view> keys;
  each_match_setting(match, reader_of(map, keys));
  map.allow_only(keys);
}

void read_seats(const Yaml& list, std::array<SeatChoice, max_seats>& seats) {
  const std::vector<Yaml> items = list.items();
  if (items.size() > seats.size())
    list.fail(fmt::format("there are {} seats; list {} at most", items.size(), max_seats));
  for (std::size_t seat = 0; seat < items.size(); ++seat) {
    items[seat].allow_only({"side", "assists"});
    seats.at(seat) = {items[seat]["side"].as<Side>(side_names), items[seat]["assists"].as<Assist>(assist_names)};
  }
}

void read_bindings(const Yaml& map, Bindings& bindings) {
  map.allow_only(layout_names);
  for (const Yaml& controls : map.entries()) {
    const auto layout = static_cast<Layout>(*place_among(controls.key(), layout_names));
    const std::vector<std::string_view> inputs = bindable_inputs(layout);
    controls.allow_only(control_names);
    for (const Yaml& input : controls.entries()) {
      bindings.bind({layout, static_cast<PadControl>(*place_among(input.key(), control_names))},
                    inputs[input.choice(inputs)]);
    }
  }
}

std::string written(int value) { return std::to_string(value); }
std::string written(bool value) { return value ? "true" : "false"; }

std::string written(const std::string& value) {
  std::string text = "'";
  for (const char letter : value) text.append(letter == '\'' ? 2 : 1, letter);
  return text + "'";
}

auto writer_to(std::string& text, std::string_view indent) {
  return [&text, indent](std::string_view key, const auto& value, auto... /*range*/) {
    text += fmt::format("{}{}: {}\n", indent, key, written(value));
  };
}

std::string bindings_text(const Bindings& bindings) {
  std::string text;
  for (std::size_t layout = 0; layout < layout_names.size(); ++layout) {
    text += fmt::format("  {}: {{", layout_names.at(layout));
    for (std::size_t control = 0; control < control_names.size(); ++control) {
      text += fmt::format("{}{}: {}", control > 0 ? ", " : "", control_names.at(control),
                          bindings[{static_cast<Layout>(layout), static_cast<PadControl>(control)}]);
    }
    text += "}\n";
  }
  return text;
}

}  // namespace

Settings read_settings(const Yaml& file) {
  Settings settings;
  std::ignore = file["version"].integer(1, settings_version);
  std::vector<std::string_view> keys{"version", "match", "seats", "controls", "drills_passed"};
  each_general_setting(settings, reader_of(file, keys));
  file.allow_only(keys);
  if (const auto match = file.find("match")) read_match(*match, settings.match);
  if (const auto seats = file.find("seats")) read_seats(*seats, settings.seats);
  if (const auto controls = file.find("controls")) read_bindings(*controls, settings.bindings);
  if (const auto drills = file.find("drills_passed")) {
    for (const Yaml& drill : drills->items()) settings.drills_passed.insert(drill.text());
  }
  return settings;
}

std::string settings_text(const Settings& settings) {
  std::string text =
      fmt::format("# Toepoke rewrites this file when a setting changes.\nversion: {}\n", settings_version);
  each_general_setting(settings, writer_to(text, ""));
  text += "match:\n";
  each_match_setting(settings.match, writer_to(text, "  "));
  text += "seats:\n";
  for (const auto& [side, assist] : settings.seats) {
    text += fmt::format("  - {{side: {}, assists: {}}}\n", name_of(side, side_names), name_of(assist, assist_names));
  }
  text += "controls:\n" + bindings_text(settings.bindings) + "drills_passed:\n";
  for (const std::string& drill : settings.drills_passed) text += fmt::format("  - {}\n", written(drill));
  return text;
}

MatchOptions options_for(const MatchChoice& choice, BySide<bool> people) {
  BySide<std::string> level = choice.level;
  if (people.home || people.away) {
    for (const Side side : both_sides) level[side] = people[side] ? MatchOptions{}.level[side] : choice.cpu_level;
  }
  return {.mode = choice.mode,
          .surface = choice.surface.empty() ? std::nullopt : std::optional{choice.surface},
          .team = choice.team,
          .level = level,
          .minutes = static_cast<double>(choice.minutes),
          .knockout = choice.knockout,
          .night = choice.night,
          .laws = choice.laws,
          .handicap = choice.handicap};
}

}  // namespace toepoke
