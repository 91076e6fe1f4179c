// A grid whose plates are people, with a few buttons before them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "screens/grid_screen.hpp"
#include "widgets/likeness.hpp"

namespace toepoke::screens {

class PeopleGrid : public GridScreen {
 public:
  using GridScreen::GridScreen;

 protected:
  struct Plate {
    std::optional<widgets::Likeness> person;
    std::string label;  // a button's, or a word beside the person
    Ramp colour = colours::panel;
  };

  void show(std::vector<Plate> plates) { plates_ = std::move(plates); }
  [[nodiscard]] const Plate& plate(int item) const { return plates_[item]; }
  [[nodiscard]] int count() const final { return static_cast<int>(plates_.size()); }

 private:
  void draw_item(Pen& pen, int item, Box area) const final;

  std::vector<Plate> plates_;
};

}  // namespace toepoke::screens
