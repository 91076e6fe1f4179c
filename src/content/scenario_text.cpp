#include "content/scenario_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "content/formation_file.hpp"
#include "content/names.hpp"
#include "content/scenario_choices.hpp"
#include "content/yaml.hpp"
#include "core/trig.hpp"

namespace toepoke {
namespace {

constexpr double rounding_room = 0.01;  // m, so that no place is rounded into a wall

// A scenario knows only a line-up, so each man who is on is put in the slot of the spot that he now has.
Team as_it_now_lines_up(const Match& match, Side side, const DataFiles& files) {
  Team team = match.setup->teams[side];
  if (files.find(FileKind::Formations, team.formation_id)) team.formation = load_formation(team.formation_id, files);
  std::vector<const Footballer*> slots(team.squad.size());
  const auto place = [&](const Footballer& man, const Player* player) {
    for (std::size_t slot = 0; slot < slots.size() && std::ranges::count(slots, &man) == 0; ++slot) {
      const bool his = !player || (slot < team.formation.size() && team.formation[slot].role == player->role &&
                                   team.formation[slot].place == player->place);
      if (his && !slots[slot]) slots[slot] = &man;
    }
  };
  const std::vector<Footballer>& squad = match.setup->teams[side].squad;
  for (const bool in_his_spot : {true, false}) {
    for (const Player& player : match.players) {
      if (player.side == side && !player.sent_off) place(squad[player.slot], in_his_spot ? &player : nullptr);
    }
  }
  for (const Footballer& man : squad) place(man, nullptr);
  std::ranges::transform(slots, team.squad.begin(), [](const Footballer* man) { return *man; });
  return team;
}

class Writer {
 public:
  Writer(const Game& game, const BySide<Team>& teams) : game_{game}, match_{game.match()}, teams_{teams} {}

  [[nodiscard]] std::string ball() const {
    const Ball& ball = match_.ball.now();
    std::string line = "ball: {pos: " + listed(at_height(on_the_pitch(ball.pos.xy()), ball.pos.z));
    if (in_a_keepers_hands()) return fmt::format("{}, held_by: {}}}\n", line, id_of(match_.held_by));
    line += fmt::format(", vel: {}, spin: {}", listed(ball.vel), listed(ball.spin));
    const PlayerIndex last = match_.last_touch.player;
    if (last != nobody && !match_.players[last].sent_off) line += ", last_touch: " + id_of(last);
    return line + "}\n";
  }

  [[nodiscard]] std::string restart(const RestartAwarded& award) const {
    return fmt::format("restart: {{kind: {}, team: {}, pos: {}}}\n", name_of(award.kind, restart_names),
                       name_of(award.side, side_names), listed(award.spot));
  }

  [[nodiscard]] std::string players() const {
    std::string lines;
    int seats = 0;
    for (PlayerIndex index = 0; index < match_.players.size(); ++index) {
      const Player& player = match_.players[index];
      if (player.sent_off) continue;
      lines += fmt::format("  {}: {{pos: {}, vel: {}, facing: {:.1f}, stamina: {:.3f}", id_of(index),
                           listed(on_the_pitch(player.pos)), listed(player.vel),
                           degrees(angle_of(turned(player.facing))), player.stamina);
      if (player.still) lines += ", still: true";
      if (player.booked) lines += ", booked: true";
      if (game_.seat_of(index)) lines += fmt::format(", seat: {}", ++seats);
      lines += "}\n";
    }
    return lines.empty() ? "" : "players:\n" + lines;
  }

 private:
  [[nodiscard]] std::string id_of(PlayerIndex index) const {
    const Player& player = match_.players[index];
    const std::vector<Footballer>& squad = teams_[player.side].squad;
    const int number = match_.setup->teams[player.side].squad[player.slot].number;
    return player_id(player.side,
                     static_cast<int>(std::ranges::find(squad, number, &Footballer::number) - squad.begin()));
  }

  [[nodiscard]] bool in_a_keepers_hands() const {
    if (match_.held_by == nobody) return false;
    const Player& holder = match_.players[match_.held_by];
    return holder.keeper() && match_.pitch().in_area(holder.pos, -match_.attacks(holder.side));
  }

  [[nodiscard]] Vec2 on_the_pitch(Vec2 place) const { return match_.pitch().kept_in_the_ground(place, rounding_room); }
  [[nodiscard]] Vec2 turned(Vec2 v) const { return v * match_.referee.home_attacks; }
  [[nodiscard]] std::string listed(Vec2 v) const { return fmt::format("[{:.3f}, {:.3f}]", turned(v).x, turned(v).y); }
  [[nodiscard]] std::string listed(Vec3 v) const {
    return fmt::format("[{:.3f}, {:.3f}, {:.3f}]", turned(v.xy()).x, turned(v.xy()).y, v.z);
  }

  const Game& game_;
  const Match& match_;
  const BySide<Team>& teams_;
};

}  // namespace

std::string scenario_text(const Game& game, double seconds, const DataFiles& files) {
  const Referee& referee = game.match().referee;
  const BySide<Team> teams{as_it_now_lines_up(game.match(), Side::Home, files),
                           as_it_now_lines_up(game.match(), Side::Away, files)};
  const Writer writer{game, teams};
  const bool at_a_restart = referee.set_piece && referee.phase() != Phase::Shootout;
  return fmt::format("{}seconds: {}\nscore: [{}, {}]\nclock: {:.2f}\n{}{}", choices_text(game.setup(), teams, files),
                     seconds, referee.score.home, referee.score.away, to_seconds(referee.clock),
                     at_a_restart ? writer.restart(referee.set_piece->award) : writer.ball(), writer.players());
}

}  // namespace toepoke
