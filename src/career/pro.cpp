#include "career/pro.hpp"

#include <algorithm>
#include <cmath>

#include "competition/selection.hpp"

namespace toepoke::career {

Ratings Pro::ratings() const {
  Ratings all;
  for (std::size_t skill = 0; skill < skills.size(); ++skill)
    all.*catalogue::rating_sliders.at(skill).value =
        catalogue::from_hundred(static_cast<double>(skills.at(skill)) / tenths);
  return all;
}

double Pro::ability() const { return catalogue::out_of_hundred(ability_as(role, ratings())); }

double Pro::promise() const { return std::max(static_cast<double>(talent) / tenths - ability(), 0.0); }

Spell Pro::in_all() const {
  Spell all;
  for (const Spell& spell : history) {
    all.played += spell.played;
    all.goals += spell.goals;
  }
  return all;
}

void Pro::shift(double points) {
  for (int& skill : skills) skill = std::clamp(skill + static_cast<int>(std::lround(points * tenths)), 0, 100 * tenths);
}

Pro pro_from(const catalogue::PlayerEntry& entry, const catalogue::TeamDocument& team) {
  Pro pro{.name = entry.name,
          .face = entry.face,
          .boots = entry.boots,
          .number = entry.number,
          .role = entry.role.value_or(Role::Midfielder),
          .trait = entry.trait};
  for (std::size_t skill = 0; skill < pro.skills.size(); ++skill)
    pro.skills.at(skill) = static_cast<int>(std::lround(team.mark_of(entry, skill) * tenths));
  return pro;
}

catalogue::PlayerEntry entry_of(const Pro& pro) {
  catalogue::PlayerEntry entry{pro.name, pro.number, pro.role, pro.trait, pro.face, pro.boots};
  std::ranges::transform(pro.skills, entry.ratings.begin(),
                         [](int skill) { return static_cast<double>(skill) / tenths; });
  return entry;
}

}  // namespace toepoke::career
