#include <cstdlib>

#include <doctest/doctest.h>

#include "catalogue/team_file.hpp"
#include "core/random.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "platform/user_files.hpp"
#include "saves/settings_store.hpp"
#include "support/damage.hpp"
#include "support/scratch.hpp"

namespace toepoke::testing {
namespace {

using namespace platform;
using namespace files;
using namespace catalogue;
using namespace saves;

struct Home : ScratchHome {
  std::filesystem::path file = user_config_folder() / "settings.yaml";
  SettingsStore store;
  Settings settings;
};

std::set<std::string> inputs_of(const Bindings& bindings, std::initializer_list<Layout> layouts) {
  std::set<std::string> inputs;
  for (const Layout layout : layouts) {
    for (std::size_t control = 0; control < control_names.size(); ++control) {
      inputs.insert(bindings[{layout, static_cast<PadControl>(control)}]);
    }
  }
  return inputs;
}

}  // namespace

TEST_CASE("however keys are rebound, none is shared, and they read back as they were written") {
  Random random{1};
  Settings settings{.match = {.team = {"o'brien: #1", "Жора"}}, .drills_passed = {"null", "pass"}};
  settings.tactics[{"cage", "NO", true}] = {"1-2", Style{.width = from_hundred(30)}, {"Null", "a: [b", "“Al”"}};
  for (int change = 0; change < 300; ++change) {
    const auto layout = static_cast<Layout>(random.below(layout_names.size()));
    const auto control = static_cast<PadControl>(random.below(control_names.size()));
    const std::vector<std::string_view> inputs = bindable_inputs(layout);
    settings.bindings.bind({layout, control}, inputs[random.below(static_cast<int>(inputs.size()))]);
    if (random.chance(0.05)) settings.bindings.reset(layout);

    REQUIRE(inputs_of(settings.bindings, {layout}).size() == control_names.size());
    REQUIRE(inputs_of(settings.bindings, {Layout::LeftKeys, Layout::RightKeys}).size() == 2 * control_names.size());
    REQUIRE(read_settings(Yaml::parse(settings_text(settings), "settings.yaml")) == settings);
  }
}

TEST_CASE("damaged settings are understood, or refused with a line") {
  CHECK(survives_damage("tests/saves/settings-2.yaml", [](const std::string& bytes) {
    read_settings(Yaml::parse(decoded_text(bytes, "damaged.yaml"), "damaged.yaml"));
  }));
}

TEST_CASE("settings of version 1 still open") {
  const Settings settings = read_settings(Yaml::load(game_root() / "tests/saves/settings-1.yaml"));
  CHECK(settings.speed == 80);
  CHECK(settings.match.handicap.away == 2);
  CHECK(settings.seats[1].assist == Assist::Light);
  CHECK(settings.bindings[{Layout::Keyboard, PadControl::Pass}] == "Z");
  CHECK(settings.drills_passed.contains("lob"));
}

TEST_CASE("settings of version 2 still open") {
  const Settings settings = read_settings(Yaml::load(game_root() / "tests/saves/settings-2.yaml"));
  CHECK(settings.match.weights.away == "greedy");
  const Tactics& tactics = settings.tactics.at({"cage", "reds"});
  CHECK(tactics.formation == "2-1");
  CHECK(tactics.style.value().pressing == 1);
  CHECK(tactics.line_up.size() == 3);
  CHECK(settings.tactics.at({"cage", "reds", true}).line_up.empty());
}

TEST_CASE_FIXTURE(Home, "two open copies each keep what the other has changed") {
  SettingsStore other_store;
  Settings other;
  CHECK_FALSE(store.load(settings));
  CHECK_FALSE(other_store.load(other));
  Settings both;
  const auto change = [&](SettingsStore& by, Settings& of, const std::function<void(Settings&)>& edit) {
    edit(of);
    edit(both);
    CHECK_FALSE(by.save(of));
    CHECK(read_settings(Yaml::load(file)) == both);
  };
  change(store, settings, [](Settings& any) { any.volume = 2; });
  change(other_store, other, [](Settings& any) { any.match.team.home = "brazil"; });
  change(store, settings, [](Settings& any) { any.match.team.away = "italy"; });
  change(other_store, other, [](Settings& any) { any.drills_passed.insert("lob"); });
  change(store, settings, [](Settings& any) { any.drills_passed.insert("pass"); });
  change(other_store, other, [](Settings& any) { any.bindings.bind({Layout::Keyboard, PadControl::Pass}, "Z"); });
  change(store, settings, [](Settings& any) { any.bindings.bind({Layout::Keyboard, PadControl::Lob}, "C"); });
  change(other_store, other, [](Settings& any) { any.tactics[{"cage", "reds"}].formation = "2-1"; });
  change(store, settings, [](Settings& any) { any.tactics[{"cage", "blues"}].formation = "2-1"; });
  change(other_store, other, [](Settings& any) { any.tactics.erase({"cage", "reds"}); });
  change(store, settings, [](Settings& any) { any.seats[1].assist = Assist::Off; });
  change(other_store, other, [](Settings& any) { any.volume = 5; });
}

TEST_CASE_FIXTURE(Home, "a file that is damaged or made newer while the game is open is not saved over") {
  CHECK_FALSE(store.load(settings));
  save_file(file, "version: 1\nvolume: loud\n");
  settings.speed = 70;
  CHECK(store.save(settings));
  CHECK(read_text_file(file.string() + ".damaged") == "version: 1\nvolume: loud\n");
  CHECK(read_settings(Yaml::load(file)) == settings);

  save_file(file, "version: 99\n");
  settings.speed = 80;
  CHECK(store.save(settings));
  CHECK(read_text_file(file) == "version: 99\n");
}

TEST_CASE_FIXTURE(Home, "nothing is written until something changes") {
  CHECK_FALSE(store.load(settings));
  CHECK_FALSE(store.save(settings));
  CHECK_FALSE(std::filesystem::exists(file));
}

TEST_CASE_FIXTURE(Home, "damaged settings are kept aside, and the usual ones are used") {
  for (const std::string damage :
       {"", "version: 1\nvolume: 3\nspeed: fast\n", "\xff\xfe\x01", "version: 1\nmatch: {mode"}) {
    save_file(file, damage);
    const auto trouble = store.load(settings);
    REQUIRE(trouble);
    const std::filesystem::path aside = file.parent_path() / trouble->notice.substr(trouble->notice.rfind(' ') + 1);
    CHECK(std::filesystem::file_size(aside) == damage.size());
    CHECK(settings == Settings{});
  }
}

TEST_CASE_FIXTURE(Home, "settings from a later release are never saved over") {
  save_file(file, "version: 99\nholograms: true\n");
  CHECK(store.load(settings));
  settings.volume = 1;
  CHECK_FALSE(store.save(settings));
  CHECK(read_text_file(file) == "version: 99\nholograms: true\n");
}

TEST_CASE_FIXTURE(Home, "a home that cannot be written to is mentioned once") {
  // Below a plain file, which stops the superuser too.
  testing::move_home_to(write("Zoë", ""));
  CHECK_FALSE(store.load(settings));
  settings.volume = 1;
  CHECK(store.save(settings));
  settings.volume = 2;
  CHECK_FALSE(store.save(settings));
}

}  // namespace toepoke::testing
