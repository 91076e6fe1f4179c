// A match that is made up, one event at a time, for the director to tell.
#pragma once

#include "story/commentator.hpp"
#include "story/director.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

// Each story's one line is its own name, so a line says which story was told.
inline story::PhraseBook names_for_lines() {
  story::PhraseBook book;
  for (const std::string_view name : story::story_names) book[std::string{name}] = {std::string{name}};
  return book;
}

// Reds attack to the right. The first half of the players are theirs.
struct MadeUp {
  MatchSetup setup = default_setup("classic").match;
  story::Commentator commentator{names_for_lines()};
  std::map<PersonId, PersonId> rivals;
  story::Director director{setup, commentator, [this](PersonId id) { return rivals[id]; }, 1};
  Snapshot now{.phase = Phase::Play, .seconds_left = 100};

  MadeUp() {
    for (const Side side : both_sides) {
      for (int slot = 0; slot < max_team_size; ++slot)
        now.players.push_back({.side = side, .slot = slot, .keeper = slot == 0, .pos = {3.0 * slot, 0}});
    }
  }

  static PlayerIndex red(int slot) { return slot; }
  static PlayerIndex blue(int slot) { return max_team_size + slot; }

  Snapshot tick(std::initializer_list<Event> events = {}) {
    ++now.tick;
    ++now.phase_age;
    now.events.clear();
    for (const Event& event : events) now.events.push_back(event);
    return director.tell(now);
  }

  Snapshot begin(Phase phase, std::initializer_list<Event> events = {}) {
    now.phase = phase;
    now.phase_age = -1;
    commentator = story::Commentator{names_for_lines()};  // or he would pass over a story that he has told
    return tick(events);
  }

  void touch(PlayerIndex player, TouchKind kind, double from_goal = 10, double speed = 20) {
    const double attacks = now.attacks(now.players[player].side);
    const Vec3 ball{attacks * (setup.mode.pitch.length / 2 - from_goal), 0, 0};
    tick({Touch{.player = player, .kind = kind, .ball = ball, .vel = {attacks * speed, 0, 0}}});
  }

  Snapshot goes_in(PlayerIndex scorer, bool own = false) {
    const SeenPlayer& player = now.players[scorer];
    const Side side = own ? other(player.side) : player.side;
    now.last_goal = {.side = side, .scorer = scorer, .own = own, .by = Member{player.side, player.slot}};
    ++now.score[side];
    return begin(Phase::Goal, {*now.last_goal});
  }

  // From a kick-off. Gives what is said of it.
  std::string score(PlayerIndex scorer) {
    begin(Phase::Play, {RestartAwarded{}});
    touch(scorer, TouchKind::Shot);
    return goes_in(scorer).commentary;
  }
};

}  // namespace toepoke::testing
