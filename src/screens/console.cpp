#include "screens/console.hpp"

#include <algorithm>
#include <cstdio>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::screens {
namespace {

constexpr Tick notice_lasts = 5 * ticks_per_second;

// Deep enough to cover a page's title or the scoreboard, of which a narrower band would leave slivers.
void draw_notice(Pen& pen, const std::string& notice, const Ramp& colour) {
  constexpr int margin = 12;
  const int lines = pen.width(notice) <= menu::body.width ? 1 : 3;
  const Box text{menu::body.left, margin, menu::body.width, (lines - 1) * menu::line_height + view::Font::height + 1};
  view::draw_raised_plate(pen.painter(), {0, 0, view::screen_width, text.height + 2 * margin}, colour);
  pen.paragraph(notice, text, {.outline = true});
}

}  // namespace

Console::Console(std::uint64_t seed, bool muted) : mixer{muted}, seeds_{seed} {
  report(store_.load(settings));
  report(profiles_.load());
  devices.poll();  // finds the gamepads that are already plugged in
  settle();
}

void Console::read_presses() {
  settle();
  std::optional<Device> opener;  // of the top screen, if that was in this frame
  const std::vector<Press> presses = devices.poll();
  for (const Press& press : presses) {
    // Gamepads report to every program at once, and only the one in front is meant.
    if (screens.empty() || (!focused_ && input::is_pad(press.device))) continue;
    // Two people who press Start together want one pause, not a pause and its end.
    if (!opener || opener == press.device || screens.top().hears_everyone()) deliver(press);
    if (settle()) opener = press.device;
  }
  for (const input::StrangerPress& press : devices.stranger_presses()) {
    if (!screens.empty() && focused_) guarded([&] { screens.top().press_by_stranger(press); });
    settle();
  }
}

void Console::deliver(const Press& press) {
  const bool bystander = input::is_pad(press.device) && roster.size() > 0 && !roster.seat_of(press.device);
  if (bystander && !screens.top().hears_everyone()) return;
  end_click();
  if (press.pauses() && screens.top().is_played()) thumbs_.calm(press.device);
  thumbs_.note_press(press, now_);
  if (thumbs_.is_busy(press.device, now_)) return;
  stir();
  if (!bystander) in_hand_ = press.device;
  guarded([&] { screens.top().press(press); });
}

void Console::type(char32_t letter) {
  if (screens.empty()) return;
  stir();
  screens.top().type(letter);
}

std::optional<widgets::HotSpot> Console::hot_spot_at(Pixel place) const {
  if (screens.empty()) return std::nullopt;
  for (const widgets::HotSpot& spot : hot_spots_ | std::views::reverse) {
    if (spot.area.contains(place)) return spot;
  }
  return std::nullopt;
}

// What needs no press, as a tab does not, waits for the click.
void Console::point_at(Pixel place) {
  if (dragging_) {
    guarded([&] { screens.top().drag_to(place); });
    return;
  }
  const std::optional<widgets::HotSpot> spot = hot_spot_at(place);
  if (spot && spot->item && spot->nav != Nav::None) screens.top().point_at(*spot->item);
}

void Console::end_click() {
  if (std::exchange(dragging_, false)) guarded([&] { screens.top().let_go(); });
}

void Console::click(Pixel place) {
  guarded([&] { dragging_ = !screens.empty() && screens.top().take_hold(place); });
  if (dragging_) return;
  const std::optional<widgets::HotSpot> spot = hot_spot_at(place);
  if (!spot) return;
  if (spot->item) screens.top().point_at(*spot->item);
  if (spot->nav != Nav::None) guarded([&] { screens.top().press({in_hand(), "Mouse", spot->nav}); });
  settle();
}

void Console::press_by_mouse(Nav nav) {
  if (screens.empty() || screens.top().is_played()) return;
  end_click();
  guarded([&] { screens.top().press({in_hand(), "Mouse", nav}); });
  settle();
}

const Bindings* Console::own_bindings_for(Device device) const {
  const std::optional<int> seat = roster.seat_of(device);
  const people::Profile* const profile = seat ? household().find(roster.people()[*seat].setup.who.id) : nullptr;
  return profile && profile->bindings ? &*profile->bindings : nullptr;
}

void Console::note_play() {
  thumbs_.note_play(in_hand(), now_);
  for (const input::Person& person : roster.people()) {
    if (person.device) thumbs_.note_play(*person.device, now_);
  }
}

