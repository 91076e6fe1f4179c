#include "screens/night/open_night.hpp"

#include "game/game.hpp"
#include "saves/night_file.hpp"
#include "screens/console.hpp"

namespace toepoke::screens {

OpenNight open_night(const Console& console, const std::filesystem::path& path) {
  files::SharedSave file{path};
  people::Night night = saves::read_night(file.read());
  for (people::Attendee& attendee : night.attendees) {
    const people::Profile* const profile = console.household().find(attendee.who.id);
    if (!profile || night.ended) continue;
    attendee.who.name = profile->name;
    attendee.face = profile->face;
  }
  return {std::move(night), std::move(file), console.now()};
}

void OpenNight::count_the_time(const Console& console) {
  const int seconds = (console.now() - timed_to) / ticks_per_second;
  night.seconds_spent += seconds;
  timed_to += seconds * ticks_per_second;
}

void OpenNight::save(Console& console) {
  count_the_time(console);
  unsaved = true;
  console.guarded([&] {
    const bool parted = file.write(saves::night_text(night));
    unsaved = false;
    if (parted) console.notify("Another copy of the game has played this night too. Both are kept.");
  });
}

void OpenNight::record(const Console& console, const people::LineUp& sides, const Game& game) {
  people::NightMatch match{sides, people::score_of(game)};
  for (const Side side : both_sides) {
    for (const int attendee : sides[side])
      match.tallies[side].push_back(game.tallies()[night.attendees[attendee].who].tally);
  }
  night.matches.push_back(std::move(match));
  count_the_time(console);
}

bool OpenNight::catch_up(Console& console) {
  if (unsaved || !file.changed_elsewhere()) return false;
  *this = open_night(console, file.path());
  console.notify("Another copy of the game has gone on with this night. Here is how it stands.", menu::green);
  return true;
}

}  // namespace toepoke::screens
