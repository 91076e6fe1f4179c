#include "story/stagings.hpp"

#include "core/scalar.hpp"
#include "story/celebrations.hpp"

namespace toepoke::story {
namespace {

constexpr Vec3 out_of_sight{0, -1000, 0};

// With nobody on it, and no ball.
Snapshot empty_pitch(const Snapshot& kick_off, double age) {
  return {.tick = static_cast<Tick>(age), .home_attacks = kick_off.home_attacks, .ball = {.pos = out_of_sight}};
}

PerPlayer<SeenPlayer> line_up_of(Side side, const Snapshot& kick_off) {
  PerPlayer<SeenPlayer> players;
  for (const SeenPlayer& player : kick_off.players) {
    if (player.side == side) players.push_back({.side = side, .slot = player.slot, .keeper = player.keeper});
  }
  return players;
}

void stand(SeenPlayer& player, const Sheet& sheet, double age, Vec2 facing = to_the_camera) {
  perform(player, sheet, sheet.one_for(ClipUse::Stand, 0), age + 13 * player.slot, facing);
}

// Its first star, or else the last of them.
SeenPlayer captain_among(const PerPlayer<SeenPlayer>& players, const Team& team) {
  return *std::find_if(players.begin(), players.end() - 1,
                       [&](const SeenPlayer& player) { return team.squad[player.slot].trait != Trait::None; });
}

// From the tunnel; or, where there are walls and no tunnel, along the far one from the left of the picture.
Run way_in_for(Side side, const Pitch& pitch) {
  constexpr double jog = 5.5;      // m/s
  constexpr double abreast = 0.8;  // m from the middle of the tunnel
  const double x = side == Side::Home ? -abreast : abreast;
  if (!pitch.walls) return {{x, pitch.width / 2 + pitch.run_off}, {3 * x, -pitch.width / 2}, jog};
  const double y = pitch.width / 2 - (side == Side::Home ? 3.5 : 7.5);
  return {{-15, y}, {pitch.length / 2, y}, jog};
}

// A gesture is made once, and held.
SeenOfficial referee_at(Vec2 pos, Vec2 facing, ClipUse gesture, const Sheet& sheet, double age) {
  const ClipId clip = sheet.one_for(gesture, 0);
  return {pos, facing, clip, sheet.clips[clip].frame_at(static_cast<Tick>(age))};
}

}  // namespace

Staging pan_over_the_ground(const MatchSetup& setup, const Snapshot& kick_off, double share, double age) {
  const Pitch& pitch = setup.mode.pitch;
  const double reach = pitch.length * (pitch.walls ? 0.25 : 0.3);
  return {.seen = empty_pitch(kick_off, age),
          .focus = {mix(-reach, 0, smooth_ramp(share, -0.3, 1)), pitch.width / 2 - (pitch.walls ? 2 : 6)},
          .zoom = pitch.walls ? 2 : 1,
          .ovation = true};
}

Staging walk_out(const MatchSetup& setup, const Snapshot& kick_off, double age) {
  const Pitch& pitch = setup.mode.pitch;
  const double apart = pitch.walls ? 28 : 37;  // ticks, one behind another
  const double head_start = pitch.walls ? 90 : 0;
  const double raised = setup.is_final || !pitch.walls ? 3.5 : 0;  // m, to take in the cup or the stadium's name
  Staging staging{.seen = empty_pitch(kick_off, age),
                  .focus = {0, pitch.width / 2 - (pitch.walls ? 4 : 7 - pitch.run_off) + raised},
                  .zoom = 2,
                  .ovation = true};
  for (const Side side : both_sides) {
    for (int rank = 0; SeenPlayer player : line_up_of(side, kick_off)) {
      const double out_for = age + head_start - rank++ * apart;
      if (out_for >= 0 && follow(player, setup.sheet, way_in_for(side, pitch), out_for))
        staging.seen.players.push_back(player);
    }
  }
  return staging;
}

bool is_picked_out(const SeenPlayer& player, const PerPlayer<SeenPlayer>& line_up, const Team& team) {
  return team.squad[player.slot].trait != Trait::None || player.slot == captain_among(line_up, team).slot;
}

Staging line_up(const MatchSetup& setup, const Snapshot& kick_off, Side side, double age) {
  constexpr int most_close_to = 7;
  constexpr Tick stars_wait = 20;
  constexpr Vec2 a_step_forward{0, -1.3};
  Staging staging{.seen = empty_pitch(kick_off, age), .ovation = true};
  staging.seen.players = line_up_of(side, kick_off);
  const int count = staging.seen.players.size();
  staging.zoom = count > most_close_to ? 2 : 3;
  staging.focus = {0, setup.mode.pitch.width / 2 - 4};
  const double apart = count > most_close_to ? 2.25 : 2.35;
  for (int rank = 0; SeenPlayer& player : staging.seen.players) {
    const Vec2 place = staging.focus + Vec2{(rank++ - (count - 1) / 2.0) * apart, 0};
    player.pos = place;
    stand(player, setup.sheet, age);
    const Footballer& footballer = setup.footballer({side, player.slot});
    const Run step{place, place + a_step_forward, 5};
    if (is_picked_out(player, staging.seen.players, setup.teams[side]) && age >= stars_wait &&
        !follow(player, setup.sheet, step, age - stars_wait))
      perform(player, setup.sheet, own_celebration(footballer, setup.sheet), age - stars_wait - step.ticks());
  }
  return staging;
}

Staging toss(const MatchSetup& setup, const Snapshot& kick_off, Side winner, double age) {
  constexpr double from_the_spot = 2.2;  // m
  const Sheet& sheet = setup.sheet;
  Staging staging{.seen = empty_pitch(kick_off, age), .zoom = 3};
  for (const Side side : both_sides) {
    SeenPlayer& captain = staging.seen.players.push_back(captain_among(line_up_of(side, kick_off), setup.teams[side]));
    captain.pos = {-kick_off.attacks(side) * from_the_spot, 0};
    stand(captain, sheet, age, unit(Vec2{kick_off.attacks(side), -1}));
    if (side == winner && age >= coin_lands_at)
      perform(captain, sheet, clip_called("fist_pump", ClipUse::Celebrate, sheet), age - coin_lands_at);
  }
  if (!kick_off.official) return staging;
  constexpr Vec2 behind_the_spot{0, 1.5};
  staging.seen.official = age < coin_lands_at ? referee_at(behind_the_spot, to_the_camera, ClipUse::Stand, sheet, 0)
                                              : referee_at(behind_the_spot, {-kick_off.attacks(winner), 0},
                                                           ClipUse::Signal, sheet, age - coin_lands_at);
  return staging;
}

Staging showing_a_card(const MatchSetup& setup, const Snapshot& now, PlayerIndex offender, double age) {
  constexpr double beside = 2;         // m
  constexpr double kept_clear = 3.5;   // m round the two of them
  constexpr Tick reaches_for_it = 12;  // before which he only glares
  const Sheet& sheet = setup.sheet;
  Staging staging{.seen = now, .zoom = 3};
  Snapshot& seen = staging.seen;
  SeenPlayer& culprit = seen.players[offender];
  culprit.pos = setup.mode.pitch.kept_inside(culprit.pos, beside + 1);
  const double hand = sign_of(now.official->pos.x - culprit.pos.x);
  staging.focus = culprit.pos + Vec2{hand * beside / 2, 0};

  for (SeenPlayer& player : seen.players) {
    if (&player == &culprit) continue;
    const Vec2 away = player.pos - staging.focus;
    if (std::abs(away.y) < 2 * kept_clear && std::abs(away.x) < kept_clear)
      player.pos.x += sign_of(away.x) * kept_clear;
    stand(player, sheet, age, unit(staging.focus - player.pos, to_the_camera));
  }
  const bool shown = age >= reaches_for_it;
  const ClipId sorry = clip_called(culprit.sent_off ? "despair" : "dejected", ClipUse::Dejected, sheet);
  perform(culprit, sheet, shown ? sorry : sheet.one_for(ClipUse::Stand, 0), shown ? age - reaches_for_it : 0,
          unit(Vec2{hand, -1}));
  seen.official = referee_at(culprit.pos + Vec2{hand * beside, 0}, unit(Vec2{-hand, -1}),
                             shown ? ClipUse::Book : ClipUse::Stand, sheet, age - reaches_for_it);
  return staging;
}

}  // namespace toepoke::story
