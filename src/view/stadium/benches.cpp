#include "view/stadium/benches.hpp"

#include "view/paint/shapes.hpp"
#include "view/projection.hpp"
#include "view/stadium/onlookers.hpp"

namespace toepoke::view {
namespace {

using enum Feeling::Kind;

constexpr Tick out_of_step = 17;
constexpr Tick vault_lasts = 14;
constexpr Tick round_lasts = 420;  // a coach paces out, watches, paces back and watches
constexpr Tick pacing_lasts = 70;
constexpr double urging = 0.3;  // the hope at which he points his side forward

// A suit, with a collar in the side's colour. The manager borrows a player's looks, which cost no more sheets.
Costume suit_for(const Team& team, Side side, const assets::Palette& palette) {
  const Ramp& cloth = palette.cloth[side == Side::Home ? "navy" : "brown"];
  Look look = team.squad.front().look;
  look.hair = palette.hair.all().back();
  look.boots = colours::panel;
  if (!hides_hair(look.features.headwear)) look.features.headwear = Headwear::None;
  return {{Pattern::Plain, cloth, cloth, cloth, team.kit.shirt, cloth, cloth}, look};
}

// After a goal or a win, the substitutes are over the wall.
bool have_leapt_out(const Snapshot& now, Feeling feeling) {
  return feeling.kind == Joy && (now.phase == Phase::Goal || now.phase == Phase::FullTime);
}

bool is_playing(Side side, int slot, const Snapshot& now) {
  return std::ranges::any_of(now.players,
                             [&](const SeenPlayer& player) { return player.side == side && player.slot == slot; });
}

}  // namespace

Benches::Benches(const Setting& setting, const Sheet& sheet, std::vector<Costume>& extras)
    : setting_{setting}, sheet_{sheet}, first_costume_{static_cast<int>(extras.size())} {
  if (!has_dugouts(setting.pitch, setting.venue)) return;
  for (const Side side : both_sides) extras.push_back(suit_for(setting.teams[side], side, setting.art.palette));
}

void Benches::play(SeenPlayer& pose, ClipUse use, int turn, Tick tick) const {
  pose.clip = sheet_.one_for(use, turn);
  const Clip& clip = sheet_.clips[pose.clip];
  pose.frame = clip.frame_at(wrapped(tick, clip.duration()));
}

// Whoever is not on the pitch, so a player who is taken off sits down. There is no room for the larger celebrations.
void Benches::add_substitutes(People& people, Side side, const Snapshot& now, Feeling feeling) const {
  const int leap = have_leapt_out(now, feeling) ? technical_area(setting_.layout, side).height / 2 : 0;
  const Team& team = setting_.teams[side];
  const int squad = std::min(static_cast<int>(team.squad.size()), max_squad_size);
  // Until all of the line-up are out, the rest of it is in the tunnel.
  const int line_up = static_cast<int>(team.formation.size());
  const int first = std::ranges::count(now.players, side, &SeenPlayer::side) < line_up ? line_up : 0;
  for (int slot = squad - 1, seat = 0; slot >= first && seat < bench_seats; --slot) {
    if (is_playing(side, slot, now)) continue;
    Person person{.pose = {.side = side, .slot = slot}, .feet = seat_on_bench(setting_.layout, side, seat++)};
    person.feet.y += whole(leap * ramp(now.phase_age, 0, vault_lasts));
    person.pose.facing = gaze_at(now.ball, person.feet);
    const int celebration = leap > 0 ? seat % 3 : 2;  // the first two are jumps, too high for the roof
    play(person.pose, way_to_show(feeling), feeling.kind == Joy ? celebration : 0, now.tick + slot * out_of_step);
    people.push_back(person);
  }
}

// His place depends on the tick alone, so that he is in the same one in a replay.
Benches::Person Benches::coach_of(Side side, const Snapshot& now, Feeling feeling) const {
  const Box area = technical_area(setting_.layout, side);
  const int index = static_cast<int>(side);
  const Tick age = wrapped(now.tick + index * round_lasts / 3, round_lasts);
  const double way = age < round_lasts / 2 ? 1 : -1;
  const Tick paced = age % (round_lasts / 2);
  const double along = way * mix(-1, 1, ramp(paced, 0, pacing_lasts)) * area.width / 6;
  Person coach{.feet = {area.left + area.width / 2 + whole(along), bottom_of(area) - 2},
               .costume = first_costume_ + index};
  SeenPlayer& pose = coach.pose;
  pose.facing = {0, -1};
  if (paced < pacing_lasts) {
    pose.facing = {way, 0};
    play(pose, ClipUse::Run, 0, 0);
    pose.frame = paced / 7 % static_cast<int>(sheet_.clips[pose.clip].frames.size());
  } else if (feeling.kind != Hope) {
    play(pose, way_to_show(feeling), index, now.tick);
  } else if (feeling.strength > urging) {
    pose.facing = {now.attacks(side), 0};
    play(pose, ClipUse::Signal, 0, now.tick);
  } else {
    pose.facing = gaze_at(now.ball, coach.feet);
    play(pose, ClipUse::Stand, 0, now.tick);
  }
  return coach;
}

void Benches::draw(sf::RenderTarget& target, const Figures& figures, Pixel origin, const Snapshot& now,
                   const BySide<Feeling>& feelings, Row row) {
  constexpr int coaches_reach = 24;  // px out from the dugouts
  const Box on_screen = moved(grown(dugouts_area(setting_.layout), coaches_reach), origin);
  if (!has_dugouts(setting_.pitch, setting_.venue) || !on_screen.intersects({0, 0, screen_width, screen_height}))
    return;
  People people;
  for (const Side side : both_sides) {
    if (have_leapt_out(now, feelings[side]) == (row == Row::Outside))
      add_substitutes(people, side, now, feelings[side]);
    if (row == Row::Outside) people.push_back(coach_of(side, now, feelings[side]));
  }
  FixedVector<Figure, most> drawn;
  for (const auto& [pose, feet, costume] : people) {
    drawn.push_back({&pose, sf::Vector2f{origin + feet}, costume});
    if (row == Row::Outside) draw_ellipse(shadows_, centred(origin + feet, figures.shadow_size(pose)), colours::shadow);
  }
  shadows_.flush(target);
  figures.draw(target, {drawn.begin(), drawn.end()});
}

}  // namespace toepoke::view
