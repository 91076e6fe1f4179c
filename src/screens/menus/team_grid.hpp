// Every team at once, in a grid that scrolls: the ground of any screen that chooses among them.
#pragma once

#include "catalogue/team_file.hpp"
#include "screens/screen.hpp"
#include "view/paint/painter.hpp"
#include "widgets/prompt.hpp"

namespace toepoke::screens {

class TeamGrid : public Screen {
 public:
  TeamGrid(Console& console, std::string_view name, std::vector<catalogue::TeamFile> teams);

  void press(const Press& press) final;

 protected:
  // A word on a team's plate, which takes that colour.
  struct Tag {
    std::string_view word;
    Ramp colour;
  };

  // Anything but a direction.
  virtual void press_on(const catalogue::TeamFile& team, Nav nav) = 0;
  [[nodiscard]] virtual std::optional<Tag> tag_of(const catalogue::TeamFile& /*team*/) const { return std::nullopt; }

  void move_to(const std::string& id);
  void draw_grid(Pen& pen, std::string_view title, std::vector<Prompt> prompts) const;

 private:
  [[nodiscard]] int count() const { return static_cast<int>(teams_.size()); }
  [[nodiscard]] int rows() const;
  void move(Nav direction);
  void draw_team(Pen& pen, int place, Box plate) const;

  std::vector<catalogue::TeamFile> teams_;
  std::vector<int> stars_;
  int chosen_ = 0;
};

}  // namespace toepoke::screens
