#include "overlay/workbench/workbench.hpp"

#include "catalogue/match_options.hpp"
#include "catalogue/weights_file.hpp"
#include "core/file_error.hpp"
#include "game/tunable_tables.hpp"
#include "overlay/workbench/rethink.hpp"
#include "overlay/workbench/saving.hpp"

namespace toepoke::overlay {
namespace {

// After a jump, this much is played again so that the notebook has something in it.
constexpr Tick run_up = 3 * ticks_per_second;

bool is_touched(const Pads& pads) {
  return std::ranges::any_of(pads, [](const Pad& pad) { return pad.buttons != 0 || length(pad.move.push()) > 0.5; });
}

}  // namespace

Workbench::Workbench(MatchLoop& loop, Rights rights, std::function<void(Sides)> seat_someone)
    : loop_{loop}, rights_{rights}, seat_someone_{std::move(seat_someone)} {
  loop.on_tick([this](const Game& /*game*/) { hear_tick(); });
  loop.on_change([this](const Game& /*game*/) { hear_change(); });
}

void Workbench::open() {
  open_ = true;
  wind_to(now());
}

void Workbench::close() {
  seek(footage().last());
  pause(false);
  follow_the_dials();
  forget_first_outcome();
  tryout.reset();
  speed = 1;
  open_ = false;
}

bool Workbench::lets_play(const Pads& pads) {
  if (is_touched(pads) && (waits_for_a_pad_ || (may_change() && replays_pads() && !paused_))) {
    if (in_the_past()) loop_.forget_the_future();
    follows_first_outcome_ = false;
    taken_over_ = true;
    pause(false);
  }
  if (steps_owed_ == 0) return !paused_;
  --steps_owed_;
  return true;
}

void Workbench::tick(const Pads& pads) {
  follow_the_dials();
  rethink_.reset();
  const bool replayed = replays_pads();
  if (in_the_past()) {
    const GameSetup* const setup = &game().setup();
    loop_.play_again(observer());
    if (setup != &game().setup()) tuned_to_.reset();
  } else {
    loop_.tick(follows_first_outcome_ ? first_outcome_->at(now() + 1).pads : pads, observer());
    follows_first_outcome_ = follows_first_outcome_ && first_outcome_->has(now() + 1);
  }
  // The recorded pads have run out, and the people may not have theirs in hand.
  if (replayed && !replays_pads() && !pads.empty()) paused_ = waits_for_a_pad_ = true;
}

Observer* Workbench::observer() {
  if (!open_) return nullptr;
  notebook_.turn_page(game().match());
  stopwatch_.start();
  return &stopwatch_;
}

void Workbench::follow_the_dials() {
  if (std::exchange(tuned_to_, dials_.revision()) == dials_.revision() || !may_change()) return;
  if (!dials_.are_those_of(game().setup())) loop_.apply(dials_.changes_to(game().setup()));
}

void Workbench::hear_tick() {
  tape_.record();
  if (now() > 0) return;
  forget_first_outcome();
  tuned_to_.reset();
  taken_over_ = false;
  notebook_ = {};
}

// Of several tries at one moment, it is the very first that they are all compared with.
void Workbench::hear_change() {
  if (now() < footage().last()) {
    if (!first_outcome_ || !first_outcome_->has(now() + 1)) first_outcome_ = footage();
    follows_first_outcome_ = true;
  }
  tape_.amend();
  tryout.reset();
  rethink_.reset();
  jumped_ = true;
}

void Workbench::forget_first_outcome() {
  first_outcome_.reset();
  follows_first_outcome_ = false;
}

void Workbench::pause(bool paused) {
  paused_ = paused;
  waits_for_a_pad_ = false;
  steps_owed_ = 0;
}

void Workbench::step() {
  paused_ = true;
  ++steps_owed_;
}

void Workbench::seek(Tick tick) {
  pause();
  tick = std::clamp(tick, footage().first(), footage().last());
  if (tick == now()) return;
  wind_to(tick);
  tuned_to_.reset();
  jumped_ = true;
}

void Workbench::wind_to(Tick tick) {
  notebook_ = {};
  rethink_.reset();
  loop_.wind_to(std::max(tick - run_up, footage().first()));
  while (now() < tick) {
    notebook_.turn_page(game().match());
    loop_.play_again(&notebook_);
  }
}

void Workbench::apply(const Command& command) {
  if (may_change()) loop_.apply(command);
}

void Workbench::take_over(Side side, PlayerIndex player) {
  if (!may_change()) return;
  if (game().seats().empty() && seat_someone_) {
    seat_someone_(side);
    seated_someone_ = true;
  }
  const auto* const seat = std::ranges::find(game().seats(), side, [](const Seat& each) { return each.setup.side; });
  if (player != nobody && seat != game().seats().end() && !game().match().players[player].keeper())
    loop_.apply(commands::TakeOver{static_cast<int>(seat - game().seats().begin()), player});
  pause();
  waits_for_a_pad_ = true;
}

bool Workbench::has_taken_a_player() const {
  return std::ranges::any_of(game().seats(), [&](const Seat& seat) { return seat.stays_with_him || seated_someone_; });
}

void Workbench::hand_back() {
  if (std::exchange(seated_someone_, false)) seat_someone_(std::nullopt);
  for (int seat = 0; seat < game().seats().size(); ++seat) loop_.apply(commands::TakeOver{seat});
  pause(false);
}

bool Workbench::follows_a_script() const {
  const auto& scenario = game().setup().scenario;
  return scenario && !scenario->pads.empty() && !taken_over_;
}

Game Workbench::retuned() const {
  Game copy = game();
  if (!dials_.are_those_of(copy.setup())) copy.apply(dials_.changes_to(copy.setup()));
  return copy;
}

const Decision* Workbench::second_thoughts(const Decision::Key& key) {
  if (!rethink_ || rethink_->key != key || rethink_->revision != dials_.revision())
    rethink_ = {key, dials_.revision(), decide_again(tape_, dials_, key)};
  return rethink_->decision ? &*rethink_->decision : nullptr;
}

void Workbench::save_weights(Side side, const std::filesystem::path& path) {
  look_at_files();  // so that the next change is this one alone
  overlay::save_weights(dials_, side, game().setup(), path);
  if (const std::optional<GameSetup> setup = changed_files()) dials_.rebase(*setup);
  dials_.note_saved(side);
}

void Workbench::load_weights(Side side, const std::string& weights) {
  catalogue::MatchOptions options = catalogue::plain_options(game().setup());
  options.weights[side] = weights;
  for (const Tunable& tunable : tunables_in(catalogue::load_setup(options), side, of_one_side))
    dials_.set(tunable.path, side, tunable);
}

Dials Workbench::against_the_games_own() {
  Dials dials = dials_;
  try {
    if (!games_own_) games_own_ = catalogue::load_setup(catalogue::plain_options(game().setup()));
    dials.rebase(*games_own_);
  } catch (const std::runtime_error& error) {
    file_problem_ = error.what();
  }
  return dials;
}

void Workbench::look_at_files() {
  if (const std::optional<GameSetup> setup = changed_files()) dials_.reload(*setup);
}

std::optional<GameSetup> Workbench::changed_files() {
  if (!may_change() || !files_.saw_a_change()) return std::nullopt;
  file_problem_.clear();
  games_own_.reset();
  try {
    return catalogue::load_setup(*game().setup().loaded_from);
  } catch (const FileError& error) {
    file_problem_ = error.what();
  } catch (const UsageError& error) {
    file_problem_ = error.what();
  }
  return std::nullopt;
}

}  // namespace toepoke::overlay
