#include "screens/menus/sides_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "screens/match/match_cards.hpp"
#include "screens/menu_screen.hpp"
#include "screens/menus/menus.hpp"
#include "screens/people/people_screens.hpp"
#include "screens/people/seating.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

constexpr int column_width = 300;
constexpr int first_card_top = 73;
constexpr int card_pitch = widgets::SeatCard::height + 3;
constexpr int usual_rows = 4;  // any more take the place of the card of controls

constexpr auto assist_lines = names_of<Assist>({{Assist::Off, "You aim and switch"},
                                                {Assist::Light, "A little help to aim"},
                                                {Assist::Full, "Help to aim and switch"}});

int column_left(Side side) { return side == Side::Home ? menu::body.left : view::right_of(menu::body) - column_width; }

}  // namespace

void SidesScreen::press_by_stranger(const input::StrangerPress& press) { meet_stranger(console(), press); }

void SidesScreen::press(const Press& press) {
  const std::optional<int> seat = roster().seat_of(press.device);
  if (press.input == "Tab") {
    join(roster().seat_of(Device::Keys) ? Device::LeftKeys : Device::Keys);
  } else if (!seat) {
    if (press.nav == Nav::Confirm) join(press.device);
    if (press.nav == Nav::Back && (!input::is_pad(press.device) || roster().size() == 0))
      console().screens.close(*this);
  } else if (naming_.contains(press.device)) {
    press_while_naming(*seat, press.nav);
  } else if (is_direction(press.nav)) {
    if (!is_ready(*seat) && !press.repeated) adjust(*seat, press.nav);
  } else if (press.nav == Nav::Option) {
    if (!is_ready(*seat) && !is_locked()) start_naming(*seat);
  } else if (press.nav == Nav::Shoulder) {
    if (can_even_sides()) even_sides();
  } else {
    press_button(*seat, press.nav);
  }
}

// In a match whose people are settled, the pause menu finds him another pad.
void SidesScreen::tick() {
  const std::optional<int> seat = roster().unplugged_seat();
  if (seat && is_locked()) console().screens.close(*this);
  if (seat && !is_locked()) unseat(*seat);
}

SeatSetup SidesScreen::newcomer_on(Device device) const {
  return seat_for(console(), identity_on(console(), device, likely_holder_of(console(), device)),
                  console().settings.seats.at(roster().size()).side);
}

void SidesScreen::join(Device device) {
  if (roster().seat_of(device)) return;
  const auto has_room = [&](Side side) { return roster().count(side) < room_[side]; };
  if (roster().size() == max_seats || (!has_room(Side::Home) && !has_room(Side::Away))) {
    console().notify("There is no room for anybody else in this match.");
    console().play(audio::Sound::Refuse);
    return;
  }
  SeatSetup setup = newcomer_on(device);
  if (!has_room(setup.side)) setup.side = other(setup.side);
  roster().join(device, setup);
  console().play(audio::Sound::Join);
  sides_changed();
}

void SidesScreen::unseat(int seat) {
  naming_.erase(device_of(seat));
  roster().leave(seat);
  console().play(audio::Sound::Back);
}

void SidesScreen::adjust(int seat, Nav direction) {
  SeatSetup& setup = roster().setup(seat);
  console().play(audio::Sound::Adjust);
  if (is_up_or_down(direction)) {
    set_assists(console(), seat, stepped(setup.assists.pass, -step_of(direction), assist_names));
    return;
  }
  const Side side = direction == Nav::Left ? Side::Home : Side::Away;
  if (side == setup.side || roster().count(side) >= room_[side]) return;
  console().settings.seats.at(seat).side = setup.side = side;
  sides_changed();
}

void SidesScreen::start_naming(int seat) {
  Naming naming{{guest}};
  for (const people::Profile& profile : profiles_by_name(console())) {
    if (roster().seat_of(profile.id).value_or(seat) != seat) continue;
    if (roster().seat_of(profile.id)) naming.place = static_cast<int>(naming.names.size());
    naming.names.push_back(profile.id);
  }
  naming.place = std::max(naming.place, 1);
  naming_[device_of(seat)] = naming;
  console().play(audio::Sound::Choose);
  if (naming.names.size() == 1) press_while_naming(seat, Nav::Confirm);
}

void SidesScreen::press_while_naming(int seat, Nav nav) {
  const Device device = device_of(seat);
  Naming& naming = naming_[device];
  const auto known = static_cast<int>(naming.names.size());
  if (is_direction(nav)) {
    naming.place = stepped(naming.place, step_of(nav), known + 1);
    console().play(audio::Sound::Adjust);
    return;
  }
  if (nav == Nav::Confirm && naming.place < known) take_name(device, naming.names[naming.place]);
  if (nav == Nav::Confirm && naming.place == known)
    ask_for_a_new_name(console(), [this, device](PersonId id) { take_name(device, id); });
  if (nav == Nav::Confirm || nav == Nav::Back || nav == Nav::Option) naming_.erase(device);
}

