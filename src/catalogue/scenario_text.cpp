#include "catalogue/scenario_text.hpp"

#include <algorithm>

#include "catalogue/formation_file.hpp"
#include "catalogue/scenario_choices.hpp"
#include "core/trig.hpp"
#include "match/events.hpp"
#include "match/side.hpp"

namespace toepoke::catalogue {
namespace {

constexpr double rounding_room = 0.01;  // m, so that no place is rounded into a wall

double rounded(double value) { return std::round(value * 1000) / 1000; }

// A scenario knows only a line-up, so each man who is on is put in the slot of the spot that he now has.
Team as_it_now_lines_up(const Match& match, Side side, const DataFiles& files) {
  Team team = match.setup->teams[side];
  if (files.find(FileKind::Formations, team.formation_id)) team.formation = load_formation(team.formation_id, files);
  std::vector<const Footballer*> slots(team.squad.size());
  const auto place = [&](const Footballer& man, const Player* player) {
    for (std::size_t slot = 0; slot < slots.size() && std::ranges::count(slots, &man) == 0; ++slot) {
      const bool his = !player || (slot < team.formation.size() && team.formation[slot] == player->spot());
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

  [[nodiscard]] files::YamlValue ball() const {
    const Ball& ball = match_.ball.now();
    files::YamlValue map = files::YamlValue::map({{"pos", listed(at_height(on_the_pitch(ball.pos.xy()), ball.pos.z))}});
    if (in_a_keepers_hands()) {
      map.add("held_by", id_of(match_.held_by));
      return map;
    }
    map.add("vel", listed(ball.vel));
    map.add("spin", listed(ball.spin));
    const PlayerIndex last = match_.last_touch.player;
    if (last != nobody && !match_.players[last].sent_off) map.add("last_touch", id_of(last));
    return map;
  }

  [[nodiscard]] files::YamlValue restart(const RestartAwarded& award) const {
    return files::YamlValue::map({{"kind", name_of(award.kind, restart_names)},
                                  {"team", name_of(award.side, side_names)},
                                  {"pos", listed(award.spot)}});
  }

  [[nodiscard]] files::YamlValue players() const {
    files::YamlValue all = files::YamlValue::map();
    int seats = 0;
    for (PlayerIndex index = 0; index < match_.players.size(); ++index) {
      const Player& player = match_.players[index];
      if (player.sent_off) continue;
      files::YamlValue map = files::YamlValue::map({{"pos", listed(on_the_pitch(player.pos))},
                                                    {"vel", listed(player.vel)},
                                                    {"facing", rounded(degrees(angle_of(turned(player.facing))))},
                                                    {"stamina", rounded(player.stamina)}});
      if (player.still) map.add("still", true);
      if (player.booked) map.add("booked", true);
      if (game_.seat_of(index)) map.add("seat", ++seats);
      all.add(id_of(index), map);
    }
    return all;
  }

 private:
  [[nodiscard]] std::string id_of(PlayerIndex index) const {
    const Player& player = match_.players[index];
    const std::vector<Footballer>& squad = teams_[player.side].squad;
    const FootballerId id = match_.setup->footballer(player.member()).id;
    return label_of({player.side, static_cast<int>(std::ranges::find(squad, id, &Footballer::id) - squad.begin())});
  }

  [[nodiscard]] bool in_a_keepers_hands() const {
    if (match_.held_by == nobody) return false;
    const Player& holder = match_.players[match_.held_by];
    return holder.keeper() && match_.pitch().in_area(holder.pos, -match_.attacks(holder.side));
  }

  [[nodiscard]] Vec2 on_the_pitch(Vec2 place) const { return match_.pitch().kept_in_the_ground(place, rounding_room); }
  [[nodiscard]] Vec2 turned(Vec2 v) const { return v * match_.referee.home_attacks; }
  [[nodiscard]] files::YamlValue listed(Vec2 v) const { return std::array{rounded(turned(v).x), rounded(turned(v).y)}; }
  [[nodiscard]] files::YamlValue listed(Vec3 v) const {
    return std::array{rounded(turned(v.xy()).x), rounded(turned(v.xy()).y), rounded(v.z)};
  }

  const Game& game_;
  const Match& match_;
  const BySide<Team>& teams_;
};

}  // namespace

std::string scenario_text(const Game& game, double seconds, const DataFiles& files) {
  return scenario_yaml(game, seconds, Audience::ThisPerson, files).text();
}

files::YamlValue scenario_yaml(const Game& game, double seconds, Audience audience, const DataFiles& files) {
  const Referee& referee = game.match().referee;
  const BySide<Team> teams{as_it_now_lines_up(game.match(), Side::Home, files),
                           as_it_now_lines_up(game.match(), Side::Away, files)};
  const Writer writer{game, teams};
  files::YamlValue file = choices_of(game.setup(), teams, audience, files);
  file.add("seconds", seconds);
  file.add("score", std::array{referee.score.home, referee.score.away});
  file.add("clock", rounded(to_seconds(referee.clock)));
  if (referee.set_piece && referee.phase() != Phase::Shootout) {
    file.add("restart", writer.restart(referee.set_piece->award));
  } else {
    file.add("ball", writer.ball());
  }
  file.add("players", writer.players());
  return file;
}

}  // namespace toepoke::catalogue
