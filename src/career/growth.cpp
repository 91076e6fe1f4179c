#include "career/growth.hpp"

#include <algorithm>
#include <cmath>

#include "core/scalar.hpp"
#include "workshop/surprises.hpp"

namespace toepoke::career {
namespace {

enum Skill : std::uint8_t { Pace, Agility, Strength, Control, Passing, Shooting, Tackling, Keeping };

// Of the promise that is left, in a whole match. A regular keeps about three quarters of it after a season.
constexpr double learned_in_a_match = 0.017;
constexpr double learned_on_the_bench = 0.4;  // of that
constexpr double training_adds = 0.25;
constexpr double promise_of_good_form = 2.5;  // points, so that a veteran who is playing well still gains something

constexpr int last_age_to_learn = 27;
constexpr int first_age_to_decline = 30;
constexpr int first_age_to_retire = 33;

constexpr double academy_adds = 2;  // points of talent
constexpr double talent_spread = 5;
// Only the best are kept and picked, and good form adds to them, so the usual youngster must be worse than the usual
// side.
constexpr double talent_falls_short = 4.5;
constexpr double handed_down = 2;  // more for each division, since the lower ones are also fed from above

Role role_most_wanted(const Club& club) {
  constexpr std::array roles{Role::Keeper, Role::Defender, Role::Midfielder, Role::Striker};
  // Those who are about to retire are not counted on.
  return *std::ranges::min_element(roles, {}, [&](Role role) {
    const auto staying = std::ranges::count_if(
        club.squad, [&](const Pro& pro) { return pro.role == role && pro.age < first_age_to_retire; });
    return club.spots_for(role) == 0 ? 100.0 : static_cast<double>(staying) / (club.spots_for(role) + 0.5);
  });
}

}  // namespace

double usual_strength(int division) { return 64 - 8 * division; }

void learn(Pro& pro, const Performance* played, int training) {
  const double share = played ? played->share / 100.0 : 0;
  const double promise = pro.promise() + promise_of_good_form * ramp(pro.form, 0, 60);
  const double points =
      promise * learned_in_a_match * mix(learned_on_the_bench, 1, share) * (1 + training_adds * training);

  // Half of it goes to all skills alike, and half to those that were used.
  std::array<double, std::tuple_size_v<Skills>> used{};
  used.fill(0.1);
  if (played) {
    used[Shooting] += 2 * played->goals + played->shots;
    used[Control] += played->goals + 0.15 * played->passes;
    used[Passing] += 0.2 * played->passes;
    used[Tackling] += played->tackles;
    used[Strength] += 0.4 * played->tackles;
    used[Keeping] += played->saves;
  }
  const double most = std::ranges::max(used);
  for (std::size_t skill = 0; skill < used.size(); ++skill) {
    const auto gain =
        static_cast<int>(std::lround(tenths * points * (0.6 + used.at(skill) / most * (played ? 1 : 0.4))));
    pro.skills.at(skill) = std::min(pro.skills.at(skill) + gain, 99 * tenths);
  }
}

int mark_for(const Performance& played, Role role, int scored, int conceded) {
  const int result = 20 * std::clamp(scored - conceded, -2, 2);
  const int at_the_back = role <= Role::Defender ? 15 * (2 - std::min(conceded, 4)) : 0;
  const int in_front = role == Role::Striker ? -20 : 0;
  const int deeds = 35 * played.goals + std::min(3 * played.saves, 15) - 60 * played.reds;
  return std::clamp((result + at_the_back + in_front) * played.share / 100 + deeds, -100, 100);
}

double promise_at(int age) { return 15 * squared(ramp(age, last_age_to_learn + 1, youngest)); }

bool grow_older(Pro& pro, Random& random) {
  ++pro.age;
  if (pro.age >= first_age_to_decline) {
    const double loss = 0.6 * (pro.age - first_age_to_decline + 1);
    pro.shift(-loss);
    for (const Skill legs : {Pace, Agility})
      pro.skills.at(legs) = std::max(pro.skills.at(legs) - static_cast<int>(loss * tenths), 0);
  }
  if (pro.age > last_age_to_learn) pro.talent = static_cast<int>(pro.ability() * tenths);
  return random.chance(0.25 * (pro.age - first_age_to_retire + 1));
}

Trait trait_for(const Pro& pro) {
  if (pro.role == Role::Keeper) return Trait::SweeperKeeper;
  constexpr auto leads_to = std::to_array<std::pair<Skill, Trait>>({{Control, Trait::Dribbler},
                                                                    {Passing, Trait::Playmaker},
                                                                    {Shooting, Trait::LongShot},
                                                                    {Tackling, Trait::HardMan},
                                                                    {Strength, Trait::TargetMan}});
  const Trait best = std::ranges::max(leads_to, {}, [&](const auto& it) { return pro.skills.at(it.first); }).second;
  return best == Trait::TargetMan && pro.role == Role::Defender ? Trait::HardMan : best;
}

Pro youngster_for(World& world, int club, Random& random, const catalogue::DataFiles& files) {
  const Club& home = world.clubs[club];
  catalogue::TeamDocument names;
  for (const Pro& pro : home.squad) names.players.push_back({pro.name});
  catalogue::PlayerEntry entry{
      .name = workshop::any_name_for(names, random), .number = 12, .role = role_most_wanted(home)};
  workshop::give_any_looks(entry, random, files);
  entry.ratings = workshop::any_ratings(random, entry.role, Trait::None);

  Pro pro = pro_from(entry, names);
  pro.id = ++world.last_id;
  pro.age = youngest + random.below(3);
  const int division = world.division_of(club);
  const double talent = usual_strength(division) - talent_falls_short - handed_down * division +
                        academy_adds * home.level_of(Upgrade::Academy) + random.bell(talent_spread);
  pro.talent = static_cast<int>(talent * tenths);
  pro.shift(talent - promise_at(pro.age) - pro.ability());
  pro.history = {{club, world.season}};
  return pro;
}

}  // namespace toepoke::career
