// A match on screen, from kick-off to the result. The people who have joined have its seats.
#pragma once

#include "screens/match/broadcast.hpp"
#include "screens/match/match_record.hpp"
#include "screens/play_screen.hpp"

namespace toepoke::screens {

class MatchScreen final : public PlayScreen {
 public:
  // Throws FileError.
  MatchScreen(Console& console, MatchPlan plan);

  void press(const Press& press) override;
  void tick() override;
  void draw(Pen& pen) override;
  void lose_focus() override;
  void leave() override { record_.end(game()); }
  [[nodiscard]] bool hears_everyone() const override { return plan_.open_seats; }

  [[nodiscard]] double pace() const override;
  void toggle_overlay() override;

  void draw_scene(sf::RenderTarget& canvas, double blend) override;
  void tick_behind() override;
  [[nodiscard]] bool moves_behind() const override { return game().finished() && !game().setup().scenario; }

  // With the next seed, and those who have joined now.
  void start_again();

  // After people have joined, left or changed sides.
  void reseat();
  void open_tactics(Side side);

  // Runs the rest of a celebration or a break at once, so that the match is the same as if it had been watched.
  void skip();
  void run_to(Tick tick);

  [[nodiscard]] bool counts() const { return static_cast<bool>(plan_.record_result); }
  [[nodiscard]] bool people_are_settled() const { return plan_.people_are_settled; }
  [[nodiscard]] bool is_decided() const { return record_.is_decided(game()); }
  [[nodiscard]] widgets::ResultCard card() const { return result_card(game(), view().teams(), record_.scorers()); }
  [[nodiscard]] const std::optional<Sequel>& sequel() const { return plan_.sequel; }
  [[nodiscard]] const std::map<PersonId, int>& rating_changes() const { return record_.rating_changes(); }
  // For people on each side: now, or in a rematch. There is none for anybody new if the people are settled.
  [[nodiscard]] BySide<int> room() const;
  // The latest tick, with its story.
  [[nodiscard]] const Snapshot& seen() const { return broadcast_.latest(); }
  MatchReplays& replays() { return record_.replays(); }

 private:
  void open_pause_menu();
  void seat_someone(overlay::Sides side) override;
  [[nodiscard]] Snapshot to_show() const override;
  [[nodiscard]] bool is_told() const;
  void play_on();
  void skip_ahead();
  void open_what_is_due();
  [[nodiscard]] Tick phase_age() const { return game().match().tick - game().match().referee.phase_began; }
  [[nodiscard]] bool can_skip() const;
  [[nodiscard]] std::vector<Prompt> footer() const;

  MatchPlan plan_;
  Broadcast broadcast_{console(), plan_.setup->match, view(), plan_.seed};
  MatchRecord record_{console(), plan_, shown().view()};
  bool seated_by_the_overlay_ = false;  // and so may be moved or taken off by it
  bool reseated_ = false;
  std::vector<Prompt> footer_;  // these two as of the scene that was drawn last
  double interlude_age_ = 0;
};

// With their seats and handicaps put into the plan's set-up.
OwnedScreen match_for_those_who_joined(Console& console, MatchPlan plan);

}  // namespace toepoke::screens
