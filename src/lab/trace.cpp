#include "lab/trace.hpp"

#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/overloaded.hpp"
#include "game/hash.hpp"
#include "lab/json.hpp"
#include "match/clips/playback.hpp"
#include "match/clips/sheet.hpp"
#include "match/events.hpp"
#include "match/side.hpp"

namespace toepoke::lab {
namespace {

// Frames are most of a trace, and building them as text is many times faster than building them as JSON values.

std::string number(double value) { return fmt::format("{:.3f}", std::abs(value) < 0.0005 ? 0.0 : value); }
std::string list(Vec2 v) { return fmt::format("[{},{}]", number(v.x), number(v.y)); }
std::string list(Vec3 v) { return fmt::format("[{},{},{}]", number(v.x), number(v.y), number(v.z)); }
std::string list(const BySide<int>& pair) { return fmt::format("[{},{}]", pair.home, pair.away); }

std::string id_of(const Match& match, PlayerIndex index) {
  return index == nobody ? "null" : '"' + label_of(match.players[index].member()) + '"';
}

std::string side_or_null(std::optional<Side> side) {
  return side ? fmt::format(R"("{}")", name_of(*side, side_names)) : "null";
}

std::string ball_of(const Match& match) {
  const auto predicted = [&](int seconds) { return list(match.ball.in(seconds * ticks_per_second).pos); };
  return fmt::format(R"({{"pos":{},"vel":{},"held_by":{},"predicted":[{},{},{}]}})", list(match.ball.now().pos),
                     list(match.ball.now().vel), id_of(match, match.held_by), predicted(1), predicted(2), predicted(3));
}

std::string possession_of(const Match& match) {
  const Outlook& outlook = match.outlook;
  if (outlook.first == nobody) return "null";
  return fmt::format(R"({{"team":"{}","player":{},"control":{},"balance":{},"laggy_balance":{}}})",
                     name_of(match.players[outlook.first].side, side_names), id_of(match, outlook.first),
                     outlook.has_control(outlook.first), number(outlook.balance.home),
                     number(outlook.laggy_balance.home));
}

std::string player_of(const Game& game, PlayerIndex index) {
  const Match& match = game.match();
  const Player& player = match.players[index];
  const auto seat = game.seat_of(index);
  return fmt::format(
      R"({{"id":{},"keeper":{},"pos":{},"vel":{},"facing":{},"state":"{}","seat":{},"clip":{},"frame":{},"stamina":{},"time_to_ball":{}}})",
      id_of(match, index), player.keeper(), list(player.pos), list(player.vel), list(player.facing),
      name_of(game.states(index).current()), seat ? std::to_string(*seat + 1) : "null",
      json_string(match.clip(player).name), frame_of(match, player), number(player.stamina),
      number(match.outlook.time_to_ball[index].seconds()));
}

std::string line(std::string_view type, Tick tick, const std::string& fields) {
  return fmt::format("{{\"type\":\"{}\",\"tick\":{},{}}}\n", type, tick, fields);
}

std::string frame_line(const Game& game) {
  const Match& match = game.match();
  std::string players;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    if (!match.players[index].sent_off) players += (players.empty() ? "" : ",") + player_of(game, index);
  }
  return line(
      "frame", match.tick,
      fmt::format(R"("phase":"{}","score":{},"clock":{},"home_attacks":{},"ball":{},"possession":{},"players":[{}])",
                  name_of(match.referee.phase(), phase_names), list(match.referee.score),
                  number(to_seconds(match.referee.clock)), static_cast<int>(match.attacks(Side::Home)), ball_of(match),
                  possession_of(match), players));
}

std::string touch_fields(const Match& match, const Touch& touch) {
  return fmt::format(R"("player":{},"kind":"{}","part":"{}","clip":{},"frame":{},"ball":{},"vel":{}{})",
                     id_of(match, touch.player), name_of(touch.kind, touch_kind_names),
                     name_of(touch.part, body_part_names), json_string(match.setup->sheet.clips[touch.clip].name),
                     touch.frame, list(touch.ball), list(touch.vel),
                     touch.kind == TouchKind::Shot ? fmt::format(R"(,"on_target":{})", touch.on_target) : "");
}

std::string event_line(const Match& match, const Event& event) {
  const Tick tick = match.tick;
  return std::visit(
      Overloaded{
          [&](const Touch& touch) { return line("touch", tick, touch_fields(match, touch)); },
          [&](const Aftertouch& bend) { return line("aftertouch", tick, R"("player":)" + id_of(match, bend.player)); },
          [&](const Goal& goal) {
            return line("goal", tick,
                        fmt::format(R"("team":"{}","scorer":{},"own":{},"worth":{})", name_of(goal.side, side_names),
                                    goal.by ? json_string(label_of(*goal.by)) : "null", goal.own, goal.worth));
          },
          [&](const RestartAwarded& award) {
            const std::string why = award.reason == Reason::None
                                        ? ""
                                        : fmt::format(R"(,"reason":"{}")", name_of(award.reason, reason_names));
            return line("restart", tick,
                        fmt::format(R"("kind":"{}","team":"{}","pos":{}{})", name_of(award.kind, restart_names),
                                    name_of(award.side, side_names), list(award.spot), why));
          },
          [&](const Foul& foul) {
            return line(
                "foul", tick,
                fmt::format(R"("player":{},"on":{},"reason":"{}","pos":{},"advantage":{})", id_of(match, foul.player),
                            id_of(match, foul.on), name_of(foul.reason, reason_names), list(foul.pos), foul.advantage));
          },
          [&](const Booking& card) {
            return line("card", tick,
                        fmt::format(R"("player":"{}","colour":"{}","reason":"{}")", label_of(card.of),
                                    name_of(card.colour, card_colour_names), name_of(card.reason, card_reason_names)));
          },
          [&](const Offside& offside) {
            return line("offside", tick,
                        fmt::format(R"("player":{},"stood":{},"line":{})", id_of(match, offside.player),
                                    list(offside.stood), number(offside.line)));
          },
          [&](const ShootoutKick& kick) {
            return line("shootout_kick", tick,
                        fmt::format(R"("player":{},"scored":{})", id_of(match, kick.player), kick.scored));
          },
          [&](const Substitution& change) {
            return line("substitution", tick,
                        fmt::format(R"("off":"{}","on":"{}")", label_of(change.off), label_of(change.on)));
          },
          [](const auto& /*only_for_show*/) { return std::string{}; }},
      event);
}

std::string statistics_of(const Statistics& statistics) {
  const auto both = [&](int TeamStatistics::* count) {
    return list(BySide<int>{statistics[Side::Home].*count, statistics[Side::Away].*count});
  };
  const auto means = [&](Mean TeamStatistics::* mean) {
    return list(Vec2{(statistics[Side::Home].*mean).value(), (statistics[Side::Away].*mean).value()});
  };
  return fmt::format(
      R"({{"shots":{},"on_target":{},"passes":{},"completed":{},"tackles":{},"saves":{},)"
      R"("corners":{},"fouls":{},"offsides":{},"yellows":{},"reds":{},"width":{},"depth":{},"won_at":{},"possession":{},"longest_stall":{}}})",
      both(&TeamStatistics::shots), both(&TeamStatistics::on_target), both(&TeamStatistics::passes),
      both(&TeamStatistics::completed), both(&TeamStatistics::tackles), both(&TeamStatistics::saves),
      both(&TeamStatistics::corners), both(&TeamStatistics::fouls), both(&TeamStatistics::offsides),
      both(&TeamStatistics::yellows), both(&TeamStatistics::reds), means(&TeamStatistics::width),
      means(&TeamStatistics::depth), means(&TeamStatistics::won_at),
      list(Vec2{statistics.possession_share(Side::Home), statistics.possession_share(Side::Away)}),
      number(to_seconds(statistics.longest_stall())));
}

std::string seats_of(const Game& game) {
  std::vector<std::string> entries;
  for (const Seat& seat : game.seats()) {
    const auto& [side, assists, handicap, who] = seat.setup;
    const Tally& tally = game.tallies()[who].tally;
    entries.push_back(fmt::format(
        R"({{"seat":{},"team":"{}","name":{},"goals":{},"assists":{},"shots":{},"tackles":{},"saves":{},"rating":{:.1f}}})",
        entries.size() + 1, name_of(side, side_names), who.name.empty() ? "null" : json_string(who.name), tally.goals,
        tally.assists, tally.shots, tally.tackles, tally.saves, mark_for(tally, side, game.match().referee.winner())));
  }
  return fmt::format("[{}]", fmt::join(entries, ","));
}

std::string modifiers_of(const MatchSetup& setup) {
  std::vector<std::string> ids;
  ids.reserve(setup.modifiers.size());
  for (const ModifierShow& modifier : setup.modifiers) ids.push_back(json_string(modifier.id));
  return fmt::format("[{}]", fmt::join(ids, ","));
}

std::string match_line(const Game& game) {
  const MatchSetup& setup = game.setup().match;
  const Pitch& pitch = setup.mode.pitch;
  const double top_speed =
      std::max<double>(setup.player_tuning.home.movement.top_speed, setup.player_tuning.away.movement.top_speed);
  return fmt::format(
      R"({{"type":"match","mode":{},"seed":{},"home":{},"away":{},"modifiers":{},"ball_radius":{},"top_speed":{},)"
      R"("pitch":{{"length":{},"width":{},"goal_width":{},"goal_height":{},"walls":{},"corner_radius":{}}}}})"
      "\n",
      json_string(setup.mode.id), game.seed(), json_string(setup.teams.home.id), json_string(setup.teams.away.id),
      modifiers_of(setup), number(pitch.ball_radius), number(top_speed), number(pitch.length), number(pitch.width),
      number(pitch.goal_width), number(pitch.goal_height), pitch.walls, number(pitch.corner_radius));
}

std::string tick_lines(const Game& game, Tick frame_every) {
  std::string lines;
  for (const Event& event : game.match().events) lines += event_line(game.match(), event);
  if (frame_is_due(game, frame_every)) lines += frame_line(game);
  return lines;
}

}  // namespace

