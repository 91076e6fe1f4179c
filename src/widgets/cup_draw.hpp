// A competition's draw: balls come out of a glass bowl one by one, and each team's flag flies to its place on the
// boards.
#pragma once

#include "saves/campaign.hpp"
#include "widgets/trophy.hpp"

namespace toepoke::widgets {

class CupDraw {
 public:
  // The campaign must outlive it.
  explicit CupDraw(const saves::Campaign& campaign);

  // Until the last team is in its place.
  [[nodiscard]] Tick length() const;

  // The team whose ball opens on that tick, if any does.
  [[nodiscard]] std::optional<int> opened_at(Tick age) const;

  // Fills the body of a page. From `length` on, nothing moves.
  void draw(Pen& pen, Tick age) const;

 private:
  // A group, or a tie.
  struct Board {
    std::string title;       // a tie has none
    std::vector<int> teams;  // `no_team` is a bye
    Box area;
  };
  struct Ball {
    int team = no_team;
    Box line;  // where it ends up
    Tick opens_at = 0;
    Tick leaves_at = 0;
  };

  void list_boards();
  void place_boards();
  void time_balls();
  [[nodiscard]] bool has_landed(int team, Tick age) const;
  void draw_board(Pen& pen, const Board& board, Tick age) const;
  void draw_latest(Pen& pen, Tick age) const;
  void draw_on_its_way(Pen& pen, const Ball& ball, Tick age) const;

  const saves::Campaign& campaign_;
  Trophy trophy_;
  std::vector<Board> boards_;
  std::vector<Ball> balls_;  // in the order that they come out
};

}  // namespace toepoke::widgets
