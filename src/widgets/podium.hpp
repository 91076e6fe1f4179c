// The end of a couch night: the best three on their steps, and the awards.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "widgets/likeness.hpp"

namespace toepoke::widgets {

struct PodiumStep {
  std::vector<Likeness> people;
  int place = 1;  // from 1 to 3, which two steps may share
  std::string figure;
};

struct AwardCard {
  Likeness winner;
  std::string_view title;
  std::string citation;
};

constexpr int most_awards = 12;

// Up to three steps, the best first. It covers the whole screen. They are filled in turn, from the last.
void draw_podium(Pen& pen, std::span<const PodiumStep> steps, Tick age);

// The age at which every step is filled, and no paper has fallen yet.
Tick filled_at(std::span<const PodiumStep> steps);

// In the body of a page.
void draw_awards(Pen& pen, std::span<const AwardCard> awards);

}  // namespace toepoke::widgets
