
#include <set>

#include "screens/match/match_cards.hpp"
#include "screens/menu_screen.hpp"
#include "screens/menus/menus.hpp"
#include "view/kits/kit_choice.hpp"
#include "view/paint/shapes.hpp"
#include "view/seat_shapes.hpp"

namespace toepoke::screens {
namespace {

constexpr int column_width = 300;
constexpr int card_height = 29;
constexpr int first_card_top = 76;
constexpr int card_pitch = card_height + 5;

constexpr auto assist_lines = names_of<Assist>({{Assist::Off, "You aim, and you switch"},
                                                {Assist::Light, "A little help with aim"},
                                                {Assist::Full, "Aims and switches for you"}});

int column_left(Side side) { return side == Side::Home ? menu::body.left : view::right_of(menu::body) - column_width; }

// What the two uses of the screen share.
class SidesScreen : public Screen {
 public:
  SidesScreen(Console& console, BySide<Team> teams, BySide<int> room)
      : Screen{console, "sides"}, teams_{std::move(teams)}, room_{room} {}

  [[nodiscard]] bool hears_everyone() const override { return true; }
  void press_by_stranger(const input::StrangerPress& press) override { meet_stranger(console(), press); }

  void press(const Press& press) override {
    const std::optional<int> seat = roster().seat_of(press.device);
    if (press.input == "Tab") {
      join(roster().seat_of(Device::Keys) ? Device::LeftKeys : Device::Keys);
    } else if (!seat && press.nav == Nav::Confirm) {
      join(press.device);
    } else if (!seat && press.nav == Nav::Back && (!input::is_pad(press.device) || roster().size() == 0)) {
      console().screens.close(*this);
    } else if (seat && press.nav <= Nav::Right) {
      if (!is_ready(*seat) && !press.repeated) adjust(*seat, press.nav);
    } else if (seat) {
      press_button(*seat, press.nav);
    }
  }

  void tick() override {
    if (const auto seat = roster().unplugged_seat()) unseat(*seat);
  }

  void draw(Pen& pen) override {
    pen.page("Pick sides");
    for (const Side side : both_sides) {
      const Box plate{column_left(side), menu::body.top + 1, column_width, 24};
      pen.painter().fill(
          {plate.left - 3, plate.top - 3, column_width + 6, first_card_top - plate.top + max_seats * card_pitch + 2},
          {teams_[side].kit.shirt.dark, 90});
      pen.nameplate(teams_[side].name, plate, teams_[side].kit.shirt);
    }
    for (int seat = 0; seat < max_seats; ++seat) {
      if (seat < roster().size()) {
        draw_person(pen, seat);
      } else {
        draw_empty_seat(pen, seat);
      }
    }
    if (roster().size() > 0) widgets::draw_controls_card(pen, controls_card(console()));
    std::vector prompts{console().prompt(Nav::Left, "Side"), console().prompt(Nav::Up, "Assists")};
    std::ranges::copy(button_prompts(), std::back_inserter(prompts));
    pen.footer(prompts);
  }

 protected:
  virtual void press_button(int seat, Nav nav) = 0;
  [[nodiscard]] virtual std::vector<Prompt> button_prompts() const = 0;
  [[nodiscard]] virtual bool is_ready(int /*seat*/) const { return false; }

  [[nodiscard]] input::Roster& roster() const { return console().roster; }
  [[nodiscard]] Device device_of(int seat) const { return roster().people()[seat].device.value_or(Device::Keys); }
  void show(BySide<Team> teams) { teams_ = std::move(teams); }

  void join(Device device) {
    if (roster().size() == max_seats || roster().seat_of(device)) return;
    auto [side, assist] = console().settings.seats.at(roster().size());
    if (roster().count(side) >= room_[side]) side = other(side);
    if (roster().count(side) >= room_[side]) return;
    roster().join(device, {side, {assist, assist, assist}});
    console().play(audio::Sound::Join);
  }

  virtual void unseat(int seat) {
    roster().leave(seat);
    console().play(audio::Sound::Back);
  }

 private:
  void adjust(int seat, Nav direction) {
    SeatSetup& setup = roster().setup(seat);
    if (direction >= Nav::Left) {
      const Side side = direction == Nav::Left ? Side::Home : Side::Away;
      if (roster().count(side) < room_[side]) setup.side = side;
    } else {
      const int step = direction == Nav::Up ? 1 : -1;
      const auto assist = static_cast<Assist>(stepped(static_cast<int>(setup.assists.pass), step, assist_names.size()));
      setup.assists = {assist, assist, assist};
    }
    console().settings.seats.at(seat) = {setup.side, setup.assists.pass};
    console().play(audio::Sound::Adjust);
  }

