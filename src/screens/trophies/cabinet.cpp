#include <fmt/ranges.h>

#include "platform/user_files.hpp"
#include "screens/console.hpp"
#include "screens/trophies/trophy_screens.hpp"

namespace toepoke::screens {

void add_to_cabinet(Console& console, const std::function<void(people::Cabinet&)>& change) {
  const people::Cabinet before = console.household().cabinet;
  people::Cabinet after = before;
  change(after);
  if (after == before) return;
  console.change_household([change](people::Household& household) { change(household.cabinet); });
  std::vector<std::string_view> earned;
  for (const people::Reward& reward : people::rewards()) {
    if (after.has_earned(reward) && !before.has_earned(reward)) earned.push_back(reward.name);
  }
  if (!earned.empty()) console.notify(fmt::format("New in the trophy room: {}.", fmt::join(earned, ", ")), menu::green);
}

std::filesystem::path great_goals_folder() { return platform::user_data_folder() / "best_goals"; }

}  // namespace toepoke::screens
