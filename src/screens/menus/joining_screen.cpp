#include <algorithm>
#include <set>

#include "screens/menus/menus.hpp"
#include "screens/menus/sides_screen.hpp"
#include "screens/people/seating.hpp"
#include "view/kits/kit_choice.hpp"

namespace toepoke::screens {
namespace {

BySide<Team> as_dressed(const MatchSetup& match) { return view::dressed(match.teams, view::choose_strips(match)); }

class JoiningScreen : public SidesScreen {
 public:
  JoiningScreen(Console& console, BySide<Team> teams, BySide<int> room, std::function<void()> all_ready)
      : SidesScreen{console, std::move(teams), room}, all_ready_{std::move(all_ready)} {}

  void join_whoever_opened_it() {
    if (roster().size() == 0) join(console().in_hand());
  }

 private:
  void press_button(int seat, Nav nav) override {
    if (nav == Nav::Confirm) {
      ready_.insert(device_of(seat));
      console().play(audio::Sound::Choose);
      if (std::ssize(ready_) < roster().size()) return;
      ready_.clear();
      settle_in(console());
      all_ready_();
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

  std::function<void()> all_ready_;
  std::set<Device> ready_;
};

class QuickMatchSides final : public JoiningScreen {
 public:
  QuickMatchSides(Console& console, std::function<void()> all_ready)
      : JoiningScreen{console, chosen_teams(console), {max_seats, max_seats}, std::move(all_ready)} {}

  void resume() override { show(chosen_teams(console())); }

 private:
  static BySide<Team> chosen_teams(Console& console) {
    return as_dressed(catalogue::load_setup(saves::options_for(console.settings.match), console.files()).match);
  }

  // Only when a side's favourite changes, so that a team that was chosen by hand stays.
  void sides_changed() override {
    for (const Side side : both_sides) {
      const std::optional<std::string> favourite = favourite_team_of(console(), roster().seats(), side);
      if (std::exchange(favourites_[side], favourite) == favourite || !favourite) continue;
      console().settings.match.team[side] = *favourite;
      show(chosen_teams(console()));
    }
  }

  BySide<std::optional<std::string>> favourites_;
};

class TieSides final : public JoiningScreen {
 public:
  TieSides(Console& console, const BySide<Team>& teams, BySide<int> room, std::vector<SeatSetup> expected,
           std::function<void()> all_ready)
      : JoiningScreen{console, teams, room, std::move(all_ready)}, expected_{std::move(expected)} {
    for (const SeatSetup& seat : expected_) {
      const std::optional<Device> device = console.evening.device_of(seat.who);
      if (device && console.devices.plugged_in(*device)) join(*device);
    }
  }

 private:
  // Pads are passed round in a cup, so the last to hold this one is meant only if he is expected.
  [[nodiscard]] SeatSetup newcomer_on(Device device) const override {
    const auto claim = [&](const SeatSetup& seat) {
      const bool has_joined = seat.who.id == guest ? std::ranges::count(roster().markers(), seat.who.marker) > 0
                                                   : roster().seat_of(seat.who.id).has_value();
      return std::pair{!has_joined, console().evening.device_of(seat.who) == device};
    };
    const auto best = std::ranges::max_element(expected_, {}, claim);
    if (best == expected_.end()) return SidesScreen::newcomer_on(device);
    if (!claim(*best).first) {
      // A friend who drops in is on the side of the people who are there.
      SeatSetup seat = SidesScreen::newcomer_on(device);
      if (std::ranges::count(expected_, other(best->side), &SeatSetup::side) == 0) seat.side = best->side;
      return seat;
    }
    return seat_for(console(), best->who.id == guest ? best->who : identity_on(console(), device, best->who.id),
                    best->side);
  }

  std::vector<SeatSetup> expected_;
};

class ChangingSidesScreen final : public SidesScreen {
 public:
  using SidesScreen::SidesScreen;

  void leave() override { settle_in(console()); }

 private:
  void press_button(int seat, Nav nav) override {
    if (nav == Nav::Extra && !is_locked()) unseat(seat);
    if (nav == Nav::Confirm || nav == Nav::Back) console().screens.close(*this);
  }

  [[nodiscard]] std::vector<Prompt> button_prompts() const override {
    if (is_locked()) return {console().prompt(Nav::Back, "Done")};
    return {console().prompt(Nav::Extra, "Leave the match"), console().prompt(Nav::Back, "Done")};
  }
};

OwnedScreen with_somebody_in_it(std::unique_ptr<JoiningScreen> screen) {
  screen->join_whoever_opened_it();
  return screen;
}

}  // namespace

OwnedScreen joining_screen(Console& console, std::function<void()> all_ready) {
  return with_somebody_in_it(std::make_unique<QuickMatchSides>(console, std::move(all_ready)));
}

OwnedScreen joining_screen(Console& console, const MatchSetup& match, BySide<int> room, std::vector<SeatSetup> expected,
                           std::function<void()> all_ready) {
  return with_somebody_in_it(
      std::make_unique<TieSides>(console, as_dressed(match), room, std::move(expected), std::move(all_ready)));
}

OwnedScreen changing_sides_screen(Console& console, const MatchSetup& match, BySide<int> room) {
  return std::make_unique<ChangingSidesScreen>(console, as_dressed(match), room);
}

}  // namespace toepoke::screens
