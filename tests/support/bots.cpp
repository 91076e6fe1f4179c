#include "support/bots.hpp"

#include <utility>

#include "ai/attack/pass_race.hpp"
#include "ai/senses.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "skills/kicks.hpp"
#include "skills/lanes.hpp"

namespace toepoke::testing {
namespace {

constexpr Tick full_power = 29;
constexpr Tick wind_up = 12;

Vec2 towards(const Situation& now, Vec2 place) { return unit(place - now.me().pos); }
double range_of(const Situation& now) { return distance(now.me().pos, now.their_goal()); }

// At the corner that the keeper is further from.
Move shoot(const Situation& now, Tick hold = 12) {
  const PlayerIndex keeper = now.match.keeper_of(now.them());
  const Vec2 keeper_pos = keeper == nobody ? now.their_goal() : now.match.players[keeper].pos;
  const double side = -sign_of(cross(now.their_goal() - now.ball(), keeper_pos - now.ball())) * now.forward();
  const Vec2 from = now.ball() + now.me().vel * to_seconds(hold + wind_up / 2);
  return {unit(corner_of_their_goal(now, side) - from), false, Button::Shoot, hold};
}

Move run_straight(const Situation& now, Random& /*random*/) {
  return range_of(now) < 18 ? shoot(now) : Move{towards(now, now.their_goal()), true};
}

Move zigzag(const Situation& now, Random& /*random*/) {
  const double lean = now.match.tick / 24 % 2 == 0 ? pi / 4 : -pi / 4;
  return range_of(now) < 16 ? shoot(now) : Move{rotated(towards(now, now.their_goal()), lean)};
}

Move shoot_from_anywhere(const Situation& now, Random& /*random*/) { return shoot(now, full_power); }

Move lob_from_midfield(const Situation& now, Random& /*random*/) {
  Move move{towards(now, now.their_goal()), true};
  if (range_of(now) < 42) move = {move.stick, false, Button::Lob, full_power};
  return move;
}

Move cut_across_the_keeper(const Situation& now, Random& /*random*/) {
  const Vec2 pos = now.me().pos;
  const double out = std::abs(now.their_goal().x - pos.x);
  if (out > 13) return {towards(now, now.their_goal() + Vec2{-11 * now.forward(), 9 * sign_of(pos.y)}), true};
  if (std::abs(pos.y) > 3) return {{0, -sign_of(pos.y)}};
  return {towards(now, corner_of_their_goal(now, sign_of(now.me().vel.y))), false, Button::Shoot};
}

Move wing_and_cross(const Situation& now, Random& /*random*/) {
  const Pitch& pitch = now.match.pitch();
  if (range_of(now) < 15) return shoot(now, 3);
  const Vec2 wing = now.their_goal() + Vec2{-7 * now.forward(), sign_of(now.me().pos.y) * pitch.width * 0.38};
  if (within(now.me().pos, wing, 8)) return {towards(now, pitch.penalty_spot(now.forward())), false, Button::Lob, 12};
  return {towards(now, {mix(now.me().pos.x, wing.x, 0.5), wing.y}), true};
}

Move hide_in_a_corner(const Situation& now, Random& /*random*/) {
  const Pitch& pitch = now.match.pitch();
  const Vec2 corner = pitch.kept_inside({now.their_goal().x, sign_of(now.me().pos.y) * pitch.width}, 2);
  return {within(now.me().pos, corner, 2) ? Vec2{} : towards(now, corner)};
}

Move do_nothing(const Situation& /*now*/, Random& /*random*/) { return {}; }

Move press(const Situation& now, Random& /*random*/) {
  // Not at a pass that is on its way to him, which would play it on.
  if (!now.match.outlook.control[now.them()]) return {towards(now, now.ball()), true};
  return {towards(now, now.ball()), true, Button::Pass, 0};
}

Move slide_at_everything(const Situation& now, Random& /*random*/) {
  if (now.time_to_ball().range > 4) return {towards(now, now.ball()), true};
  return {towards(now, now.ball()), false, Button::Shoot};
}

Vec2 roughly(Vec2 direction, Random& random) {
  const double angle = angle_of(direction) + random.bell(radians(20));
  return direction_at(std::round(angle / (pi / 4)) * (pi / 4));
}

Move blunder_forward(const Situation& now, Random& random) {
  const Vec2 stick = roughly(towards(now, now.their_goal()), random);
  if (range_of(now) < random.uniform(10, 24)) return {stick, false, Button::Shoot, 3 + random.below(20)};
  return {stick, false, random.chance(0.1) ? std::optional{Button::Pass} : std::nullopt};
}

Move trail_after_the_ball(const Situation& now, Random& random) {
  const Vec2 stick = roughly(towards(now, now.ball()), random);
  const bool has_a_go = now.time_to_ball().range < 6 && random.chance(0.5);
  return {stick, false, has_a_go ? std::optional{Button::Pass} : std::nullopt, 0};
}

double worth_of(const Situation& now, Vec2 place) {
  return threat_at(now, place) + in_behind(now, place) / 3 + shooting_chance(now, place);
}

// Of the passes to feet and the runs with it.
Move best_move(const Situation& now, double (*worth_at)(const Situation&, Vec2)) {
  const Vec2 ball = now.first_meeting().xy();
  Move best{towards(now, now.their_goal())};
  double best_worth = 0;
  const auto consider = [&](const Move& move, Vec2 place, double safety) {
    const double worth = safety * (worth_at(now, place) + 0.2);
    if (worth > std::exchange(best_worth, at_least(best_worth, worth))) best = move;
  };
  for (int way = 0; way < 16 && now.index != now.match.taker(); ++way) {
    const Vec2 direction = direction_at(way * pi / 8);
    const Vec2 to = ball + direction * 5;
    if (now.match.pitch().kept_inside(to, 1) == to)
      consider({direction, race_to(now, to + direction * 5, 0.9) > 0.5}, to, race_to(now, to, 0.55));
  }
  for (PlayerIndex mate = 0; mate < now.match.players.size(); ++mate) {
    const Player& player = now.match.players[mate];
    if (!now.is_team_mate(mate) || player.keeper() || within(player.pos, ball, 5) ||
        now.depth_of(player.pos) > now.plan.offside_line - 1)
      continue;
    const PassRace race = race_for(now, at_height(ball, 0), pass_to_feet(now, ball, mate).kick, 1);
    consider({unit(player.pos - ball), false, Button::Pass, 1}, race.met_at.xy(), race.safety);
  }
  return best;
}

Move pass_and_move(const Situation& now, Random& /*random*/) {
  const Vec2 ball = now.first_meeting().xy();
  const bool chance = shooting_chance(now, ball) * sight_of_goal(now, ball, now.their_goal()) > 0.35;
  return chance || range_of(now) < 12 ? shoot(now, 3) : best_move(now, worth_of);
}

Move keep_ball(const Situation& now, Random& /*random*/) {
  return best_move(now, [](const Situation& seen, Vec2 place) { return space_at(seen, place); });
}

Move back_to_the_keeper(const Situation& now, Random& random) {
  if (now.me().keeper() || now.match.keeper_of(now.us()) == nobody) return pass_and_move(now, random);
  const Vec2 keeper = now.match.players[now.match.keeper_of(now.us())].pos;
  if (within(keeper, now.me().pos, 22)) return {towards(now, keeper), false, Button::Pass, 1};
  return {towards(now, keeper), true};
}

template <int ShootsFrom, bool Swerves>
Move hog(const Situation& now, Random& /*random*/) {
  if (range_of(now) < ShootsFrom) return shoot(now, 3);
  const Vec2 ahead = towards(now, now.their_goal());
  const PlayerIndex nearest = now.match.nearest(now.them(), now.ball());
  if (nearest == nobody) return {ahead, true};
  const Vec2 man = relative_to(now.match.players[nearest].pos - now.ball(), ahead);
  const bool in_the_way = Swerves && man.x > 0 && within(man, {}, 4);
  return {rotated(ahead, in_the_way ? -sign_of(man.y) * pi / 4 : 0), true};
}

Move next_move(const Bot& bot, const Situation& now, Random& random) {
  const Match& match = now.match;
  const bool about_to_get_it =
      now.index == match.outlook.first && now.time_to_ball().seconds() < 0.25 && match.carry.player == nobody;
  const bool his = now.index == match.carry.player || now.index == match.taker() || about_to_get_it;
  const Move move = (his ? bot.with_the_ball : bot.without_it)(now, random);
  // A restart needs a button, whatever his trick.
  if (now.index == match.taker() && !move.button && move.stick != Vec2{}) return {move.stick, false, Button::Pass};
  return move;
}

}  // namespace

std::span<const Bot> one_trick_bots() {
  static const std::array<Bot, 9> bots{{{"run straight and shoot", run_straight, press},
                                        {"zigzag", zigzag, press},
                                        {"shoot from anywhere", shoot_from_anywhere, press},
                                        {"lob from midfield", lob_from_midfield, press},
                                        {"cut across the keeper", cut_across_the_keeper, press},
                                        {"wing and cross", wing_and_cross, press},
                                        {"slide at everything", run_straight, slide_at_everything},
                                        {"hide in a corner", hide_in_a_corner, press},
                                        {"do nothing", do_nothing, do_nothing}}};
  return bots;
}

const Bot& novice() {
  static const Bot bot{"novice", blunder_forward, trail_after_the_ball, 24};
  return bot;
}

const Bot& competent_passer() {
  static const Bot bot{"competent passer", pass_and_move, press};
  return bot;
}

std::span<const Bot> time_wasters() {
  static const std::array<Bot, 2> bots{
      {{"back to the keeper", back_to_the_keeper, press}, {"keep-ball", keep_ball, press}}};
  return bots;
}

std::span<const Bot> ball_hogs() {
  static const std::array<Bot, 8> bots{{{"hog, from 12 m", hog<12, false>, press},
                                        {"hog, from 8 m", hog<8, false>, press},
                                        {"hog, from 4 m", hog<4, false>, press},
                                        {"swerving hog, from 12 m", hog<12, true>, press},
                                        {"swerving hog, from 10 m", hog<10, true>, press},
                                        {"swerving hog, from 8 m", hog<8, true>, press},
                                        {"swerving hog, from 6 m", hog<6, true>, press},
                                        {"swerving hog, from 4 m", hog<4, true>, press}}};
  return bots;
}

Pads Thumbs::operator()(const Game& game) {
  const Tick now = game.match().tick;
  const bool kicking = move_.button && move_.hold > 0;
  const bool was_holding = move_.button && !kicking;
  bool lets_go = false;
  if (now - moved_at_ >= (kicking ? move_.hold + wind_up : bot_.thinks_every) && game.seats()[seat_].player != nobody) {
    move_ = next_move(bot_, game.situation_of(game.seats()[seat_].player), random_);
    lets_go = was_holding && move_.hold > 0;
    moved_at_ = now + (lets_go ? 1 : 0);
  }

  Pads pads;
  Pad& pad = pads.push_back({move_.stick});
  if (move_.sprint) pad.hold(Button::Sprint);
  // With no time given, it stays down until he next thinks.
  if (move_.button && !lets_go && (move_.hold == 0 || now - moved_at_ < move_.hold)) pad.hold(*move_.button);
  return pads;
}

void play_out(Game& game, const Bot& bot, const std::function<void()>& watch) {
  Thumbs thumbs{bot, game.seed()};
  while (!game.finished()) {
    game.tick(thumbs(game));
    if (watch) watch();
  }
}

}  // namespace toepoke::testing
