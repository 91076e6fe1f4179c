#include "view/stadium/ground_name.hpp"

#include "match/venue.hpp"
#include "view/stadium/stadium_choice.hpp"

namespace toepoke::view {

std::string ground_name(const MatchSetup& setup) {
  return load_stadium(setup, assets::load_palette()).name_at(venue_of(setup));
}

}  // namespace toepoke::view
