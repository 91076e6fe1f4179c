// The teams of one group at once, and the way to other groups: the ground of any screen that chooses among them.
#pragma once

#include "catalogue/catalogue.hpp"
#include "catalogue/team_groups.hpp"
#include "screens/grid_screen.hpp"

namespace toepoke::screens {

// The room for a name on a plate, in pixels.
constexpr int widest_team_name = 127;

class TeamGrid : public GridScreen {
 public:
  TeamGrid(Console& console, std::string_view name, const catalogue::TeamGroup& group = {});

  // Of those teams alone, with no groups.
  TeamGrid(Console& console, std::string_view name, catalogue::TeamList teams);

  // Follows the catalogue, as a great many teams come in or a file changes.
  void tick() final;

 protected:
  // A word on a team's plate, which takes that colour.
  struct Tag {
    std::string word;
    Ramp colour;
  };
  [[nodiscard]] virtual std::optional<Tag> tag_of(const catalogue::TeamSummary& /*team*/) const { return std::nullopt; }

  // Anything but a direction, or the button that finds teams.
  virtual void press_on_team(const catalogue::TeamSummary& team, Nav nav) = 0;

  [[nodiscard]] const catalogue::TeamSummary& team(int item) const { return *members_[item]; }

  // Among a great many, it shows only that team's league.
  void go_to_team(const std::string& id);

  void draw_teams(Pen& pen, std::string_view title, std::vector<Prompt> prompts) const;

 private:
  [[nodiscard]] int count() const final { return static_cast<int>(members_.size()); }
  void press_on(int item, Nav nav) final;
  void draw_item(Pen& pen, int item, Box plate) const final;
  void show(const catalogue::TeamGroup& group, const std::string& cursor_on);

  bool follows_the_catalogue_ = true;
  catalogue::TeamList teams_;
  catalogue::TeamGroup group_;
  std::vector<const catalogue::TeamSummary*> members_;  // never none
};

}  // namespace toepoke::screens
