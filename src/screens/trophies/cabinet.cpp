#include <fmt/format.h>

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
  for (const people::Reward& reward : people::rewards()) {
    if (after.has_earned(reward) && !before.has_earned(reward))
      console.notify(fmt::format("You have earned {}. It is in the trophy room.", reward.name), menu::green);
  }
}

std::filesystem::path great_goals_folder() { return platform::user_data_folder() / "best_goals"; }

}  // namespace toepoke::screens
