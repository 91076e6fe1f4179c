#include "screens/match/match_screen.hpp"

#include <utility>

#include "screens/console.hpp"
#include "screens/match/freeze.hpp"
#include "screens/match/hints.hpp"
#include "screens/match/match_menus.hpp"
#include "screens/match/rumble.hpp"
#include "screens/menus/menus.hpp"
#include "screens/people/seating.hpp"
#include "screens/view_options.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick skips_after = 40;       // so that the goal or the whistle is seen
constexpr Tick statistics_after = 80;  // of a break, which leaves time for the whistle and the banner

// Handicaps from the command line stay as they were given.
std::shared_ptr<const GameSetup> seated(Console& console, const MatchPlan& plan) {
  GameSetup setup = *plan.setup;
  setup.seats = console.roster.seats();
  if (!plan.open_seats) {
    if (const people::Reward* const ball =
            console.household().cabinet.earned(people::RewardKind::Ball, console.settings.ball)) {
      setup.match.ball_panels.clear();
      for (const std::string_view colour : ball->colours)
        setup.match.ball_panels.push_back(console.art.match.palette.cloth[colour]);
    }
    const double edge = people::edge_of(setup.match.teams, side_handicaps_in(setup));
    setup.seats = with_handicaps(console, setup.seats, plan.suggests_handicaps, edge);
  }
  for (int seat = 0; seat < setup.seats.size(); ++seat) console.roster.setup(seat) = setup.seats[seat];
  return std::make_shared<const GameSetup>(std::move(setup));
}

}  // namespace

OwnedScreen match_for_those_who_joined(Console& console, MatchPlan plan) {
  settle_in(console);
  plan.setup = seated(console, plan);
  return std::make_unique<MatchScreen>(console, std::move(plan));
}

using Heard = ShownGame::Heard;

MatchScreen::MatchScreen(Console& console, MatchPlan plan)
    : PlayScreen{console, "match", plan.setup, plan.seed,
                 plan.record_result ? overlay::Workbench::Rights::Look : overlay::Workbench::Rights::Change},
      plan_{std::move(plan)} {
  loop().on_tick([this](const Game& game) { record_.hear(game, broadcast_.hear(game)); });
  broadcast_.open(plan_.opening);
  shown().show(broadcast_.interludes.showing() ? Heard::No : Heard::Yes);
}

void MatchScreen::start_again() {
  leave();
  broadcast_.interludes.skip();
  const bool staged = plan_.setup->scenario.has_value();
  start_again_with(staged ? plan_.setup : seated(console(), plan_), game().seed() + 1);
  if (staged && reseated_) reseat();
  shown().show(Heard::Yes);
}

void MatchScreen::reseat() {
  loop().apply(commands::Reseat{console().roster.seats()});
  reseated_ = true;
  seated_by_the_overlay_ = false;
}

void MatchScreen::seat_someone(overlay::Sides side) {
  input::Roster& roster = console().roster;
  const bool nobody_joined = roster.size() == 0 || seated_by_the_overlay_;
  if (nobody_joined) roster.clear();
  if (nobody_joined && side) roster.join(console().in_hand(), {.side = *side});
  reseat();
  seated_by_the_overlay_ = nobody_joined;
}

BySide<int> MatchScreen::room() const {
  const Mode& mode = game().setup().match.mode;
  if (plan_.people_are_settled) return {};
  if (!game().setup().match.party.no_team_mates || is_decided()) return {mode.room_on_a_side(), mode.room_on_a_side()};
  BySide<int> outfield;
  for (const Player& player : game().match().players) outfield[player.side] += mode.keepers && player.keeper() ? 0 : 1;
  return outfield;
}

void MatchScreen::open_tactics(Side side) {
  const auto change = [this, side](const Team& team) { loop().apply(commands::ChangeTeam{side, team}); };
  console().screens.open(tactics_screen(console(), game(), side, change));
}

// Menus are about the match as it stands, so none is ever open beside the overlay.
void MatchScreen::open_pause_menu() {
  bench().close();
  console().screens.open(pause_screen(console(), *this));
}

void MatchScreen::press(const Press& press) {
  input::Roster& roster = console().roster;
  if (plan_.open_seats && press.nav != Nav::None && !press.pauses()) roster.offer_seat(press.device);
  const bool joined = roster.seat_of(press.device) || roster.size() == 0;
  if (press.pauses() && (joined || !input::is_pad(press.device))) {
    open_pause_menu();
  } else if (press.nav == Nav::Confirm && joined && can_skip()) {
    skip_ahead();
  }
}

// The statistics at a break take a press of their own.
void MatchScreen::skip_ahead() {
  if (broadcast_.interludes.showing()) {
    broadcast_.skip_by_a_press();
    return;
  }
  if (game().match().referee.phase() == Phase::Break) {
    console().screens.open(break_screen(console(), *this));
    return;
  }
  skip();
  open_what_is_due();
}

void MatchScreen::lose_focus() {
  // Nothing is lost by looking away from a match that plays itself.
  if (console().roster.size() == 0) return;
  if (overlay_is_open()) {
    bench().pause();
  } else {
    open_pause_menu();
  }
}

