#include "view/kits/kit_choice.hpp"

#include <limits>
#include <span>

#include "view/conditions.hpp"
#include "view/paint/colours.hpp"

namespace toepoke::view {
namespace {

// Shares of the cloth that is seen.
constexpr double upper_share = 0.65;
constexpr double sleeve_share = 0.25;  // of the upper part
constexpr double sock_share = 0.4;     // of the lower

// Two shirts of one main colour clash whatever is on them.
constexpr double main_colours_apart = 20;

// Spares do not come from the palette, which people may edit: there must always be enough.
constexpr Ramp white{rgb(0xa9b4d6), rgb(0xeef1f8), rgb(0xffffff)};
constexpr Ramp black{rgb(0x201c34), rgb(0x302c48), rgb(0x565478)};
constexpr Ramp sky{rgb(0x4c8cdc), rgb(0x88c8fc), rgb(0xc8ecff)};
constexpr Ramp claret{rgb(0x581838), rgb(0x8c2448), rgb(0xbc4c64)};
constexpr std::array spare_cloth{colours::gold,   black,  white,        colours::teal,   colours::pink,
                                 colours::violet, claret, colours::red, colours::orange, sky};
constexpr std::array balls{Ramp{colours::steel.dark, colours::white, colours::white},
                           Ramp{colours::gold.dark, rgb(0xffe448), colours::gold.light}, colours::orange, colours::red};

struct Appearance {
  Vec3 main;
  Vec3 upper;
  Vec3 lower;
  double boldness = 0;  // of the pattern
};

double second_share(Pattern pattern) {
  if (pattern == Pattern::Plain) return 0;
  return pattern == Pattern::Sash || pattern == Pattern::Band ? 0.3 : 0.5;
}

Appearance appearance_of(const Kit& kit, Vision vision) {
  const auto seen = [&](const Ramp& cloth) { return seen_with(vision, cloth.mid); };
  const Vec3 main = seen(kit.shirt);
  const double share = second_share(kit.pattern);
  const Vec3 body = mix(main, seen(kit.second), share);
  return {main, mix(body, seen(kit.sleeves), sleeve_share), mix(seen(kit.shorts), seen(kit.socks), sock_share),
          distance(main, seen(kit.second)) * share * (1 - share)};
}

// Bold hoops do not pass for the plain shirt of their mean colour.
double between_shirts(const Appearance& a, const Appearance& b) {
  return std::hypot(distance(a.upper, b.upper), a.boldness - b.boldness);
}

double contrast(const Appearance& a, const Appearance& b) {
  return std::sqrt(mix(squared(distance(a.lower, b.lower)), squared(between_shirts(a, b)), upper_share));
}

using Appearances = std::array<Appearance, all_visions.size()>;  // by Vision

Appearances appearances_of(const Kit& kit) {
  Appearances all;
  std::ranges::transform(all_visions, all.begin(), [&](Vision vision) { return appearance_of(kit, vision); });
  return all;
}

// Something that a kit has to be told from.
struct Rival {
  Appearances looks;
  double apart = 0;
  bool other_side = false;
};

// 1 or more if the kit is far enough from all of them, to all eyes.
double clearance(const Kit& kit, std::span<const Rival> rivals) {
  double least = std::numeric_limits<double>::infinity();
  for (const Vision vision : all_visions) {
    const Appearance ours = appearance_of(kit, vision);
    for (const Rival& rival : rivals) {
      const Appearance& theirs = rival.looks.at(static_cast<std::size_t>(vision));
      least = at_most(least, contrast(ours, theirs) / rival.apart);
      if (!rival.other_side) continue;
      least = at_most(least, between_shirts(ours, theirs) / shirts_apart);
      if (vision != Vision::Greyscale) least = at_most(least, distance(ours.main, theirs.main) / main_colours_apart);
    }
  }
  return least;
}

Kit with_legs(Kit kit, const Ramp& cloth) {
  kit.shorts = kit.socks = cloth;
  return kit;
}

// His own kits, then those with a change of shorts, then spares.
std::vector<Kit> choices_from(std::vector<Kit> kits) {
  const std::size_t own = kits.size();
  for (std::size_t kit = 0; kit < own; ++kit) {
    for (const Ramp& legs : {black, white}) kits.push_back(with_legs(kits[kit], legs));
  }
  for (const Ramp& cloth : spare_cloth) {
    Kit spare = all_in(cloth);
    spare.trim = cloth.mid == white.mid ? black : white;
    kits.insert(kits.end(), {with_legs(spare, black), spare, with_legs(spare, white)});
  }
  return kits;
}

std::vector<Kit> choices_of(const Team& team) {
  return team.second_kit ? choices_from({team.kit, *team.second_kit}) : choices_from({team.kit});
}

// Hands out kits in turn, each clear of those before it.
class KitRoom {
 public:
  explicit KitRoom(const Ramp& ball) : worn_{{appearances_of(all_in(ball)), ball_apart}} {}

