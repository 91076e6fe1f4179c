// Competitions on disk. A save holds a copy of each team's file and formation, so it needs none of them again.
// All of these throw FileError.
#pragma once

#include <filesystem>

#include "saves/campaign.hpp"

namespace toepoke::saves {

constexpr int campaign_version = 2;

std::string campaign_text(const Campaign& campaign);
Campaign read_campaign(const files::Yaml& file, const catalogue::DataFiles& files);

// In the person's data folder: the last played first, and the name that a new one asks for.
std::vector<std::filesystem::path> saved_campaigns();
std::filesystem::path new_campaign_path(CompetitionKind kind);

}  // namespace toepoke::saves