void MatchScreen::tick() {
  const input::Roster& roster = console().roster;
  if (roster.unplugged_seat()) {
    open_pause_menu();
    return;
  }
  const bool waiting = broadcast_.interludes.showing() != nullptr;
  broadcast_.read_buttons(roster.pads());
  if (waiting) {
    if (broadcast_.interludes.showing()) broadcast_.interludes.tick();
    shown().sounds().wait();
    return;
  }
  if (game().finished()) {
    bench().pause(overlay_is_open());
  } else if (bench().lets_play(roster.pads())) {
    play_on();
  }
  open_what_is_due();
}

void MatchScreen::play_on() {
  const input::Roster& roster = console().roster;
  // The overlay may have wound back to before somebody joined.
  const auto same_side = [](const Seat& seat, const SeatSetup& setup) { return seat.setup.side == setup.side; };
  if (reseated_ && !bench().replays_pads() && !std::ranges::equal(game().seats(), roster.seats(), same_side)) reseat();
  play_tick(bench().follows_a_script() ? Pads{} : roster.pads(), Heard::Yes);
  rumble(console(), game());
  if (is_told() && !game().setup().scenario) broadcast_.react();
  if (game().match().referee.clock == hints_shown_for) {
    for (const Seat& seat : game().seats()) console().evening.note_knows_the_buttons(seat.setup.who);
  }
  if (roster.size() > 0 && game().match().referee.game_is_on()) console().note_play();
}

// The overlay shows the match as it really is, and a result has it wide behind.
bool MatchScreen::is_told() const {
  return !overlay_is_open() && !game().finished() && seen().tick == game().match().tick;
}

Snapshot MatchScreen::to_show() const { return is_told() ? seen() : snapshot_of(game()); }

double MatchScreen::pace() const { return PlayScreen::pace() * (is_told() ? story::pace_for_showing(seen()) : 1); }

void MatchScreen::toggle_overlay() {
  const bool restaged = is_told() && story::close_up_in(seen());
  broadcast_.interludes.skip();
  PlayScreen::toggle_overlay();
  if (restaged) shown().show(Heard::No);
}

void MatchScreen::open_what_is_due() {
  if (overlay_is_open()) return;
  if (game().finished()) {
    console().screens.open(full_time_screen(console(), *this));
  } else if (game().match().referee.phase() == Phase::Break && phase_age() >= statistics_after) {
    console().screens.open(break_screen(console(), *this));
  } else if (!game().setup().scenario) {
    replays().show_goal_if_due([this] {
      skip();
      if (!console().focused()) lose_focus();
    });
  }
}

// A scenario stops dead at its end; a match plays out its celebrations behind the result.
void MatchScreen::tick_behind() {
  if (moves_behind()) play_tick({}, Heard::Yes);
  if (game().match().referee.phase() == Phase::Break) shown().sounds().wait();
}

bool MatchScreen::can_skip() const {
  if (overlay_is_open()) return false;
  if (broadcast_.interludes.showing()) return true;
  const Phase phase = game().match().referee.phase();
  const auto& strike = seen().strike;
  const Tick seen_for = phase_age() + (strike && strike->great ? freeze_lasts : 0);
  return (phase == Phase::Goal || phase == Phase::Break || phase == Phase::FullTime) && seen_for >= skips_after;
}

void MatchScreen::skip() {
  const Tick began = game().match().referee.phase_began;
  while (game().match().referee.phase_began == began && !game().finished()) play_tick({}, Heard::IfAPhaseBegins);
  console().devices.spend_buttons();
}

void MatchScreen::run_to(Tick tick) {
  broadcast_.interludes.skip();
  while (game().match().tick < tick && (!game().finished() || moves_behind())) play_tick({}, Heard::No);
  if (game().finished()) open_what_is_due();
}

void MatchScreen::draw_scene(sf::RenderTarget& canvas, double blend) {
  const bool on_top = &console().screens.top() == this;
  const bool behind_a_result = !on_top && (game().finished() || game().match().referee.phase() == Phase::Break);
  const Interlude* const interlude = broadcast_.interludes.showing();
  footer_ = footer();
  const view::ViewOptions options{.scoreboard = interlude ? interlude->keeps_the_hud : !behind_a_result,
                                  .lens = is_told() ? view::Lens::Directed : view::Lens::Wide,
                                  .footer = footer_.empty() ? 0 : view::footer_height};
  interlude_age_ = broadcast_.interludes.age() + (on_top ? blend : 0);
  if (interlude && interlude->staging) {
    shown().view().draw(canvas, interlude->staging(interlude_age_), as_set_in(console().settings, options));
  } else {
    draw_game(canvas, interlude ? 1 : blend, options);
  }
}

std::vector<Prompt> MatchScreen::footer() const {
  const auto to_skip = [this] { return console().prompt(Nav::Confirm, "Skip"); };
  const Interlude* const interlude = broadcast_.interludes.showing();
  if (interlude && interlude->staging) return {to_skip()};
  if (console().roster.size() == 0) return {};
  std::vector<Prompt> prompts = is_told() ? broadcast_.prompts() : std::vector<Prompt>{};
  if (!interlude && can_skip() && console().listens()) prompts.push_back(to_skip());
  return prompts.empty() ? hints_for(console(), game()) : prompts;
}

void MatchScreen::draw(Pen& pen) {
  const Interlude* const interlude = broadcast_.interludes.showing();
  if (interlude && interlude->captions) interlude->captions(pen, interlude_age_);
  if (!footer_.empty()) pen.footer(footer_);
}

}  // namespace toepoke::screens
