#include "catalogue/challenge_file.hpp"
#include "catalogue/own_file.hpp"
#include "foresight/features.hpp"
#include "screens/console.hpp"
#include "screens/match/match_menus.hpp"
#include "screens/name_screen.hpp"
#include "screens/shown_game.hpp"
#include "screens/view_options.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick try_lasts = 12 * ticks_per_second;
constexpr Tick deaf_for = 20;  // so that the press that began it does not play
constexpr Tick celebrates_for = 90;

class TryAgainScreen final : public Screen {
 public:
  TryAgainScreen(Console& console, const Game& from, Side side)
      : Screen{console, "try_again"},
        from_{from},
        side_{side},
        shown_{std::make_shared<const GameSetup>(from.setup()), from.seed(), console.mixer} {
    PerSeat<SeatSetup> seats = console.roster.seats();
    if (seats.empty()) seats.push_back({side});
    from_.apply(commands::Reseat{seats});
    begin();
  }

  void press(const Press& press) override {
    if (press.pauses() || (stage_ == Stage::Over && press.nav == Nav::Back)) {
      console().play(audio::Sound::Back);
      console().screens.close(*this);
    } else if (stage_ == Stage::Over && press.nav == Nav::Confirm) {
      console().play(audio::Sound::Choose);
      begin();
    } else if (stage_ == Stage::Over && press.nav == Nav::Extra) {
      console().screens.open(name_screen(
          console(),
          {.title = "Name the challenge", .name = "My moment", .longest = 20, .widest = 135, .is_a_suggestion = true},
          [this](const std::string& name) { keep_as_a_challenge(name); }));
    }
  }

  void tick() override {
    ++age_;
    const Pads pads = pads_now();
    const bool touched = std::ranges::any_of(pads, [](const Pad& pad) { return pad != Pad{}; });
    if (stage_ == Stage::Waiting && age_ >= deaf_for && touched) stage_ = Stage::Playing;
    if (stage_ != Stage::Playing) return;
    console().note_play();
    shown_.loop().tick(pads);
    shown_.show(ShownGame::Heard::Yes);
    const Referee& referee = match().referee;
    const bool over = referee.game_is_on() ? time_left() <= 0 && !foresight::shot_is_flying(match())
                                           : match().tick - referee.phase_began >= celebrates_for;
    if (over) stage_ = Stage::Over;
  }

  void lose_focus() override {
    if (stage_ == Stage::Playing) stage_ = Stage::Waiting;
  }

  [[nodiscard]] bool is_played() const override { return stage_ != Stage::Over; }
  [[nodiscard]] double pace() const override { return console().settings.speed / 100.0; }
  [[nodiscard]] bool has_scene() const override { return true; }

  void draw_scene(sf::RenderTarget& canvas, double blend) override {
    const bool moving = stage_ == Stage::Playing;
    const view::ViewOptions options{
        .scoreboard = stage_ != Stage::Over, .shake = moving, .footer = view::footer_height};
    shown_.view().draw(canvas, moving ? blend : 1, as_set_in(console().settings, options));
  }

  void draw(Pen& pen) override {
    if (stage_ == Stage::Over) {
      pen.write(verdict(), {menu::middle, 84}, menu::body.width, menu::central(menu::heading, 3));
      if (console().listens())
        pen.footer(std::array{console().prompt(Nav::Confirm, "Again"),
                              console().prompt(Nav::Extra, "Make it a challenge"),
                              console().prompt(Nav::Back, "Back")});
      return;
    }
    pen.painter().fill({0, 0, view::screen_width * std::max(time_left(), 0) / try_lasts, 3}, colours::teal.mid);
    if (stage_ == Stage::Waiting) pen.caption("It begins when you move");
    pen.footer(std::array{Prompt{console().key_labels.of_pause(console().in_hand()), "Back"}});
  }

 private:
  enum class Stage : std::uint8_t { Waiting, Playing, Over };

  // With new dice, or the CPU could be learned by heart.
  void begin() {
    shown_.loop().branch_from(from_);
    shown_.loop().apply(commands::Reseed{console().next_seed()});
    shown_.loop().tick({});  // in which each seat is given its player
    shown_.show(ShownGame::Heard::No);
    stage_ = Stage::Waiting;
    age_ = 0;
    console().devices.spend_buttons();
  }

  void keep_as_a_challenge(const std::string& name) {
    catalogue::OwnFile file{catalogue::FileKind::Challenge};
    std::ignore = file.save(catalogue::challenge_text(from_, side_, name, console().files()), name, console().files());
    console().look_over_own_files();
    console().notify("It is in Challenges. To give it to a friend, send " + file.path().value().filename().string() +
                         " from your challenges folder.",
                     menu::green);
  }

  [[nodiscard]] Pads pads_now() const {
    Pads pads = console().roster.pads();
    if (pads.empty()) pads.push_back(console().devices.pad(console().in_hand()));
    return pads;
  }

  [[nodiscard]] const Match& match() const { return shown_.game().match(); }
  [[nodiscard]] Tick time_left() const { return from_.match().tick + try_lasts - match().tick; }

  [[nodiscard]] std::string verdict() const {
    if (match().referee.score == from_.match().referee.score) return "No goal";
    return "Goal for " + match().setup->teams[match().referee.last_goal->side].short_name;
  }

  Game from_;
  Side side_;
  ShownGame shown_;
  Stage stage_ = Stage::Waiting;
  Tick age_ = 0;
};

}  // namespace

OwnedScreen try_again_screen(Console& console, const Game& from, Side side) {
  return std::make_unique<TryAgainScreen>(console, from, side);
}

}  // namespace toepoke::screens
