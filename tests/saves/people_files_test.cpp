#include <doctest/doctest.h>

#include "core/file_error.hpp"
#include "files/letters.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "people/awards.hpp"
#include "people/rota.hpp"
#include "people/standings.hpp"
#include "people/timetable.hpp"
#include "platform/user_files.hpp"
#include "saves/night_file.hpp"
#include "saves/profiles_store.hpp"
#include "support/damage.hpp"
#include "support/scratch.hpp"

namespace toepoke::testing {
namespace {

using namespace people;
using namespace saves;

const char* const profiles_sample = "tests/saves/profiles-1.yaml";
const char* const night_sample = "tests/saves/night-1.yaml";

std::string text_of(const char* sample) { return files::read_text_file(files::game_root() / sample); }
Household household_of(const std::string& text) { return read_profiles(files::Yaml::parse(text, "profiles.yaml")); }
Night night_of(const std::string& text) { return read_night(files::Yaml::parse(text, "night.yaml")); }

ProfilesStore::Change adding(PersonId id, const std::string& name) {
  return [=](Household& household) { household.profiles.push_back({id, name, {"crop", "black", "pale"}}); };
}

ProfilesStore loaded() {
  ProfilesStore store;
  CHECK_FALSE(store.load());
  return store;
}

}  // namespace

TEST_CASE("profiles and nights whose totals are as high as they may be are played on, saved, and open again") {
  Household household = household_of(text_of(profiles_sample));
  Profile& winner = household.profiles.front();
  winner.streak = winner.best_streak = winner.goals = winner.record.won = 99'999'999;
  const Report win{{{1, 0}, Side::Home}, {{{winner.id, 0, {.goals = 1}}}, {{guest}}}};
  for (int match = 0; match < 2; ++match) {
    household = household_of(profiles_text(household));
    household.record(win);
  }
  CHECK(household_of(profiles_text(household)).profiles.front().streak > 100'000);

  Night night = night_of(text_of(night_sample));
  night.rules.minutes = 99'999'999;
  for (const int attendee : night.here()) night.attendees[attendee].turns_missed = 9999;
  night = night_of(night_text(night));
  arrive(night, {{7}});
  plan(night, 4);
  CHECK(minutes_to_come(night) < 2 * longest_night);
  CHECK(night_of(night_text(night)).planned == night.planned);
}

TEST_CASE("profiles of version 1 open whole, and come back the same when they are saved") {
  const Household household = household_of(text_of(profiles_sample));
  const Profile& zoe = *household.find(907);
  CHECK(zoe == Profile{907,
                       "Zoë",
                       {"tail", "ginger", "pale", Complexion::Rosy},
                       4,
                       Assist::Light,
                       2,
                       "brazil",
                       zoe.bindings,
                       1184,
                       {6, 1, 4},
                       17,
                       -2,
                       4});
  CHECK(zoe.bindings->meaning(Layout::Pad1, "b") == PadControl::Pass);
  CHECK(zoe.bindings->meaning(Layout::Keyboard, "Z") == PadControl::Pass);
  CHECK(household.between(907, 41) == Pairing{{2, 1, 3}, {4, 0, 1}});
  CHECK(household_of(profiles_text(household)) == household);
}

TEST_CASE("a person's gender, build, headwear and glasses are kept in profiles and in nights") {
  const Face face{
      "bun", "grey", "deep", Complexion::Plain, {Gender::Woman, Build::Tall, Headwear::HeadGuard, Glasses::Shades},
      "teal"};
  Household household = household_of(text_of(profiles_sample));
  household.find(907)->face = face;
  std::string text = profiles_text(household);
  CHECK(household_of(text) == household);

  Night night = night_of(text_of(night_sample));
  night.attendees[0].face = face;
  CHECK(night_of(night_text(night)).attendees[0].face == face);

  text.replace(text.find("tall"), 4, "tal");
  CHECK_THROWS_WITH_AS(household_of(text), doctest::Contains("'build' cannot be 'tal'"), FileError);
}

TEST_CASE("a night of version 1 opens whole, and comes back the same when it is saved") {
  const Night night = night_of(text_of(night_sample));
  CHECK(night.rules == NightRules{NightFormat::League, 2, 45, "cage", true, true});
  CHECK(night.here() == std::vector{0, 2});
  CHECK(night.attendees[2].who.title() == "Player 1");
  CHECK(night.matches[0].tallies.home[0] == Tally{.goals = 1, .shots = 9, .longest_goal = 21});
  CHECK(table_of(night)[0].crew == std::vector{1, 2});
  CHECK(table_of(night)[0].record == Record{1, 1, 0});
  CHECK(night_of(night_text(night)) == night);
}

TEST_CASE("any name that can be typed stays that name in both files") {
  constexpr auto awkward =
      words("null", "~", "yes", "007", "1e3", "-", "#1", "&Co", "*", "a: b", "[x]", "{y", "'", "\"Q\"", "O’Hara", "\\n",
            "%", "a, b", "@", "!", "|", ">", "---", "“Al”", "Ж", "名前", "?", ".", "`", "a #b");
  Random random{1};
  for (std::size_t trial = 0; trial < 400; ++trial) {
    std::string name{awkward.at(trial % awkward.size())};
    if (trial >= awkward.size()) name += awkward.at(random.below(awkward.size()));
    CAPTURE(name);
    Household household;
    adding(1, name)(household);
    CHECK(household_of(profiles_text(household)) == household);
    Night night = night_of(text_of(night_sample));
    night.attendees[0].who.name = name;
    CHECK(night_of(night_text(night)) == night);
  }
}

TEST_CASE("neither file can be cut short and still open, and no damage to either crashes") {
  for (const bool profiles : {true, false}) {
    const std::string text = text_of(profiles ? profiles_sample : night_sample);
    for (std::size_t end = text.find('\n'); end + 1 < text.size(); end = text.find('\n', end + 1)) {
      const std::string start = text.substr(0, end + 1);
      if (profiles) CHECK_THROWS_AS(household_of(start), FileError);
      if (!profiles) CHECK_THROWS_AS(night_of(start), FileError);
    }
  }
  CHECK(survives_damage(profiles_sample, household_of));
  CHECK(survives_damage(night_sample, [](const std::string& text) {
    Night night = night_of(text);
    plan(night, 4);
    std::ignore = std::tuple{next_line_up(night, 4), table_of(night), awards_of(night), minutes_to_come(night)};
  }));
}

TEST_CASE("a night from a later release is refused with the reason") {
  CHECK_THROWS_WITH_AS(night_of("version: 2\nholograms: true"), doctest::Contains("newer Toepoke"), FileError);
}

TEST_CASE_FIXTURE(ScratchHome, "two open copies keep each other's people and results") {
  ProfilesStore one = loaded();
  one.change(adding(1, "Ann"));
  ProfilesStore two = loaded();
  two.change(adding(2, "Bo"));
  const auto win = [](Household& household) { household.record({{{1, 0}, Side::Home}, {{{1}}, {{guest}}}}); };
  one.change(win);
  two.change(win);
  CHECK(loaded().household().profiles.size() == 2);
  CHECK(loaded().household().find(1)->record.won == 2);
  CHECK(two.household() == loaded().household());
}

TEST_CASE_FIXTURE(ScratchHome, "a change that cannot be saved lasts, and is saved with the next") {
  ProfilesStore store = loaded();
  store.change(adding(1, "Ann"));
  using std::filesystem::perms;
  std::filesystem::permissions(profiles_file(), perms::owner_read);
  CHECK(store.change(adding(2, "Bo")));
  CHECK(store.household().find(2));
  std::filesystem::permissions(profiles_file(), perms::owner_read | perms::owner_write);
  CHECK_FALSE(store.change(adding(3, "Cy")));
  CHECK(loaded().household().profiles.size() == 3);
}

TEST_CASE_FIXTURE(ScratchHome, "damaged profiles are set aside, and those of a later release are left alone") {
  for (const std::string text : {"version: 1\nprofiles: [", "version: 2\nprofiles: {}\n"}) {
    platform::save_file(profiles_file(), text);
    ProfilesStore store;
    CHECK(store.load());
    store.change(adding(1, "Ann"));
    CHECK(store.household().find(1));
    const bool later = text.starts_with("version: 2");
    CHECK(files::read_text_file(profiles_file().string() + (later ? "" : ".damaged")) == text);
  }
}

}  // namespace toepoke::testing
