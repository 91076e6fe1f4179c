// The layers that show what a player senses, weighs and hears.
#include <fmt/format.h>

#include "ai/attack/carrier.hpp"
#include "ai/senses.hpp"
#include "core/scalar.hpp"
#include "overlay/pitch/layers.hpp"
#include "skills/kicks.hpp"

namespace toepoke::overlay {
namespace {

using inks::faded;

constexpr Tick options_shown_for = ticks_per_second;  // unless the game is paused on the Why tab
constexpr int runners_up = 3;

bool is_fresh(const Inspection& seen, const Decision* decision) {
  const bool being_read = seen.bench.paused() && seen.picks.tab == Tab::Why;
  return decision != nullptr && (being_read || seen.match().tick - decision->key.tick <= options_shown_for);
}

std::string caption(const Option& option) { return fmt::format("{} {:.2f}", option.name, option.score); }

void draw_sight_line(PitchPainter& painter, Vec2 from, Vec2 to, double clear) {
  const ImU32 colour = clear > 0.5 ? inks::good : inks::bad;
  painter.line(from, to, faded(colour, 0.8), 1);
  painter.label(mix(from, to, 0.6), fmt::format("{:.2f}", clear), colour, -1);
}

}  // namespace

void draw_options(PitchPainter& painter, const Inspection& seen) {
  const Decision* const decision = seen.decision();
  if (!is_fresh(seen, decision) || (!seen.tried.empty() && seen.picks.tab == Tab::Ahead)) return;
  const Option& best = decision->options.front();
  // Where he was when he decided.
  if (!within(decision->stood, seen.match().players[seen.subject].pos, 2))
    painter.circle(decision->stood, 0.5, inks::gold);
  for (const Option& option : decision->options) painter.dot(option.target, faded(inks::white, 0.6), 1.5F);

  // The next best of other kinds say more than the same thing done a little differently.
  std::set<std::string_view> shown{best.name};
  for (const Option& option : decision->options) {
    if (std::ssize(shown) > runners_up || !shown.insert(option.name).second) continue;
    painter.dashes(decision->stood, option.target, faded(inks::white, 0.75), 1);
    painter.dot(option.target, inks::white);
    if (seen.bench.paused())
      painter.label(painter.last_seen(decision->stood, option.target), caption(option), inks::white, 4);
  }
  painter.arrow(decision->stood, best.target, inks::gold, 2.5F);
  painter.label(painter.last_seen(decision->stood, best.target), caption(best), inks::gold, 5);
}

void draw_hovered_option(PitchPainter& painter, const Inspection& seen) {
  if (!seen.hovered || seen.picks.tab == Tab::Ahead) return;
  painter.arrow(seen.decision()->stood, seen.hovered->target, inks::cyan, 3);
  painter.circle(seen.hovered->target, 1, inks::cyan, 2);
  painter.label(painter.last_seen(seen.decision()->stood, seen.hovered->target), caption(*seen.hovered), inks::cyan, 8);
}

void draw_dribbles(PitchPainter& painter, const Inspection& seen) {
  const Decision* decision = seen.decision();
  if (!decision || decision->key.question != carrier_question) {
    const Notebook& notebook = seen.bench.notebook();
    decision = notebook.on_the_ball() == nobody ? nullptr : notebook.latest(notebook.on_the_ball(), carrier_question);
  }
  if (!is_fresh(seen, decision)) return;
  std::vector<const Option*> dribbles;
  for (const Option& option : decision->options) {
    if (option.name == "dribble") dribbles.push_back(&option);
  }
  for (const Option* const dribble : dribbles) {
    const ImU32 colour = inks::heat(ramp(dribble->score, dribbles.back()->score, dribbles.front()->score));
    painter.line(mix(decision->stood, dribble->target, 0.3), dribble->target, colour, 2.5F);
  }
}

void draw_senses(PitchPainter& painter, const Inspection& seen) {
  const Situation now = seen.now();
  const Vec2 pos = now.me().pos;
  painter.disc(pos, now.skills.senses.free_space, faded(inks::white, 0.08));
  painter.circle(pos, now.skills.senses.free_space, faded(inks::white, 0.7), 1);
  painter.circle(pos, now.tuning.defence.near_ball, inks::orange, 1);
  painter.circle(pos, now.match.tuning(now.me()).outlook.control_range, inks::gold, 1);
  if (shooting_chance(now, pos) > 0) {
    for (const double side : {-1.0, 1.0}) {
      const Vec2 corner = corner_of_their_goal(now, side);
      draw_sight_line(painter, pos, corner, sight_of_goal(now, pos, corner));
    }
  }
  for (PlayerIndex mate = 0; mate < now.match.players.size(); ++mate) {
    const Vec2 there = now.match.players[mate].pos;
    if (now.is_team_mate(mate) && within(pos, there, now.tuning.carrier.longest_pass))
      draw_sight_line(painter, pos, there, lane_safety(now, pos, there, pass_to_feet(now, pos, mate).seconds));
  }
}

void draw_calls(PitchPainter& painter, const Inspection& seen) {
  constexpr Tick shown_for = ticks_per_second / 2;
  const Match& match = seen.match();
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    for (const Call& call : calls_heard_by(seen.game, index)) {
      if (call.age > shown_for) continue;
      const Vec2 pos = match.players[index].pos;
      if (call.from == nobody) {
        if (call.age == 0) painter.label(pos, fmt::format("hears “{}”", call.words), inks::cyan);
        continue;
      }
      const Vec2 caller = match.players[call.from].pos;
      painter.dashes(caller, pos, inks::cyan, 1);
      painter.label(painter.last_seen(pos, caller), fmt::format("“{}”", call.words), inks::cyan, 3);
    }
  }
}

void draw_ids(PitchPainter& painter, const Inspection& seen) {
  for (const Player& player : seen.match().players)
    painter.label(player.pos, label_of(player.member()), seen.team_inks[player.side], 1);
}

void draw_doings(PitchPainter& painter, const Inspection& seen) {
  for (PlayerIndex index = 0; index < seen.match().players.size(); ++index) {
    const Player& player = seen.match().players[index];
    painter.label(player.pos, doing(seen, index), seen.team_inks[player.side]);
  }
}

}  // namespace toepoke::overlay
