#include "screens/match/broadcast.hpp"

#include "game/snapshot_of.hpp"
#include "screens/console.hpp"
#include "screens/match/freeze.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick card_scene_lasts = 90;
constexpr Tick seen_before_a_skip = 15;  // a thumb that was still playing should not hide a card

struct CelebrationButton {
  Button button;
  PadControl control;
  std::string_view clip;
  std::string_view title;
};

// Pass is left out, because it skips. One that has been earned takes the last place.
std::array<CelebrationButton, 4> celebration_buttons(const Console& console) {
  auto buttons = std::to_array<CelebrationButton>({{Button::Shoot, PadControl::Shoot, "backflip", "Backflip"},
                                                   {Button::Lob, PadControl::Lob, "aeroplane", "Aeroplane"},
                                                   {Button::Switch, PadControl::Switch, "robot", "Robot"},
                                                   {Button::Sprint, PadControl::Sprint, "on_his_knees", "Knees"}});
  if (const auto* const earned =
          console.household().cabinet.earned(people::RewardKind::Celebration, console.settings.celebration))
    buttons.back() = {Button::Sprint, PadControl::Sprint, earned->id, earned->name};
  return buttons;
}

}  // namespace

Broadcast::Broadcast(Console& console, const MatchSetup& setup, const view::MatchView& view, std::uint64_t seed)
    : interludes{console.mixer},
      console_{console},
      setup_{setup},
      view_{view},
      seed_{seed},
      director_{setup, console.commentator, [&console](PersonId id) { return console.household().rival_of(id); },
                seed} {}

const Snapshot& Broadcast::hear(const Game& game) {
  latest_ = director_.tell(snapshot_of(game));
  if (latest_.phase != Phase::Restart) offender_ = nobody;
  for (const Event& event : latest_.events) {
    if (const auto* const card = std::get_if<Booking>(&event)) offender_ = card->player;
  }
  return latest_;
}

void Broadcast::open(Opening opening) {
  const saves::Settings& settings = console_.settings;
  if (opening == Opening::None || !settings.walk_outs || latest_.phase != Phase::KickOff) return;
  const Occasion occasion{.setup = setup_,
                          .view = view_,
                          .kick_off = latest_,
                          .commentary = director_.opening_line(latest_),
                          .wins_the_toss = Random{seed_}.chance(0.5) ? Side::Home : Side::Away,
                          .calm = settings.reduced_motion,
                          .large = settings.large_labels};
  for (Interlude& scene : scenes_of(opening, occasion)) interludes.add(std::move(scene));
}

bool Broadcast::card_is_raised() const {
  if (!latest_.official) return false;
  const Clip& clip = setup_.sheet.clips[latest_.official->clip];
  return clip.use == ClipUse::Book && latest_.official->frame == clip.main_frame;
}

void Broadcast::react() {
  if (latest_.strike && latest_.strike->great && latest_.phase_age == 0) {
    const auto captions = [this](Pen& pen, double age) {
      draw_freeze(pen, *latest_.strike, age, console_.settings.reduced_motion);
    };
    interludes.add({.lasts = freeze_lasts, .captions = captions, .sound = audio::Sound::GreatStrike});
  }
  if (offender_ != nobody && card_is_raised()) {
    const auto staging = [this, offender = std::exchange(offender_, nobody)](double age) {
      return story::showing_a_card(setup_, latest_, offender, age);
    };
    interludes.add({.lasts = card_scene_lasts, .staging = staging, .keeps_the_hud = true});
  }
}

std::optional<int> Broadcast::seat_that_may_celebrate() const {
  const bool in_time = latest_.phase == Phase::Goal && latest_.phase_age < story::beaten_seen_from;
  if (!in_time || latest_.last_goal->own || latest_.scorers_seat >= console_.roster.size()) return std::nullopt;
  return latest_.scorers_seat;
}

void Broadcast::read_buttons(const Pads& pads) {
  const Pads before = std::exchange(held_, pads);
  const auto pressed = [&](int seat, Button button) {
    return seat < before.size() && pads[seat].holds(button) && !before[seat].holds(button);
  };
  for (int seat = 0; seat < pads.size(); ++seat) {
    // So soon after play no press reaches the screen (see BusyThumbs), and so the pad itself is read.
    if (interludes.showing() && interludes.age() >= seen_before_a_skip && pressed(seat, Button::Pass))
      skip_by_a_press();
    if (seat != seat_that_may_celebrate()) continue;
    for (const CelebrationButton& it : celebration_buttons(console_)) {
      if (pressed(seat, it.button))
        director_.choose_celebration(story::clip_called(it.clip, ClipUse::Celebrate, setup_.sheet));
    }
  }
}

void Broadcast::skip_by_a_press() {
  interludes.skip();
  console_.devices.spend_buttons();
}

std::vector<Prompt> Broadcast::prompts() const {
  const std::optional<int> seat = seat_that_may_celebrate();
  const std::optional<Device> device = seat ? console_.roster.people()[*seat].device : std::nullopt;
  if (!device) return {};
  std::vector<Prompt> prompts;

  for (const CelebrationButton& it : celebration_buttons(console_))
    prompts.push_back({console_.key_labels.of(*device, it.control), std::string{it.title}});
  return prompts;
}

}  // namespace toepoke::screens
