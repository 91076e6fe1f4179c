// A game under test: start it from a scenario, play it through pads, and ask what happened.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

#include "catalogue/data_files.hpp"
#include "catalogue/team_file.hpp"
#include "game/game.hpp"
#include "support/transcript.hpp"

namespace toepoke::testing {

using Tweak = std::function<void(GameSetup&)>;

// As they were when first asked for.
const catalogue::DataFiles& game_files();

// Every one that there is now, whole and by name.
std::vector<catalogue::TeamFile> all_teams();

// Reds against blues, as the data files have it.
const GameSetup& default_setup(const std::string& mode = "arcade");

Pad pad(Vec2 move, std::initializer_list<Button> buttons = {});

// "[x, y]" or "[x, y, z]", for scenarios that are written in the test.
std::string yaml(Vec2 v);
std::string yaml(Vec3 v);

struct TimedTouch : Touch {
  Tick tick = 0;
};

class Trial {
 public:
  // From the text of a scenario, or from a kick-off if that is empty or names only a mode.
  explicit Trial(const std::string& scenario, std::uint64_t seed = 1, const Tweak& tweak = {});

  // The pad is the first seat's; with none, the seats follow the scenario's script.
  void run(Tick ticks, std::optional<Pad> first_seat = {});
  void run(Tick ticks, const Pads& pads);
  void run_for(double seconds, std::optional<Pad> first_seat = {}) { run(to_ticks(seconds), first_seat); }
  void run_to_the_end();

  // False if it has not happened within that time.
  bool run_until(const std::function<bool()>& happened, double seconds, std::optional<Pad> first_seat = {});
  std::optional<TimedTouch> run_until_touch(TouchKind kind, double seconds, std::optional<Pad> first_seat = {});
  std::optional<TimedTouch> run_until_touch(double seconds, std::optional<Pad> first_seat = {});

  // Holds a button for that long with the stick there, and lets go on the next tick that is run.
  void press(Button button, Vec2 stick, Tick ticks = 3) { run(ticks, pad(stick, {button})); }

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Match& match() const { return game_.match(); }
  [[nodiscard]] const Ball& ball() const { return match().ball.now(); }
  [[nodiscard]] PlayerIndex index(const std::string& id) const;
  [[nodiscard]] const Player& player(const std::string& id) const { return match().players[index(id)]; }
  [[nodiscard]] const Clip& clip(const std::string& id) const { return match().clip(player(id)); }
  [[nodiscard]] const Clip& clip(const Touch& touch) const { return match().setup->sheet.clips[touch.clip]; }
  [[nodiscard]] bool carries(const std::string& id) const { return match().carry.player == index(id); }
  [[nodiscard]] PlayerIndex seated(int seat = 0) const { return game_.seats()[seat].player; }
  [[nodiscard]] const BySide<int>& score() const { return match().referee.score; }
  [[nodiscard]] Phase phase() const { return match().referee.phase(); }
  [[nodiscard]] const std::vector<TimedTouch>& touches() const { return touches_; }

  // From now on, keeps what the players think.
  const Transcript& listen() { return transcript_.emplace(); }
  [[nodiscard]] const Duty& duty(const std::string& id) const { return game_.plan(player(id).side).duties[index(id)]; }
  [[nodiscard]] const Mind& mind(const std::string& id) const {
    return std::get<states::InGame>(game_.states(index(id)).current()).mind;
  }

  // Every event of that kind since the start.
  template <class Wanted>
  [[nodiscard]] std::vector<Wanted> seen() const {
    std::vector<Wanted> found;
    for (const Event& event : events_) {
      if (const auto* wanted = std::get_if<Wanted>(&event)) found.push_back(*wanted);
    }
    return found;
  }

  // The next event of that kind, if it comes within that time.
  template <class Wanted>
  std::optional<Wanted> run_until(double seconds, std::optional<Pad> first_seat = {}) {
    const std::size_t before = seen<Wanted>().size();
    if (!run_until([&] { return seen<Wanted>().size() > before; }, seconds, first_seat)) return std::nullopt;
    return seen<Wanted>()[before];
  }

 private:
  Game game_;
  std::vector<Event> events_;
  std::optional<Transcript> transcript_;
  std::vector<TimedTouch> touches_;
};

// Takes the whims and blind spots out of both sides, so that a test sees the choice that the weights make.
void clear_headed(GameSetup& setup);

// From tests/scenarios/NAME.yaml, which `toepoke play --scenario` will show.
Trial scenario(const std::string& name, std::uint64_t seed = 1, const Tweak& tweak = {});

}  // namespace toepoke::testing