std::string result_line(const Game& game) {
  const Match& match = game.match();
  const Referee& referee = match.referee;
  return fmt::format(
      R"({{"type":"result","seed":{},"score":{},"shootout":{},"won_by_lot":{},"abandoned_by":{},"ticks":{},"hash":"{:016x}","stats":{},"seats":{}}})"
      "\n",
      game.seed(), list(referee.score), referee.shootout ? list(referee.shootout->goals) : "null",
      side_or_null(referee.shootout ? referee.shootout->won_by_lot : std::nullopt), side_or_null(referee.abandoned_by),
      match.tick, hash_of(game), statistics_of(game.statistics()), seats_of(game));
}

void TraceWriter::hear(const Game& game) {
  const Tick tick = game.match().tick;
  if (tick > last_ && ended_) return;  // the celebrations play on behind the result
  if (tick == 0) {
    write_(match_line(game));
  } else if (tick <= last_) {
    write_(fmt::format("{{\"type\":\"rewind\",\"tick\":{}}}\n", tick - 1));
  }
  last_ = tick;
  ended_ = false;
  if (const std::string lines = tick_lines(game, frame_every_); !lines.empty()) write_(lines);
  if (game.finished()) end(game);
}

void TraceWriter::end(const Game& game) {
  if (!std::exchange(ended_, true)) write_(result_line(game));
}

}  // namespace toepoke::lab
