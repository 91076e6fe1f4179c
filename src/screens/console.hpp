// The whole game but its window and its clock: the stack of screens, and all that they share.
#pragma once

#include <deque>
#include <functional>

#include "audio/mixer.hpp"
#include "catalogue/catalogue.hpp"
#include "core/random.hpp"
#include "input/roster.hpp"
#include "lab/output.hpp"
#include "saves/profiles_store.hpp"
#include "saves/settings_store.hpp"
#include "screens/busy_thumbs.hpp"
#include "screens/key_labels.hpp"
#include "screens/people/evening.hpp"
#include "screens/screen_stack.hpp"
#include "story/commentator.hpp"
#include "widgets/pen.hpp"

namespace toepoke::screens {

class Console {
 public:
  // Reads the person's settings. Throws FileError for bad art or sound.
  Console(std::uint64_t seed, bool muted);

  // Once a frame: hands each press to the top screen.
  void read_presses();
  void type(char32_t letter);
  // The mouse, in pixels of the canvas. A click counts as a press on the device in hand.
  void point_at(Pixel place);
  void click(Pixel place);
  void end_click();
  // Its other button and its wheel, which work only menus.
  void press_by_mouse(Nav nav);

  void tick();
  [[nodiscard]] Tick now() const { return now_; }
  void lose_focus();
  void gain_focus();
  [[nodiscard]] bool focused() const { return focused_; }

  // Gives the pen that it drew with.
  Pen draw(sf::RenderTarget& canvas, double blend);

  // False while the last picture is still right: a menu over a paused scene changes only on the beat, or when stirred.
  [[nodiscard]] bool needs_drawing() const;
  void stir() { stirred_at_ = now_; }
  [[nodiscard]] Tick left_alone_for() const { return now_ - stirred_at_; }

  // A line across the top of the screen, for a few seconds.
  void notify(const std::string& notice, const Ramp& colour = colours::red);
  void play(audio::Sound sound) { mixer.play({sound}); }

  // A FileError from the action becomes a notice.
  void guarded(const std::function<void()>& action);

  // As the files were when they were last looked over. Keep no reference to it. Throws FileError.
  const catalogue::Catalogue& catalogue();
  const catalogue::DataFiles& files() { return catalogue().files(); }

  // Reads them again if any has changed. Each of the person's that cannot be used gets a notice, unless it has had one.
  void look_over_own_files();

  // For each tick of play, and when a screen opens that people who were playing should have time to see.
  void note_play();
  // The device in hand is no longer playing, so that its prompts would be true.
  [[nodiscard]] bool listens() const { return !thumbs_.is_busy(in_hand(), now_); }

  // The device that last worked a menu. Prompts show its buttons.
  [[nodiscard]] Device in_hand() const;
  [[nodiscard]] Prompt prompt(Nav nav, std::string action) const {
    return {key_labels.of(in_hand(), nav), std::move(action), nav};
  }

  std::uint64_t next_seed() { return seeds_.next() >> 32U; }

  // Keep no reference to a profile over a change.
  [[nodiscard]] const people::Household& household() const { return profiles_.household(); }
  void change_household(saves::ProfilesStore::Change change) { report(profiles_.change(std::move(change))); }

  saves::Settings settings;  // saved whenever they change
  input::Devices devices{settings.bindings, [this](Device device) { return own_bindings_for(device); }};
  input::Roster roster{devices};
  KeyLabels key_labels{devices};
  Evening evening;
  story::Commentator commentator{story::load_phrase_book()};  // one for the evening, so that he does not repeat himself
  audio::Mixer mixer;
  const widgets::MenuArt art = widgets::load_menu_art();
  std::optional<lab::Output> trace;  // of every match that is played
  Tick trace_every = 1;
  ScreenStack screens;

 private:
  void deliver(const Press& press);
  void report_own_files();
  void refuse(const std::string& problem);
  bool settle();
  void report(const std::optional<saves::Trouble>& trouble);

  [[nodiscard]] const Bindings* own_bindings_for(Device device) const;
  [[nodiscard]] std::optional<widgets::HotSpot> hot_spot_at(Pixel place) const;

  saves::SettingsStore store_;
  saves::ProfilesStore profiles_;
  std::vector<widgets::HotSpot> hot_spots_;        // of the top screen, once it has been drawn
  std::optional<catalogue::Catalogue> catalogue_;  // once it is needed
  BusyThumbs thumbs_;
  Random seeds_;
  Tick now_ = 0;
  Tick drawn_at_ = 0;
  Tick stirred_at_ = 0;
  bool focused_ = true;
  bool dragging_ = false;
  std::optional<Device> in_hand_;
  std::deque<std::pair<std::string, Ramp>> notices_;
  Tick notice_age_ = 0;
  std::vector<std::string> own_file_problems_;
};

}  // namespace toepoke::screens