  void draw_person(Pen& pen, int seat) const {
    const auto& [device, setup] = roster().people()[seat];
    const Box card{column_left(setup.side) + 2, first_card_top + seat * card_pitch, column_width - 4, card_height};
    const int y = card.top + card_height / 2;
    const Ramp colour = colours::of_seat(seat);
    view::draw_raised_plate(pen.painter(), card, is_ready(seat) ? menu::green : colours::panel);
    pen.painter().fill({card.left, card.top, 26, card_height}, colour.dark);
    view::draw_seat_badge(pen.painter(), pen.font(), seat, {card.left + 13, y});
    pen.icon(input::is_pad(device_of(seat)) ? widgets::Icon::Gamepad : widgets::Icon::Keyboard, {card.left + 66, y - 6},
             menu::white);
    pen.write(device ? console().key_labels.title_of(*device) : "No pad", {card.left + 66, y + 3}, 76,
              menu::central(menu::plain));

    const int text_x = card.left + 200;
    if (is_ready(seat)) {
      pen.write("Ready!", {text_x, y - 7}, 180, menu::central({}, 2));
      return;
    }
    pen.write("Assists: " + std::string{name_of(setup.assists.pass, assist_names)}, {text_x, y - 10}, 180,
              menu::central(menu::heading));
    pen.write(name_of(setup.assists.pass, assist_lines), {text_x, y + 3}, 186, menu::central(menu::quiet));
    if (roster().count(other(setup.side)) >= room_[other(setup.side)]) return;
    const bool home = setup.side == Side::Home;
    pen.icon(home ? widgets::Icon::Right : widgets::Icon::Left,
             {menu::middle + (home ? pen.bob() - 2 : 2 - pen.bob()), y}, colour);
  }

  void draw_empty_seat(Pen& pen, int seat) const {
    const Box card =
        view::centred({menu::middle, first_card_top + seat * card_pitch + card_height / 2}, {column_width, 21});
    view::draw_plate(pen.painter(), card, {colours::ink, seat == roster().size() ? 230 : 110});
    if (seat != roster().size()) return;
    const std::vector<Device> pads = console().devices.pads_plugged_in();
    const auto free_pad = std::ranges::find_if(pads, [&](Device pad) { return !roster().seat_of(pad); });
    std::vector prompts{
        Prompt{console().key_labels.of(free_pad == pads.end() ? input::pad_device(max_seats) : *free_pad, Nav::Confirm),
               "Join on a pad"}};
    if (!roster().seat_of(Device::Keys)) {
      prompts.push_back({{{"Enter"}}, "Join on the keys"});
    } else if (!roster().seat_of(Device::LeftKeys)) {
      prompts.push_back({{{"Tab"}}, "Share the keys"});
    }
    pen.write(prompts, {menu::middle, card.top + 7 - pen.bob()}, card.width);
  }

  BySide<Team> teams_;
  BySide<int> room_;
};

class JoiningScreen final : public SidesScreen {
 public:
  JoiningScreen(Console& console, std::function<BySide<Team>()> teams, BySide<int> room,
                std::function<void()> all_ready)
      : SidesScreen{console, teams(), room}, teams_now_{std::move(teams)}, all_ready_{std::move(all_ready)} {
    if (roster().size() == 0) join(console.in_hand());
  }

  void resume() override {
    ready_.clear();
    show(teams_now_());
  }

 private:
  void press_button(int seat, Nav nav) override {
    if (nav == Nav::Confirm) {
      ready_.insert(device_of(seat));
      console().play(audio::Sound::Choose);
      if (std::ssize(ready_) == roster().size()) all_ready_();
    } else if (nav == Nav::Back && ready_.erase(device_of(seat)) == 0) {
      unseat(seat);
    }
  }

  void unseat(int seat) override {
    ready_.erase(device_of(seat));
    SidesScreen::unseat(seat);
    if (roster().size() == 0) {
      console().screens.close(*this);
    } else if (std::ssize(ready_) == roster().size()) {
      ready_.clear();  // or they would all be waiting for nobody
    }
  }

  [[nodiscard]] std::vector<Prompt> button_prompts() const override {
    return {console().prompt(Nav::Confirm, "Ready"), console().prompt(Nav::Back, "Leave")};
  }

  [[nodiscard]] bool is_ready(int seat) const override { return ready_.contains(device_of(seat)); }

  std::function<BySide<Team>()> teams_now_;
  std::function<void()> all_ready_;
  std::set<Device> ready_;
};

class ChangingSidesScreen final : public SidesScreen {
 public:
  using SidesScreen::SidesScreen;

 private:
  void press_button(int seat, Nav nav) override {
    if (nav == Nav::Extra) unseat(seat);
    if (nav == Nav::Confirm || nav == Nav::Back) console().screens.close(*this);
  }

  [[nodiscard]] std::vector<Prompt> button_prompts() const override {
    return {console().prompt(Nav::Extra, "Leave the match"), console().prompt(Nav::Back, "Done")};
  }
};

}  // namespace

OwnedScreen joining_screen(Console& console, std::function<void()> all_ready) {
  const auto chosen_teams = [&console] {
    return catalogue::load_setup(saves::options_for(console.settings.match), console.files()).match.teams;
  };
  return std::make_unique<JoiningScreen>(console, chosen_teams, BySide<int>{max_seats, max_seats},
                                         std::move(all_ready));
}

OwnedScreen joining_screen(Console& console, const BySide<Team>& teams, BySide<int> room,
                           std::function<void()> all_ready) {
  return std::make_unique<JoiningScreen>(console, [teams] { return teams; }, room, std::move(all_ready));
}

OwnedScreen changing_sides_screen(Console& console, const MatchSetup& match) {
  const int room = room_on_a_side(match.mode);
  return std::make_unique<ChangingSidesScreen>(console, view::dressed(match.teams, view::choose_strips(match)),
                                               BySide<int>{room, room});
}

}  // namespace toepoke::screens
