// Every team at once: the ground of any screen that chooses among them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catalogue/team_file.hpp"
#include "screens/grid_screen.hpp"

namespace toepoke::screens {

class TeamGrid : public GridScreen {
 public:
  TeamGrid(Console& console, std::string_view name, std::vector<catalogue::TeamFile> teams);

 protected:
  // A word on a team's plate, which takes that colour.
  struct Tag {
    std::string word;
    Ramp colour;
  };

  [[nodiscard]] virtual std::optional<Tag> tag_of(const catalogue::TeamFile& /*team*/) const { return std::nullopt; }

  [[nodiscard]] const catalogue::TeamFile& team(int item) const { return teams_[item]; }
  void move_to_team(const std::string& id);
  void draw_teams(Pen& pen, std::string_view title, std::vector<Prompt> prompts) const;

 private:
  [[nodiscard]] int count() const final { return static_cast<int>(teams_.size()); }
  void draw_item(Pen& pen, int item, Box plate) const final;

  std::vector<catalogue::TeamFile> teams_;
  std::vector<int> stars_;
};

}  // namespace toepoke::screens
