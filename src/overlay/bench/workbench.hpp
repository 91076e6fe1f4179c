// All that the overlay can do to a game, with no window: stop it, wind it back, change it and run it on.
//
// Every tick of a match on screen goes through here. While it is closed it only keeps the tape.
//
// Winding back shows what really happened. Running on from there follows the tape for as long as nothing has been
// changed. The first change forks it: what had followed becomes the first outcome, whose pads go on playing until a
// person takes over.
#pragma once

#include <functional>
#include <utility>

#include "overlay/bench/contest.hpp"
#include "overlay/bench/dials.hpp"
#include "overlay/bench/file_watch.hpp"
#include "overlay/bench/notebook.hpp"
#include "overlay/bench/stopwatch.hpp"
#include "overlay/bench/tape.hpp"

namespace toepoke {

class Workbench {
 public:
  // A match that counts can be looked back over, but not changed.
  enum class Rights : std::uint8_t { Look, Change };
  enum class Played : std::uint8_t { Anew, Again };

  // The game must outlive it. `seat_someone` puts a person on that side, if there is none in the game.
  Workbench(Game& game, Rights rights, std::function<void(Side)> seat_someone = {});

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Tick now() const { return game_.match().tick; }
  [[nodiscard]] bool may_change() const { return rights_ == Rights::Change; }

  void open();
  void close();  // and back to the present, at full speed
  [[nodiscard]] bool is_open() const { return open_; }

  // For the game's owner. Ask before each tick whether there is to be one.
  bool lets_play(const Pads& pads);
  Played tick(const Pads& pads);
  void game_was_changed();
  void game_was_replaced();
  // Whether the game has been moved or changed between ticks since this was last asked.
  bool has_jumped() { return std::exchange(jumped_, false); }

  // Time.
  [[nodiscard]] bool paused() const { return paused_; }
  [[nodiscard]] bool stands_still() const { return paused_ && steps_owed_ == 0; }
  void pause(bool paused = true);
  void step();
  void seek(Tick tick);
  double speed = 1;

  // What if?
  [[nodiscard]] Dials& dials() { return dials_; }
  [[nodiscard]] const Dials& dials() const { return dials_; }
  void put_player(PlayerIndex index, Vec2 place);
  void put_ball(Vec2 place);

  // The game waits for a pad to be touched, and from then on hears the pads and not the tape or a script.
  void take_over(Side side);
  [[nodiscard]] bool waits_for_a_pad() const { return waits_for_a_pad_; }
  [[nodiscard]] bool follows_a_script() const;  // a scenario's
  [[nodiscard]] bool replays_pads() const { return in_the_past() || follows_first_outcome_; }

  // A copy of the game with the dials as they are now.
  [[nodiscard]] Game retuned() const;

  // The same decision with the dials as they are now; null if they have not changed, or he would not face it.
  const Decision* second_thoughts(const Decision::Key& key);

  // Saving changes nothing in the game: a side that was using that file keeps its values, which then count as edits.
  // Throws FileError or UsageError.
  void save_weights(Side side, const std::filesystem::path& path);
  // Leaving the match would lose something that no file holds.
  [[nodiscard]] bool has_unsaved_edits() const { return dials_.has_unsaved_edits(); }

  // Reads the tunables again if their files have changed.
  void look_at_files();
  [[nodiscard]] const std::string& file_problem() const { return file_problem_; }

  [[nodiscard]] const Notebook& notebook() const { return notebook_; }
  [[nodiscard]] const Tape& tape() const { return tape_; }
  [[nodiscard]] const Footage& footage() const { return tape_.footage(); }
  [[nodiscard]] const std::optional<Footage>& first_outcome() const { return first_outcome_; }
  void forget_first_outcome();
  [[nodiscard]] const Stopwatch& stopwatch() const { return stopwatch_; }

  std::optional<Contest> contest;

 private:
  struct Rethink {
    Decision::Key key;
    int revision = 0;
    std::optional<Decision> decision;
  };

  [[nodiscard]] bool in_the_past() const { return now() < footage().last(); }
  void wind_to(Tick tick);
  void follow_the_dials();
  void fork();
  std::optional<GameSetup> changed_files();
  Observer* observer();

  Game& game_;
  Rights rights_;
  std::function<void(Side)> seat_someone_;
  Tape tape_{game_};
  std::optional<Footage> first_outcome_;
  Dials dials_{game_.setup()};
  std::optional<int> tuned_to_ = dials_.revision();  // the revision that the game is known to have
  FileWatch files_{game_.setup().loaded_from};
  std::string file_problem_;
  Notebook notebook_;
  Stopwatch stopwatch_{notebook_};
  std::optional<Rethink> rethink_;

  bool open_ = false;
  bool paused_ = false;
  bool jumped_ = false;
  bool waits_for_a_pad_ = false;
  bool taken_over_ = false;
  bool follows_first_outcome_ = false;
  int steps_owed_ = 0;
};

}  // namespace toepoke
