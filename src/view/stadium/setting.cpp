#include "view/stadium/setting.hpp"

#include "match/venue.hpp"
#include "view/stadium/stadium_choice.hpp"

namespace toepoke::view {

Setting Setting::of(const MatchSetup& setup, const Conditions& conditions, const Art& art, const BySide<Team>& teams) {
  Setting setting{.pitch = setup.mode.pitch,
                  .venue = venue_of(setup),
                  .night = setup.night,
                  .conditions = conditions,
                  .art = art,
                  .teams = teams,
                  .stadium = load_stadium(setup, art.palette),
                  .is_final = setup.is_final};
  if (setup.is_final) setting.stadium.full = 1;
  return setting;
}

}  // namespace toepoke::view
