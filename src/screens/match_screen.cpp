#include "screens/match_screen.hpp"

#include "lab/trace.hpp"

namespace toepoke {
namespace {

constexpr Tick hints_shown_for = 30 * ticks_per_second;

}  // namespace

MatchScreen::MatchScreen(const PlayOptions& options)
    : options_{options}, game_{options.setup, options.seed}, view_{options.setup->match}, trace_{options.trace} {
  begin();
}

void MatchScreen::begin() {
  scorers_ = {};
  result_.reset();
  paused_ = false;
  write_trace(match_line(game_));
  take_in_tick();
}

void MatchScreen::request(Request request) {
  const bool stopped = paused_ || result_;
  if (request == Request::Quit) {
    quit_ = stopped;
  } else if ((request == Request::Restart && stopped) || (request == Request::Confirm && result_)) {
    leave();
    game_ = Game{options_.setup, game_.seed() + 1};
    begin();
  } else if (request != Request::Restart && !result_) {
    paused_ = !paused_;
  }
}

void MatchScreen::tick(const Pads& pads, Observer* observer) {
  game_.tick(pads, observer);
  take_in_tick();
}

void MatchScreen::take_in_tick() {
  const Snapshot snapshot = snapshot_of(game_);
  view_.watch(snapshot);
  sounds_.hear(snapshot);
  mixer_.advance(tick_seconds);
  if (result_) return;
  for (const Event& event : snapshot.events) {
    if (const auto* goal = std::get_if<Goal>(&event)) scorers_[goal->side].push_back(scorer_line(game_.match(), *goal));
  }
  if (trace_) write_trace(tick_lines(game_, options_.trace_every));
  if (!game_.finished()) return;
  write_trace(result_line(game_));
  result_ = result_card(game_, scorers_);
}

void MatchScreen::leave() {
  if (!result_) write_trace(result_line(game_));
}

void MatchScreen::write_trace(const std::string& lines) const {
  if (!trace_ || lines.empty()) return;
  trace_->write(lines);
  trace_->flush();
}

void MatchScreen::draw(sf::RenderTarget& canvas, double blend) {
  view_.draw(canvas, frozen() ? 1 : blend);
  draw_cards(canvas);
}

void MatchScreen::draw_cards(sf::RenderTarget& canvas) const {
  const Font& font = view_.font();
  const Referee& referee = game_.match().referee;
  const bool playing = !game_.seats().empty();
  const bool before_kick_off = referee.phase() == Phase::KickOff && referee.phase_began == 0;
  if (result_) {
    draw_result_card(canvas, font, *result_);
    return;
  }
  if (paused_) draw_menu_card(canvas, font, pause_card());
  if (playing && (paused_ || before_kick_off)) {
    draw_controls_card(canvas, font, controls_card());
  } else if (playing && referee.clock < hints_shown_for) {
    draw_hint_strip(canvas, font, key_hints());
  }
}

}  // namespace toepoke
