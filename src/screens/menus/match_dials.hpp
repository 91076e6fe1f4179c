// The menu items that a match and a competition are both set up with.
#pragma once

#include "catalogue/catalogue.hpp"
#include "screens/menu_screen.hpp"

namespace toepoke::screens {

// Steps `id` through the listings.
MenuItem dial_through(std::string label, const std::vector<catalogue::Listing>& listings, std::string& id);

MenuItem length_dial(int& minutes);

}  // namespace toepoke::screens
