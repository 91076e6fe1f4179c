// A career's tables, results, footballers and back page. Clubs that people run are lettered in gold.
#pragma once

#include "career/world.hpp"
#include "widgets/pen.hpp"
#include "widgets/showroom.hpp"

namespace toepoke::widgets {

class CareerPages {
 public:
  // The world must outlive it.
  CareerPages(const career::World& world, const assets::Palette& palette);

  [[nodiscard]] const Flag& crest_of(int club) const { return crests_[club]; }

  // A heading and eight lines, with who would go up and down, and that club's rival marked.
  void draw_table(Pen& pen, int division, int for_club, Box area) const;
  // A heading, and a line for each tie.
  void draw_ties(Pen& pen, std::string_view title, std::span<const career::Tie> ties, Box area) const;
  void draw_scorers(Pen& pen, int division, Box area) const;
  void draw_honours(Pen& pen, int for_club, Box area) const;

  // Portrait, ratings, form and history.
  void draw_pro(Pen& pen, int club, const career::Pro& pro, Box area) const;

  // It covers the screen but for the footer. The ties are those to give the scores of.
  void draw_back_page(Pen& pen, std::span<const career::Tie> ties) const;

 private:
  [[nodiscard]] static Model model_of(const career::Pro& pro, const career::Club& club, const assets::Palette& palette);
  void draw_club(Pen& pen, int club, Box room, Align align = Align::Left) const;
  void draw_photo(Pen& pen, const career::Story& story, Box frame) const;

  const career::World& world_;
  std::vector<Flag> crests_;
};

// As in "1,250k".
std::string money_in_words(int thousands);

}  // namespace toepoke::widgets
