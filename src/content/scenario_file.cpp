#include "content/scenario_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "ball/flight.hpp"
#include "content/names.hpp"
#include "content/words.hpp"
#include "core/trig.hpp"

namespace toepoke {
namespace {

constexpr double longest_scenario = 7200;  // s
constexpr double furthest = 200;           // m
constexpr double fastest = 100;            // m/s
constexpr double fastest_spin = 1000;      // rad/s

void require_on_pitch(const Yaml& value, Vec3 pos, const Pitch& pitch) {
  const bool in_a_net = std::abs(pos.x) < pitch.length / 2 + pitch.goal_depth &&
                        std::abs(pos.y) < pitch.goal_width / 2 && pos.z < pitch.goal_height;
  if (pos.z < 0) value.fail("that is under the grass; the height should be 0 or more");
  if (in_a_net || pitch.kept_inside(pos.xy(), 0) == pos.xy()) return;
  value.fail(fmt::format("that is outside the walls, which stand at x = ±{} and y = ±{} with corners of radius {}",
                         pitch.length / 2, pitch.width / 2, pitch.corner_radius));
}

PlacedPlayer named_player(const Yaml& where, const std::string& id, const Mode& mode) {
  for (const Side side : both_sides) {
    for (int slot = 0; slot < mode.team_size; ++slot) {
      if (same_word(id, player_id(side, slot))) return {.side = side, .slot = slot};
    }
  }
  where.fail(fmt::format("there is no player '{0}'; {1} has H1 to H{2} and A1 to A{2}", id, mode.id, mode.team_size));
}

PlacedPlayer read_player(const Yaml& entry, const Mode& mode) {
  PlacedPlayer player = named_player(entry, entry.key(), mode);
  entry.allow_only({"pos", "vel", "facing", "stamina", "still", "seat"});
  player.pos = entry["pos"].vec2(furthest);
  require_on_pitch(entry["pos"], at_height(player.pos, 0), mode.pitch);
  if (const auto vel = entry.find("vel")) player.vel = vel->vec2(fastest);
  if (const auto facing = entry.find("facing")) player.facing = direction_at(radians(facing->number(-360, 360)));
  if (const auto stamina = entry.find("stamina")) player.stamina = stamina->number(0, 1);
  if (const auto still = entry.find("still")) player.still = still->boolean();
  if (const auto seat = entry.find("seat")) player.seat = seat->integer(1, max_seats) - 1;
  if (player.still && player.seat) entry.fail("a still player cannot have a seat; remove one of the two");
  return player;
}

void add_seats(const Yaml& listed, std::vector<PlacedPlayer>& players, const Mode& mode, PerSeat<SeatSetup>& seats) {
  for (int number = 0; number < max_seats; ++number) {
    bool taken = false;
    for (const Yaml& entry : listed.entries()) {
      if (read_player(entry, mode).seat != number) continue;
      if (taken) entry.fail(fmt::format("seat {} already has a player; give this one another", number + 1));
      if (number > seats.size()) entry.fail(fmt::format("there is no seat {}; number them from 1 with no gap", number));
      if (number == seats.size()) seats.push_back({.side = named_player(entry, entry.key(), mode).side});
      taken = true;
    }
  }
  // A seat from the command line may be on the other side.
  for (PlacedPlayer& player : players) {
    if (player.seat && seats[*player.seat].side != player.side) player.seat.reset();
  }
}

PlayerIndex index_named_by(const Yaml& value, const Scenario& scenario, const Mode& mode) {
  const PlacedPlayer wanted = named_player(value, value.text(), mode);
  const auto found = std::ranges::find_if(scenario.players, [&](const PlacedPlayer& player) {
    return player.side == wanted.side && player.slot == wanted.slot;
  });
  if (found == scenario.players.end())
    value.fail(fmt::format("{} is not on the pitch; list him under 'players'", value.text()));
  return static_cast<PlayerIndex>(found - scenario.players.begin());
}

void read_ball(const Yaml& entry, const Mode& mode, Scenario& scenario) {
  entry.allow_only({"pos", "vel", "spin", "last_touch", "held_by"});
  Ball& ball = scenario.ball;
  ball.pos = entry["pos"].vec3(furthest);
  require_on_pitch(entry["pos"], ball.pos, mode.pitch);
  if (const auto vel = entry.find("vel")) ball.vel = vel->vec3(fastest);
  if (ball.on_ground()) ball.spin = rolling_spin(ball.vel.xy());
  if (const auto spin = entry.find("spin")) ball.spin = spin->vec3(fastest_spin);
  if (const auto last = entry.find("last_touch")) scenario.last_touch = index_named_by(*last, scenario, mode);
  if (const auto holder = entry.find("held_by")) {
    scenario.held_by = index_named_by(*holder, scenario, mode);
    const PlacedPlayer& keeper = scenario.players[scenario.held_by];
    if (keeper.slot != 0) holder->fail("only a keeper can hold the ball; name H1 or A1");
    if (!mode.pitch.in_area(keeper.pos, keeper.side == Side::Home ? -1 : 1))
      holder->fail("a keeper can hold the ball only in his own area; move him there");
  }
}

Side read_restart(const Yaml& entry) {
  entry.allow_only({"kind", "team", "pos"});
  if (!same_word(entry["kind"].text(), "kick_off")) entry["kind"].fail("between walls the only restart is 'kick_off'");
  const auto pos = entry.find("pos");
  if (pos && pos->vec2(furthest) != Vec2{}) pos->fail("a kick-off is taken from [0, 0]");
  return entry["team"].as<Side>(side_names);
}

ScriptedPad read_pad_entry(const Yaml& entry, int seats) {
  entry.allow_only({"tick", "seat", "move", "hold"});
  ScriptedPad scripted{.tick = entry["tick"].integer(0, to_ticks(longest_scenario)),
                       .seat = entry["seat"].integer(1, max_seats) - 1};
  if (scripted.seat >= seats)
    entry["seat"].fail(fmt::format("nobody has seat {0}; give a player 'seat: {0}'", scripted.seat + 1));
  if (const auto move = entry.find("move")) scripted.pad.move = move->vec2(furthest);
  if (const auto hold = entry.find("hold")) {
    for (const Yaml& button : hold->items()) scripted.pad.hold(button.as<Button>(button_names));
  }
  return scripted;
}

}  // namespace

void check_scenario_keys(const Yaml& file) {
  file.allow_only({"mode", "surface", "seconds", "ball", "restart", "players", "pads", "score", "clock"});
}

Scenario read_scenario(const Yaml& file, const Mode& mode, PerSeat<SeatSetup>& seats) {
  Scenario scenario{.duration = to_ticks(file["seconds"].number(0, longest_scenario))};
  if (const auto players = file.find("players")) {
    for (const Yaml& entry : players->entries()) scenario.players.push_back(read_player(entry, mode));
    std::ranges::sort(scenario.players, {},
                      [](const PlacedPlayer& player) { return std::pair{player.side, player.slot}; });
    add_seats(*players, scenario.players, mode, seats);
  }

  if (const auto restart = file.find("restart")) {
    if (file.find("ball")) restart->fail("'restart' takes the place of 'ball'; keep one of the two");
    scenario.kick_off = read_restart(*restart);
  } else {
    read_ball(file["ball"], mode, scenario);
  }

  if (const auto pads = file.find("pads")) {
    for (const Yaml& entry : pads->items()) {
      const ScriptedPad pad = read_pad_entry(entry, seats.size());
      scenario.pads.insert(std::ranges::upper_bound(scenario.pads, pad.tick, {}, &ScriptedPad::tick), pad);
    }
  }
  if (const auto score = file.find("score")) {
    const auto goals = score->items();
    if (goals.size() != 2) score->fail("'score' should be [home, away]");
    scenario.score = {goals[0].integer(0, 99), goals[1].integer(0, 99)};
  }
  if (const auto clock = file.find("clock")) scenario.clock = to_ticks(clock->number(0, longest_scenario));
  return scenario;
}

}  // namespace toepoke
