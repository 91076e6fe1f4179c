// Competitions on disk. A save holds a copy of each team's file and formation, so it needs none of them again.
// All of these throw FileError.
#pragma once

#include <filesystem>

#include "content/campaign.hpp"

namespace toepoke {

constexpr int campaign_version = 1;

std::string campaign_text(const Campaign& campaign);
Campaign read_campaign(const Yaml& file, const Sheet& sheet, const Palette& palette);

// If it fails, the file is as it was.
void save_campaign(const Campaign& campaign, const std::filesystem::path& path);

// In the person's data folder: the last played first, and a name that is not in use.
std::vector<std::filesystem::path> saved_campaigns();
std::filesystem::path new_campaign_path(CompetitionKind kind);

}  // namespace toepoke