// A damaged team or mode spoils one choice, not the evening.
void Console::guarded(const std::function<void()>& action) {
  try {
    action();
  } catch (const FileError& error) {
    if (screens.empty()) throw;  // it came on the way out, when a notice would never be seen
    refuse(error.what());
  } catch (const UsageError& error) {
    refuse(error.what());
  }
}

void Console::refuse(const std::string& problem) {
  fmt::print(stderr, "{}\n", problem);
  const std::size_t path_end = problem.find(':', std::string_view{"C:"}.size());
  const std::size_t folder_end = problem.substr(0, path_end).find_last_of("/\\");
  notify(folder_end == std::string::npos ? problem : problem.substr(folder_end + 1));
  play(audio::Sound::Refuse);
}

const catalogue::Catalogue& Console::catalogue() {
  if (!catalogue_) catalogue_.emplace();
  return *catalogue_;
}

void Console::look_over_own_files() {
  if (catalogue_ && catalogue_->files().outdated()) catalogue_ = catalogue::Catalogue{&*catalogue_};
  report_own_files();
}

void Console::report_own_files() {
  constexpr int most_shown = 3;
  const std::vector<std::string> known = std::exchange(own_file_problems_, catalogue().problems());
  int count = 0;
  for (const std::string& problem : own_file_problems_) {
    if (std::ranges::count(known, problem) == 0 && ++count <= most_shown) refuse(problem);
  }
  if (count > most_shown) refuse(fmt::format("{} of your files are left out. Run toepoke check to see why.", count));
}

// After anything that a screen has done. True if another is now on top.
bool Console::settle() {
  report(store_.save(settings));
  for (const auto& [channel, volume] : {std::pair{audio::Channel::Effects, settings.effects},
                                        {audio::Channel::Crowd, settings.crowd},
                                        {audio::Channel::Music, settings.music}}) {
    mixer.set_volume(channel, settings.volume * volume / squared(saves::loudest));
  }
  if (!screens.sweep()) return false;
  stir();
  hot_spots_.clear();
  dragging_ = false;
  devices.spend_buttons();
  return true;
}

void Console::tick() {
  if (screens.empty()) return;
  ++now_;
  if (catalogue_ && catalogue_->take_the_rest()) report_own_files();
  if (Screen* const scene = screens.scene(); scene && scene != &screens.top()) scene->tick_behind();
  screens.top().tick();
  devices.end_tick();
  if (!notices_.empty() && ++notice_age_ > notice_lasts) {
    notices_.pop_front();
    notice_age_ = 0;
  }
  settle();
}

void Console::lose_focus() {
  focused_ = false;
  devices.release_keys();
  end_click();
  if (!screens.empty()) screens.top().lose_focus();
  settle();
}

// Whoever comes back to the window means what he presses, and may have been in an editor.
void Console::gain_focus() {
  focused_ = true;
  thumbs_ = {};
  if (catalogue_ && !screens.empty()) guarded([this] { look_over_own_files(); });
}

Pen Console::draw(sf::RenderTarget& canvas, double blend) {
  if (Screen* const scene = screens.scene()) scene->draw_scene(canvas, blend);
  drawn_at_ = now_;
  Pen pen{art, canvas, settings.reduced_motion ? 0 : now_};
  screens.top().draw(pen);
  if (!notices_.empty()) draw_notice(pen, notices_.front().first, notices_.front().second);
  pen.flush();
  hot_spots_ = pen.hot_spots();
  return pen;
}

bool Console::needs_drawing() const {
  const Screen* const scene = screens.scene();
  const bool paused = scene != nullptr && (scene == &screens.top() ? scene->stands_still() : !scene->moves_behind());
  return !paused || drawn_at_ <= stirred_at_ + menu::beat || drawn_at_ / menu::beat != now_ / menu::beat;
}

void Console::notify(const std::string& notice, const Ramp& colour) {
  if (std::ranges::count(notices_ | std::views::keys, notice) == 0) notices_.emplace_back(notice, colour);
}

void Console::report(const std::optional<saves::Trouble>& trouble) {
  if (!trouble) return;
  fmt::print(stderr, "{}\n", trouble->cause);
  notify(trouble->notice);
}

Device Console::in_hand() const {
  const bool put_down = in_hand_ == Device::LeftKeys && !devices.keyboard_is_shared();
  if (in_hand_ && devices.plugged_in(*in_hand_) && !put_down) return *in_hand_;
  if (roster.size() > 0) {
    const Device first = roster.people().front().device.value_or(Device::Keys);
    return devices.plugged_in(first) ? first : Device::Keys;
  }
  const std::vector<Device> pads = devices.pads_plugged_in();
  return pads.empty() ? Device::Keys : pads.front();
}

}  // namespace toepoke::screens
