#include "content/scenario_text.hpp"

#include <fmt/core.h>

#include "content/names.hpp"
#include "content/yaml.hpp"
#include "core/trig.hpp"

namespace toepoke {
namespace {

constexpr double rounding_room = 0.01;  // m, so that no place is rounded into a wall

class Writer {
 public:
  explicit Writer(const Game& game) : game_{game}, match_{game.match()} {}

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
  // A scenario knows only the line-up, so a substitute goes by the name of the man whose body he took over.
  [[nodiscard]] std::string id_of(PlayerIndex index) const {
    const Player& player = match_.players[index];
    return player_id(player.side, game_.setup().scenario ? player.slot : index % match_.setup->mode.team_size);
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
};

}  // namespace

std::string scenario_text(const Game& game, double seconds) {
  const MatchSetup& setup = game.setup().match;
  const Referee& referee = game.match().referee;
  const Writer writer{game};
  const bool at_a_restart = referee.set_piece && referee.phase() != Phase::Shootout;
  return fmt::format("mode: {}\nsurface: {}\nseconds: {}\nscore: [{}, {}]\nclock: {:.2f}\n{}{}",
                     yaml_text(setup.mode.id), yaml_text(setup.surface_id), seconds, referee.score.home,
                     referee.score.away, to_seconds(referee.clock),
                     at_a_restart ? writer.restart(referee.set_piece->award) : writer.ball(), writer.players());
}

}  // namespace toepoke
