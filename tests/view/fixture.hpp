// What the view's tests share: the game's own arcade match, and snapshots made by hand.
#pragma once

#include "assets/sheet_file.hpp"
#include "catalogue/mode_file.hpp"
#include "catalogue/team_file.hpp"
#include "files/locations.hpp"
#include "match/snapshot.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

struct Fixture {
  Mode mode = catalogue::read_mode(game_files().read(catalogue::FileKind::Mode, "arcade"), "arcade", game_files());
  Sheet sheet = assets::load_sheet();
  BySide<Team> teams{team("reds"), team("blues")};

  [[nodiscard]] Team team(const std::string& id) const {
    return catalogue::fielded(
        catalogue::read_team_file(game_files().read(catalogue::FileKind::Team, id), id, game_files()), mode,
        game_files());
  }
};

// Open play, with nobody on the pitch.
inline Snapshot ball_at(Vec3 pos, Vec3 vel = {}) {
  return {.phase = Phase::Play, .seconds_left = 60, .ball = {.pos = pos, .vel = vel}, .ball_ahead = pos.xy()};
}

inline SeenPlayer player_at(Vec2 pos, Vec2 vel = {}) {
  return {.slot = 1, .pos = pos, .vel = vel, .facing = {1, 0}, .heading = {1, 0}};
}

// The next tick, with everything keeping its speed.
inline Snapshot moved_on(Snapshot now) {
  ++now.tick;
  ++now.phase_age;
  now.events.clear();
  now.ball.pos += now.ball.vel * tick_seconds;
  now.ball_ahead = now.ball.pos.xy() + now.ball.vel.xy() * 0.5;
  for (SeenPlayer& player : now.players) player.pos += player.vel * tick_seconds;
  return now;
}

}  // namespace toepoke::testing