void SidesScreen::take_name(Device device, PersonId id) {
  const std::optional<int> seat = roster().seat_of(device);
  if (!seat) return;
  if (roster().seat_of(id).value_or(*seat) != seat) {
    console().notify("Somebody has joined under that name already.");
    return;
  }
  SeatSetup& setup = roster().setup(*seat);
  setup = seat_for(console(), identity_on(console(), device, id), setup.side);
  console().evening.settle(setup.who, device);
  console().play(audio::Sound::Join);
  sides_changed();
}

bool SidesScreen::can_even_sides() const {
  return roster().size() > 2 && 2 * std::min(room_.home, room_.away) >= roster().size();
}

// The most even split, and with each press after that the next most even.
void SidesScreen::even_sides() {
  std::vector<people::Contender> contenders;
  std::vector<Side> now;
  const bool mirrored = roster().people().front().setup.side == Side::Away;
  for (const input::Person& person : roster().people()) {
    contenders.push_back(contender_in(console(), person.setup));
    now.push_back(mirrored ? other(person.setup.side) : person.setup.side);
  }
  const std::vector<std::vector<Side>> splits = people::splits_by_evenness(contenders);
  const auto shown = std::ranges::find(splits, now);
  const bool again = std::exchange(evened_, true) && shown != splits.end();
  const std::vector<Side>& next =
      again || shown == splits.begin() ? splits[(shown - splits.begin() + 1) % splits.size()] : splits.front();
  for (int seat = 0; seat < roster().size(); ++seat) roster().setup(seat).side = next[seat];
  console().play(audio::Sound::Swoosh);
  sides_changed();
}

widgets::SeatCard SidesScreen::card_of(int seat) const {
  using State = widgets::SeatCard::State;
  const auto& [device, setup] = roster().people()[seat];
  widgets::SeatCard card{.person = likeness_of(console(), setup.who),
                         .state = is_ready(seat) ? State::Ready : State::Choosing,
                         .device = device ? console().key_labels.title_of(*device) : "No pad",
                         .heading = fmt::format("Assists: {}", name_of(setup.assists.pass, assist_names)),
                         .detail = std::string{name_of(setup.assists.pass, assist_lines)},
                         .handicap = setup.handicap};
  const auto naming = naming_.find(device_of(seat));
  if (naming == naming_.end()) return card;

  const auto& [names, place] = naming->second;
  card.state = State::Naming;
  card.heading = "New name";
  card.detail = "Who are you?";
  if (place == std::ssize(names)) return card;
  card.person = likeness_of(console(), identity_on(console(), device_of(seat), names[place]));
  card.heading = names[place] == guest ? "A guest" : card.person.who.title();
  return card;
}

void SidesScreen::draw(Pen& pen) {
  const int rows = std::max({roster().count(Side::Home), roster().count(Side::Away), usual_rows});
  pen.page("Pick sides");
  for (const Side side : both_sides) {
    const Box plate{column_left(side), menu::body.top + 1, column_width, 24};
    const Ramp& shirt = teams_[side].kit.shirt;
    pen.painter().fill(
        {plate.left - 3, plate.top - 3, column_width + 6, first_card_top - plate.top + rows * card_pitch + 3},
        {shirt.dark, 90});
    pen.nameplate(teams_[side].name, plate, shirt);
    pen.hot_spot({plate, {}, side == Side::Home ? Nav::Left : Nav::Right});
  }
  BySide<int> drawn;
  for (int seat = 0; seat < roster().size(); ++seat) {
    const Side side = roster().people()[seat].setup.side;
    const int top = first_card_top + drawn[side]++ * card_pitch;
    widgets::draw_seat_card(pen, card_of(seat),
                            {column_left(side) + 1, top, column_width - 2, widgets::SeatCard::height});
  }
  if (roster().size() < std::min(max_seats, room_.home + room_.away))
    draw_invitation(pen, first_card_top + rows * card_pitch + 14);
  if (roster().size() > 0 && rows == usual_rows) widgets::draw_controls_card(pen, controls_card(console()));

  std::vector prompts{console().prompt(Nav::Up, "Assists")};
  if (!is_locked())
    prompts = {console().prompt(Nav::Left, "Side"), prompts.front(), console().prompt(Nav::Option, "Name")};
  if (can_even_sides()) prompts.push_back(console().prompt(Nav::Shoulder, "Even sides"));
  std::ranges::copy(button_prompts(), std::back_inserter(prompts));
  pen.footer(prompts);
}

void SidesScreen::draw_invitation(Pen& pen, int y) const {
  const Box card = view::centred({menu::middle, y}, {column_width, 19});
  view::draw_plate(pen.painter(), card, {colours::ink, 230});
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
  pen.write(prompts, {menu::middle, card.top + 6 - pen.bob()}, card.width);
}

}  // namespace toepoke::screens
