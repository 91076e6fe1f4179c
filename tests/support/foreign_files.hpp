// Files of SWOS and YSoccer, made here from their layouts.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace toepoke::testing {

struct SwosClub {
  std::string name;
  int skill = 4;  // of everybody but one star, who is the last of the line-up
  int division = 0;
  int tactic = 0;
};

// Its records are in the reverse of the line-up's order, and the player in slot N is called "A. SLOT" and a letter.
inline std::string swos_teams(const std::vector<SwosClub>& clubs) {
  std::string bytes{'\0', static_cast<char>(clubs.size())};
  for (const SwosClub& club : clubs) {
    std::string team(684, '\0');
    const auto put = [&](std::size_t at, int value) { team.at(at) = static_cast<char>(value); };
    put(0, 33);
    team.replace(5, club.name.size(), club.name);
    put(24, club.tactic);
    put(25, club.division);
    team.replace(26, 10, std::string{2, 4, 1, 2, 4, 1, 9, 5, 5, 9});
    for (int slot = 0; slot < 16; ++slot) {
      const std::size_t at = 76 + 38 * (15 - slot);
      const std::string name = std::string{"A. SLOT"} + static_cast<char>('A' + slot);
      const bool keeper = slot == 0 || slot == 11;
      const int skill = slot == 10 ? std::min(club.skill + 2, 7) : club.skill;
      put(60 + slot, 15 - slot);
      put(at + 2, slot + 1);
      team.replace(at + 3, name.size(), name);
      put(at + 26, (keeper ? 0 : 6 * 32) + slot % 3 * 8);
      for (int pair = 0; pair < 4 && !keeper; ++pair) put(at + 28 + pair, (pair == 0 ? 0 : skill * 16) + skill + 8);
      put(at + 32, 1 + 7 * skill - skill / 7);
    }
    bytes += team;
  }
  return bytes;
}

// Three at the back, four in the middle and three up front, wherever the ball is.
inline std::string swos_tactic() {
  std::string bytes{"WALL"};
  bytes.resize(9);
  for (const int place : {0x33, 0x72, 0xb3, 0x18, 0x57, 0x97, 0xd8, 0x3b, 0x7c, 0xbb})
    bytes.append(35, static_cast<char>(place));
  return bytes.append(10, '\xff').append(1, '\7');
}

// It has every trap: no name, no skills, some skills, a keeper with no value, a number twice and a strange shirt.
inline std::string ysoccer_team() {
  return R"({"name": "ÉTOILE D'AZUR", "type": "CLUB", "country": "FRA", "league": "LIGUE SOFA", "tactics": "SWEEP",
  "kits": [{"style": "BIG_CHECK", "shirt1": "#102030", "shirt2": "#ffffff", "shorts": "#102030", "socks": "#ffffff"},
           {"style": "PAISLEY", "shirt1": "#ff0000", "shirt2": "#ffffff", "shorts": "#ff0000", "socks": "#ff0000"}],
  "players": [
    {"name": "", "shirtName": "", "role": "GOALKEEPER", "number": 1, "skinColor": "PINK", "hairColor": "RED"},
    {"name": "JOSÉ O'HARA", "shirtName": "O'HARA", "role": "RIGHT_BACK", "number": 2, "skinColor": "BLACK",
     "hairStyle": "CURLY_B", "skills": {"passing": 6, "shooting": 6, "heading": 6, "tackling": 6, "control": 6, "speed": 6, "finishing": 6}},
    {"name": "NULL", "shirtName": "", "role": "DEFENDER", "number": 2, "skills": {}},
    {"name": "# YES: [NO]", "role": "ATTACKER", "number": 9, "skills": {"speed": 7}}]})";
}

}  // namespace toepoke::testing
