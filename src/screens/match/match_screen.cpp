#include "screens/match/match_screen.hpp"

#include <utility>

#include <fmt/format.h>

#include "lab/trace.hpp"
#include "screens/console.hpp"
#include "screens/match/pause_screen.hpp"
#include "screens/match/result_screen.hpp"
#include "screens/match/rumble.hpp"

namespace toepoke {
namespace {

constexpr Tick hints_shown_for = 30 * ticks_per_second;
constexpr Tick skips_after = 40;       // so that the goal or the whistle is seen
constexpr Tick statistics_after = 80;  // of a break, which leaves time for the whistle and the banner

}  // namespace

using Heard = ShownGame::Heard;

MatchScreen::MatchScreen(Console& console, MatchPlan plan)
    : Screen{console, "match"}, plan_{std::move(plan)}, shown_{plan_.setup, plan_.seed, console.mixer} {
  begin();
}

void MatchScreen::begin() {
  goals_.clear();
  taken_in_ = long_ago;
  over_ = false;
  if (reseated_) reseat();
  write_trace(match_line(game()));
  take_in(shown_.show(Heard::Yes));
}

void MatchScreen::start_again() {
  leave();
  shown_.game() = Game{plan_.setup, game().seed() + 1};
  bench_.game_was_replaced();
  begin();
}

void MatchScreen::reseat() {
  shown_.game().reseat(console().sofa.seats());
  bench_.game_was_changed();
  reseated_ = true;
}

void MatchScreen::seat_someone(Side side) {
  if (console().sofa.size() == 0) console().sofa.join(console().in_hand(), {.side = side});
  reseat();
}

void MatchScreen::change_team(Side side, const Team& team) {
  shown_.game().change_team(side, team);
  bench_.game_was_changed();
}

void MatchScreen::toggle_overlay() {
  if (bench_.is_open()) {
    bench_.close();
    return;
  }
  ScreenStack& screens = console().screens;
  bench_.pause(&screens.top() != this);
  screens.close_above(*this);
  bench_.open();
}

// Menus are about the match as it stands, so none is ever open beside the overlay.
void MatchScreen::open_pause_menu() {
  bench_.close();
  console().screens.open(pause_screen(console(), *this));
}

ResultCard MatchScreen::card() const {
  Scorers scorers;
  for (const Scored& goal : goals_) scorers[goal.side].push_back(goal.line);
  return result_card(game(), view().teams(), scorers);
}

void MatchScreen::leave() {
  if (over_) return;
  replays_.end_match();  // first, since Ctrl-C may have ended whatever reads the trace
  write_trace(result_line(game()));
}

void MatchScreen::press(const Press& press) {
  Sofa& sofa = console().sofa;
  if (plan_.open_seats && press.nav != Nav::None && !press.pauses()) sofa.offer_seat(press.device);
  const bool joined = sofa.seat_of(press.device) || sofa.size() == 0;
  if (press.pauses() && (joined || !is_pad(press.device))) {
    open_pause_menu();
  } else if (press.nav == Nav::Confirm && joined && can_skip()) {
    skip_ahead();
  }
}

// The statistics at a break take a press of their own.
void MatchScreen::skip_ahead() {
  if (game().match().referee.phase() == Phase::Break) {
    console().screens.open(break_screen(console(), *this));
    return;
  }
  skip();
  open_what_is_due();
}

void MatchScreen::lose_focus() {
  // Nothing is lost by looking away from a match that plays itself.
  if (console().sofa.size() == 0) return;
  if (bench_.is_open()) {
    bench_.pause();
  } else {
    open_pause_menu();
  }
}

double MatchScreen::pace() const { return console().settings.speed / 100.0 * (bench_.paused() ? 1 : bench_.speed); }

void MatchScreen::tick() {
  const Sofa& sofa = console().sofa;
  if (sofa.unplugged_seat()) {
    open_pause_menu();
    return;
  }
  if (game().finished()) {
    bench_.pause(bench_.is_open());
  } else if (bench_.lets_play(sofa.pads())) {
    // The overlay may have wound back to before somebody joined.
    const auto same_side = [](const Seat& seat, const SeatSetup& setup) { return seat.setup.side == setup.side; };
    if (reseated_ && !bench_.replays_pads() && !std::ranges::equal(game().seats(), sofa.seats(), same_side)) reseat();
    play_tick(bench_.follows_a_script() ? Pads{} : sofa.pads(), bench_.speed > 1 ? Heard::IfAPhaseBegins : Heard::Yes);
    rumble(console(), game());
    if (sofa.size() > 0 && game().match().referee.game_is_on()) console().note_play();
  }
  open_what_is_due();
}

void MatchScreen::open_what_is_due() {
  if (bench_.is_open()) return;
  if (game().finished()) {
    console().screens.open(full_time_screen(console(), *this));
  } else if (game().match().referee.phase() == Phase::Break && phase_age() >= statistics_after) {
    console().screens.open(break_screen(console(), *this));
  } else if (!game().setup().scenario) {
    replays_.show_goal_if_due([this] {
      skip();
      if (!console().focused()) lose_focus();
    });
  }
}

// A scenario stops dead at its end; a match plays out its celebrations behind the result.
void MatchScreen::tick_behind() {
  if (moves_behind()) play_tick({}, Heard::Yes);
  if (game().match().referee.phase() == Phase::Break) shown_.sounds().wait();
}

bool MatchScreen::is_decided() const {
  return counted_ || game().finished() || game().match().referee.phase() == Phase::FullTime;
}

bool MatchScreen::can_skip() const {
  if (bench_.is_open()) return false;
  const Phase phase = game().match().referee.phase();
  return (phase == Phase::Goal || phase == Phase::Break || phase == Phase::FullTime) && phase_age() >= skips_after;
}

void MatchScreen::skip() {
  const Tick began = game().match().referee.phase_began;
  while (game().match().referee.phase_began == began && !game().finished()) play_tick({}, Heard::IfAPhaseBegins);
  console().devices.spend_buttons();
}

void MatchScreen::run_to(Tick tick) {
  while (game().match().tick < tick && (!game().finished() || moves_behind())) play_tick({}, Heard::No);
  if (game().finished()) open_what_is_due();
}

void MatchScreen::play_tick(const Pads& pads, Heard heard) {
  const Workbench::Played played = bench_.tick(pads);
  const Snapshot snapshot = shown_.show(heard);
  if (played == Workbench::Played::Anew) take_in(snapshot);
}

// The match has been wound back, and is going another way.
void MatchScreen::take_back_from(Tick tick) {
  std::erase_if(goals_, [&](const Scored& goal) { return goal.tick >= tick; });
  write_trace(fmt::format("{{\"type\":\"rewind\",\"tick\":{}}}\n", tick - 1));
  over_ = false;
}

void MatchScreen::take_in(const Snapshot& snapshot) {
  if (snapshot.tick <= taken_in_) take_back_from(snapshot.tick);
  if (over_) return;
  taken_in_ = snapshot.tick;
  replays_.record(snapshot);
  if (plan_.watch) plan_.watch(game());
  for (const Event& event : snapshot.events) {
    if (const auto* goal = std::get_if<Goal>(&event))
      goals_.push_back({snapshot.tick, goal->side, scorer_line(game().match(), *goal)});
  }
  if (console().trace) write_trace(tick_lines(game(), console().trace_every));
  if (counts() && is_decided() && !std::exchange(counted_, true)) plan_.record_result(game());
  if (!game().finished()) return;
  over_ = true;
  write_trace(result_line(game()));
  replays_.end_match();
}

void MatchScreen::write_trace(const std::string& lines) const {
  const std::optional<Output>& trace = console().trace;
  if (!trace || lines.empty()) return;
  trace->write(lines);
  trace->flush();
}

void MatchScreen::draw_scene(sf::RenderTarget& canvas, double blend) {
  const Settings& settings = console().settings;
  const bool on_top = &console().screens.top() == this;
  if (bench_.has_jumped()) shown_.show(Heard::No);
  const bool running = on_top ? !bench_.paused() : moves_behind();
  const bool behind_a_result = !on_top && (game().finished() || game().match().referee.phase() == Phase::Break);
  shown_.view().draw(canvas, running ? blend : 1,
                     {.scoreboard = !behind_a_result, .radar = settings.radar, .shake = settings.shake && running});
}

void MatchScreen::draw(Pen& pen) {
  const Referee& referee = game().match().referee;
  if (console().sofa.size() == 0) return;
  if (referee.phase() == Phase::KickOff && referee.phase_began == 0 && !bench_.is_open()) {
    draw_controls_card(pen, controls_card(console()));
    pen.footer(kick_off_hints(console(), game()));
  } else if (can_skip() && console().listens()) {
    pen.footer(std::array{console().prompt(Nav::Confirm, "Skip")});
  } else if (referee.clock < hints_shown_for && controls_card(console()).columns.size() == 1) {
    pen.footer(button_hints(console()));
  }
}

}  // namespace toepoke
