// The menu items that a match and a competition are both set up with.
#pragma once

#include "catalogue/catalogue.hpp"
#include "screens/menu_screen.hpp"

namespace toepoke::screens {

// Steps `id` through the listings.
MenuItem dial_through(std::string label, const std::vector<catalogue::Listing>& listings, std::string& id);

MenuItem length_dial(int& minutes);

// Of a whole side.
MenuItem handicap_dial(std::string label, int& steps);
MenuItem fair_handicaps_toggle(bool& on);
MenuItem level_teams_toggle(bool& on);

// One of `catalogue::style_sliders`, from 0 to 100 in tens.
MenuItem style_dial(std::size_t slider, double mark, const std::function<void(double)>& set);

// The first has no id, and stands for the mode's own.
std::vector<catalogue::Listing> surfaces_or_the_usual(Console& console);

}  // namespace toepoke::screens
