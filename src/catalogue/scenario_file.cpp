#include "catalogue/scenario_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ball/flight.hpp"
#include "control/pad.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "files/words.hpp"
#include "match/events.hpp"
#include "match/side.hpp"

namespace toepoke::catalogue {
namespace {

constexpr double longest_scenario = 7200;  // s
constexpr double furthest = 200;           // m
constexpr double near_enough = 1;          // m from where a restart belongs
constexpr double fastest = 100;            // m/s
constexpr double fastest_spin = 1000;      // rad/s

void require_on_pitch(const files::Yaml& value, Vec3 pos, const Pitch& pitch) {
  const bool in_a_net = std::abs(pos.x) < pitch.length / 2 + pitch.goal_depth &&
                        std::abs(pos.y) < pitch.goal_width / 2 && pos.z < pitch.goal_height;
  if (pos.z < 0) value.fail("that is under the grass; the height should be 0 or more");
  if (in_a_net || pitch.kept_in_the_ground(pos.xy(), 0) == pos.xy()) return;
  if (!pitch.walls) {
    value.fail(fmt::format("that is behind the boards, which stand at x = ±{} and y = ±{}",
                           pitch.length / 2 + pitch.run_off, pitch.width / 2 + pitch.run_off));
  }
  value.fail(fmt::format("that is outside the walls, which stand at x = ±{} and y = ±{} with corners of radius {}",
                         pitch.length / 2, pitch.width / 2, pitch.corner_radius));
}

PlacedPlayer named_player(const files::Yaml& where, const std::string& id, const Mode& mode) {
  for (const Side side : both_sides) {
    for (int slot = 0; slot < mode.team_size; ++slot) {
      if (files::same_word(id, label_of({side, slot}))) return {.side = side, .slot = slot};
    }
  }
  where.fail(fmt::format("there is no player '{0}'; {1} has H1 to H{2} and A1 to A{2}", id, mode.id, mode.team_size));
}

PlacedPlayer read_player(const files::Yaml& entry, const Mode& mode) {
  PlacedPlayer player = named_player(entry, entry.key(), mode);
  entry.allow_only({"pos", "vel", "facing", "stamina", "still", "booked", "seat"});
  player.pos = entry["pos"].vec2(furthest);
  require_on_pitch(entry["pos"], at_height(player.pos, 0), mode.pitch);
  if (const auto vel = entry.find("vel")) player.vel = vel->vec2(fastest);
  if (const auto facing = entry.find("facing")) player.facing = direction_at(radians(facing->number(-360, 360)));
  if (const auto stamina = entry.find("stamina")) player.stamina = stamina->number(0, 1);
  if (const auto still = entry.find("still")) player.still = still->boolean();
  if (const auto booked = entry.find("booked")) player.booked = booked->boolean();
  if (const auto seat = entry.find("seat")) player.seat = seat->integer(1, max_seats) - 1;
  if (player.still && player.seat) entry.fail("a still player cannot have a seat; remove one of the two");
  return player;
}

void add_seats(const files::Yaml& listed, std::vector<PlacedPlayer>& players, const Mode& mode,
               PerSeat<SeatSetup>& seats) {
  for (int number = 0; number < max_seats; ++number) {
    bool taken = false;
    for (const files::Yaml& entry : listed.entries()) {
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

PlayerIndex index_named_by(const files::Yaml& value, const Scenario& scenario, const Mode& mode) {
  const PlacedPlayer wanted = named_player(value, value.text(), mode);
  const auto found = std::ranges::find_if(scenario.players, [&](const PlacedPlayer& player) {
    return player.side == wanted.side && player.slot == wanted.slot;
  });
  if (found == scenario.players.end())
    value.fail(fmt::format("{} is not on the pitch; list that player under 'players'", value.text()));
  return static_cast<PlayerIndex>(found - scenario.players.begin());
}

void read_ball(const files::Yaml& entry, const Mode& mode, Scenario& scenario) {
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
    if (!mode.keepers) holder->fail(fmt::format("{} has no keepers, so nobody can hold the ball", mode.id));
    if (keeper.slot != 0) holder->fail("only a keeper can hold the ball; name H1 or A1");
    if (!mode.pitch.in_area(keeper.pos, keeper.side == Side::Home ? -1 : 1))
      holder->fail("a keeper can hold the ball only in that team's own area; move the keeper there");
  }
}

// Where the laws put a restart that is asked for there.
Vec2 lawful_spot(const RestartAwarded& award, const Pitch& pitch) {
  const double end = award.side == Side::Home ? 1 : -1;
  const Vec2 asked = pitch.kept_inside(award.spot, 0);
  const Vec2 flag{end * pitch.length / 2, sign_of(asked.y) * pitch.width / 2};
  switch (award.kind) {
    case RestartKind::KickOff: return {};
    case RestartKind::Penalty: return pitch.penalty_spot(end);
    case RestartKind::ThrowIn: return {asked.x, flag.y};
    case RestartKind::Corner: return moved_towards(flag, asked, pitch.corner_arc);
    case RestartKind::GoalKick:
      return {-end * at_least(asked.x * -end, pitch.length / 2 - pitch.goal_area_length),
              between(asked.y, -pitch.goal_area_width / 2, pitch.goal_area_width / 2)};
    default: return asked;
  }
}

RestartAwarded read_restart(const files::Yaml& entry, const Pitch& pitch) {
  entry.allow_only({"kind", "team", "pos"});
  RestartAwarded award{entry["kind"].as<RestartKind>(restart_names), entry["team"].as<Side>(side_names)};
  using enum RestartKind;
  if (pitch.walls && (award.kind == ThrowIn || award.kind == Corner || award.kind == GoalKick)) {
    entry["kind"].fail("between walls the ball never goes out; use another kind, or 'mode: classic'");
  }
  const bool has_one_place = award.kind == KickOff || award.kind == Penalty;
  const std::optional<files::Yaml> pos = has_one_place ? entry.find("pos") : entry["pos"];
  if (pos) award.spot = pos->vec2(furthest);
  const Vec2 lawful = lawful_spot(award, pitch);
  if (pos && !within(lawful, award.spot, near_enough)) {
    pos->fail(fmt::format("that restart cannot be taken from there; the nearest place is [{:.4g}, {:.4g}]", lawful.x,
                          lawful.y));
  }
  award.spot = lawful;
  return award;
}

ScriptedPad read_pad_entry(const files::Yaml& entry, int seats) {
  entry.allow_only({"tick", "seat", "move", "hold"});
  ScriptedPad scripted{.tick = entry["tick"].integer(0, to_ticks(longest_scenario)),
                       .seat = entry["seat"].integer(1, max_seats) - 1};
  if (scripted.seat >= seats)
    entry["seat"].fail(fmt::format("nobody has seat {0}; give a player 'seat: {0}'", scripted.seat + 1));
  if (const auto move = entry.find("move")) scripted.pad.move = move->vec2(furthest);
  if (const auto hold = entry.find("hold")) {
    for (const files::Yaml& button : hold->items()) scripted.pad.hold(button.as<Button>(button_names));
  }
  return scripted;
}

}  // namespace

Scenario read_scenario(const files::Yaml& file, const Mode& mode, PerSeat<SeatSetup>& seats) {
  Scenario scenario{.duration = to_ticks(file["seconds"].number(0, longest_scenario))};
  if (const auto players = file.find("players")) {
    for (const files::Yaml& entry : players->entries()) scenario.players.push_back(read_player(entry, mode));
    std::ranges::sort(scenario.players, {},
                      [](const PlacedPlayer& player) { return std::pair{player.side, player.slot}; });
    add_seats(*players, scenario.players, mode, seats);
  }

  if (const auto restart = file.find("restart")) {
    if (file.find("ball")) restart->fail("'restart' takes the place of 'ball'; keep one of the two");
    scenario.restart = read_restart(*restart, mode.pitch);
  } else {
    read_ball(file["ball"], mode, scenario);
  }

  if (const auto pads = file.find("pads")) {
    for (const files::Yaml& entry : pads->items()) {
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

}  // namespace toepoke::catalogue
