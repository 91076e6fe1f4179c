// A team that has gone through, dancing under its flags, or one that is out, in the rain. Below them is how far they
// have come.
#pragma once

#include "competition/verdicts.hpp"
#include "saves/campaign.hpp"
#include "widgets/team_photo.hpp"
#include "widgets/trophy.hpp"

namespace toepoke::widgets {

class VerdictScene {
 public:
  // Not for the champions. The campaign must outlive it. Needs a display, and throws FileError.
  VerdictScene(const saves::Campaign& campaign, const Verdict& verdict);

  // Covers the whole screen. With no age it is a still picture, with nothing in the air.
  void draw(Pen& pen, std::optional<Tick> age) const;

 private:
  [[nodiscard]] const saves::Entrant& entrant() const { return campaign_.entrants[verdict_.team]; }
  [[nodiscard]] bool lost_the_final() const;
  [[nodiscard]] std::string stage() const;
  [[nodiscard]] std::string how() const;
  [[nodiscard]] std::string what_next() const;
  void draw_words(Pen& pen, double arrived) const;
  void draw_ladder(Pen& pen, double climbed) const;

  const saves::Campaign& campaign_;
  Verdict verdict_;
  TeamPhoto photo_;
  Trophy trophy_;
};

}  // namespace toepoke::widgets
