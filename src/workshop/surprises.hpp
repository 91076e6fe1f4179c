// What "Surprise me" fills a team with.
#pragma once

#include "catalogue/data_files.hpp"
#include "catalogue/team_document.hpp"
#include "core/random.hpp"

namespace toepoke::workshop {

using catalogue::PlayerEntry;
using catalogue::TeamDocument;

// Of a dark colour and a pale one, so that its pattern shows. With `unlike`, it can be worn against that.
catalogue::KitColours any_kit(Random& random, const std::optional<catalogue::KitColours>& unlike = {});
catalogue::KitColours any_keeper_kit(Random& random, const TeamDocument& team);

// In the kit's colours.
catalogue::FlagDrawing any_flag(Random& random, const catalogue::KitColours& kit);

catalogue::StyleMarks any_style(Random& random);

// Each is about ordinary, and better at what the role needs. A trait comes with the ratings that it calls for.
catalogue::RatingMarks any_ratings(Random& random, std::optional<Role> role, Trait trait);
Trait any_trait(Random& random, std::optional<Role> role);

void give_any_looks(PlayerEntry& player, Random& random, const catalogue::DataFiles& files);

// One that nobody in the team has.
std::string any_name_for(const TeamDocument& team, Random& random);

// All but the number and the role.
void make_somebody_else(PlayerEntry& player, const TeamDocument& team, Random& random,
                        const catalogue::DataFiles& files);

// Its kits, flag and style. The name and the players stay.
void dress_anew(TeamDocument& team, Random& random);

// With the same number of spots, and the keeper if it has one.
Formation any_formation_like(const Formation& formation, Random& random);

}  // namespace toepoke::workshop
