// All that the overlay can do to a game, with no window: stop it, wind it back, change it and run it on.
//
// It is a client of a match loop. While it is closed it only listens, to keep the tape.
//
// Winding back shows what really happened. Running on from there follows the tape for as long as nothing has been
// changed. The first change forks it: what had followed becomes the first outcome, whose pads go on playing until a
// person takes over.
#pragma once

#include <functional>
#include <utility>

#include "overlay/workbench/contest.hpp"
#include "overlay/workbench/dials.hpp"
#include "overlay/workbench/file_watch.hpp"
#include "overlay/workbench/notebook.hpp"
#include "overlay/workbench/stopwatch.hpp"
#include "overlay/workbench/tape.hpp"
#include "overlay/workbench/tryout.hpp"

namespace toepoke::overlay {

class Workbench {
 public:
  // A match that counts can be looked back over, but not changed.
  enum class Rights : std::uint8_t { Look, Change };

  // The loop must be at its start, and must not be played once this has gone.
  // `seat_someone` puts a person on that side, if there is none in the game; or with no side takes him off again.
  Workbench(MatchLoop& loop, Rights rights, std::function<void(Sides)> seat_someone = {});

  [[nodiscard]] const Game& game() const { return loop_.game(); }
  [[nodiscard]] Tick now() const { return loop_.now(); }
  [[nodiscard]] bool may_change() const { return rights_ == Rights::Change; }

  void open();
  void close();  // and back to the present, at full speed
  [[nodiscard]] bool is_open() const { return open_; }

  // For the loop's owner, while it is open. Ask before each tick whether there is to be one.
  bool lets_play(const Pads& pads);
  void tick(const Pads& pads);
  // Edits last from one match to the next, so call it when the loop has started again.
  void follow_the_dials();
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
  void apply(const Command& command);

  // The game waits for a pad to be touched, and from then on hears the pads and not the tape or a script.
  // With an outfield player of that side, its first seat takes him and stays with him.
  void take_over(Side side, PlayerIndex player = nobody);
  [[nodiscard]] bool has_taken_a_player() const;
  // To the CPU, if nobody was playing before.
  void hand_back();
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
  // Turns that side's dials to those of a weights file. Throws FileError or UsageError.
  void load_weights(Side side, const std::string& weights);
  // The dials as if the match had been started with no weights file and no `--set`.
  [[nodiscard]] Dials against_the_games_own();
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
  std::optional<Tryout> tryout;

 private:
  struct Rethink {
    Decision::Key key;
    int revision = 0;
    std::optional<Decision> decision;
  };

  [[nodiscard]] bool in_the_past() const { return loop_.in_the_past(); }
  void wind_to(Tick tick);
  void hear_tick();
  void hear_change();
  std::optional<GameSetup> changed_files();
  Observer* observer();

  MatchLoop& loop_;
  Rights rights_;
  std::function<void(Sides)> seat_someone_;
  Tape tape_{loop_};
  std::optional<Footage> first_outcome_;
  Dials dials_{game().setup()};
  std::optional<int> tuned_to_ = dials_.revision();  // the revision that the game is known to have
  FileWatch files_{game().setup().loaded_from};
  std::string file_problem_;
  std::optional<GameSetup> games_own_;  // once it is needed
  Notebook notebook_;
  Stopwatch stopwatch_{notebook_};
  std::optional<Rethink> rethink_;

  bool open_ = false;
  bool paused_ = false;
  bool jumped_ = false;
  bool waits_for_a_pad_ = false;
  bool taken_over_ = false;
  bool seated_someone_ = false;
  bool follows_first_outcome_ = false;
  int steps_owed_ = 0;
};

}  // namespace toepoke::overlay
