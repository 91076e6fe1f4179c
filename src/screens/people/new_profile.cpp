#include <random>

#include <fmt/format.h>

#include "saves/person_fields.hpp"
#include "screens/name_screen.hpp"
#include "screens/people/people_screens.hpp"
#include "screens/people/seating.hpp"

namespace toepoke::screens {
namespace {

// Drawn at random, so that one that has been deleted, or made by another copy of the game, is never given again.
PersonId unused_id() {
  std::random_device chance;
  return std::uniform_int_distribution<PersonId>{1, saves::highest_person_id}(chance);
}

PersonId make_profile(Console& console, const std::string& name) {
  const people::Profile profile{.id = unused_id(),
                                .name = name,
                                .face = any_face(console, console.next_seed()),
                                .marker = console.household().rarest_marker()};
  console.change_household([profile](people::Household& household) { household.profiles.push_back(profile); });
  return profile.id;
}

}  // namespace

void ask_for_a_new_name(Console& console, std::function<void(PersonId)> named) {
  if (std::ssize(console.household().profiles) >= people::most_profiles) {
    console.notify(
        fmt::format("There is room for {} people. Delete one first, in Couch night.", people::most_profiles));
    return;
  }
  console.screens.open(
      name_screen(console, {.title = "Your name"}, [&console, named = std::move(named)](const std::string& name) {
        const people::Profile* const known = profile_named(console, name);
        named(known ? known->id : make_profile(console, name));
      }));
}

}  // namespace toepoke::screens
