#include "view/stadium/stadium_choice.hpp"

#include "core/random.hpp"

namespace toepoke::view {
namespace {

using assets::Hosts;
using assets::Stadium;

// Each team draws a lot for each stadium and takes the highest, so adding a stadium moves only the teams that it wins.
std::uint64_t lot_for(const Team& team, const Stadium& stadium) { return Random::named(team.name + stadium.id).next(); }

}  // namespace

const Stadium& choose_stadium(const MatchSetup& setup, std::span<const Stadium> stadiums) {
  const Team& team = setup.teams.home;
  const auto named = std::ranges::find(stadiums, team.stadium, &Stadium::id);
  if (!setup.is_final && named != stadiums.end()) return *named;
  const Hosts wanted = setup.is_final ? Hosts::Finals : Hosts::Anyone;
  return *std::ranges::max_element(
      stadiums, {}, [&](const Stadium& stadium) { return std::pair{stadium.hosts == wanted, lot_for(team, stadium)}; });
}

Stadium load_stadium(const MatchSetup& setup, const assets::Palette& palette) {
  return choose_stadium(setup, assets::read_stadiums(files::Yaml::load(assets::stadiums_path()), palette));
}

}  // namespace toepoke::view
