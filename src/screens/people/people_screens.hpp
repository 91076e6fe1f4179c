// The screens of people's profiles.
#pragma once

#include <functional>
#include <string>

#include "match/identity.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screen.hpp"
#include "widgets/likeness.hpp"

namespace toepoke::screens {

// Asks for a name, and makes a profile. A name that is known already gives its own.
void ask_for_a_new_name(Console& console, std::function<void(PersonId)> named);

// Every profile, and the way to a new one. Choosing one opens it.
OwnedScreen people_screen(Console& console);
// The same to choose one for some purpose. It closes before it calls `picked`.
OwnedScreen person_picker(Console& console, std::string title, std::function<void(PersonId)> picked);

// A person's name, looks, marker, assists, handicap, team and controls.
OwnedScreen profile_screen(Console& console, PersonId id);

// Build, hair, face, glasses and headwear. It calls `changed` at each turn of a dial.
OwnedScreen looks_screen(Console& console, widgets::Likeness person, std::function<void(const people::Face&)> changed);

// The same dials, for any other menu.
std::vector<MenuItem> look_dials(Console& console, people::Face& face);

// Ratings and streaks, head-to-head records and partnerships.
OwnedScreen rivalries_screen(Console& console);

}  // namespace toepoke::screens