  // The first that is clear, or failing that the clearest.
  Kit hand_out(const std::vector<Kit>& choices, const std::optional<Kit>& opponents = {}) {
    std::vector<Rival> rivals = worn_;
    if (opponents) rivals.push_back({appearances_of(*opponents), sides_apart, true});
    const Kit* best = choices.data();
    double best_clearance = 0;
    for (const Kit& kit : choices) {
      if (const double room = clearance(kit, rivals); room > best_clearance) {
        best = &kit;
        best_clearance = room;
      }
      if (best_clearance >= 1) break;
    }
    tightest_ = at_most(tightest_, best_clearance);
    worn_.push_back({appearances_of(*best), others_apart});
    return *best;
  }

  [[nodiscard]] double tightest() const { return tightest_; }

 private:
  std::vector<Rival> worn_;
  double tightest_ = 1;
};

// Never empty: the white one stands out from a dark ground, and the red from a pale one.
std::vector<Ramp> balls_for(Colour ground) {
  const std::array rival{Rival{appearances_of(all_in({ground, ground, ground})), ball_apart}};
  std::vector<Ramp> clear;
  std::ranges::copy_if(balls, std::back_inserter(clear),
                       [&](const Ramp& ball) { return clearance(all_in(ball), rival) >= 1; });
  return clear;
}

}  // namespace

double contrast(const Kit& a, const Kit& b, Vision vision) {
  return contrast(appearance_of(a, vision), appearance_of(b, vision));
}

// Nearly always the first try succeeds. The ball is changed before the hosts' kit is.
Strips choose_strips(const BySide<Team>& teams, Colour ground) {
  Kit official = all_in(black);
  official.trim = white;
  const std::vector<Ramp> usable_balls = balls_for(ground);
  Strips best;
  double best_clearance = -1;
  for (const Kit& hosts : choices_from({teams.home.kit})) {
    for (const Ramp& ball : usable_balls) {
      KitRoom room{ball};
      Strips strips{.ball = ball};
      strips.outfield.home = room.hand_out({hosts});
      strips.outfield.away = room.hand_out(choices_of(teams.away), hosts);
      for (const Side side : both_sides) strips.keepers[side] = room.hand_out(choices_from({teams[side].keeper_kit}));
      strips.referee = room.hand_out(choices_from({official}));
      if (room.tightest() >= 1) return strips;
      if (room.tightest() <= best_clearance) continue;
      best = strips;
      best_clearance = room.tightest();
    }
  }
  return best;
}

Strips choose_strips(const MatchSetup& setup) {
  return choose_strips(setup.teams, load_conditions(setup.looks_like()).floor_of(setup.mode.venue)[2]);
}

BySide<Team> dressed(BySide<Team> teams, const Strips& strips) {
  for (const Side side : both_sides) {
    teams[side].kit = strips.outfield[side];
    teams[side].keeper_kit = strips.keepers[side];
  }
  return teams;
}

}  // namespace toepoke::view
