#include <doctest/doctest.h>

#include "catalogue/match_options.hpp"
#include "catalogue/values_file.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "foresight/fitting.hpp"
#include "foresight/rollout.hpp"
#include "foresight/story.hpp"
#include "platform/user_files.hpp"
#include "support/scratch.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

using namespace foresight;
using namespace catalogue;

TEST_CASE("in every mode the ball is worth more near their goal than near our own") {
  for (const char* mode : {"classic", "arcade", "cage"}) {
    Trial trial{std::string{"mode: "} + mode};
    trial.run_for(6);
    const Match& match = trial.match();
    const auto worth_at = [&](double share) {
      const foresight::Features features =
          features_if(match, trial.index("H3"), match.goal_attacked_by(Side::Home) * share);
      return worth_to(Side::Home, trial.game().setup().values->network.prospects(features));
    };
    CHECK_MESSAGE(worth_at(0.8) > worth_at(0) + 0.1, mode);
    CHECK_MESSAGE(worth_at(0.8) > worth_at(-0.8) + 0.1, mode);
  }
}

TEST_CASE("a mode of one's own takes the model of the mode that it is most like, until it has its own") {
  const ScratchHome home;
  const auto text_for = [](const std::string& mode) { return values_text(*load_setup({.mode = mode}).values, ""); };
  for (const std::string mode : {"classic", "arcade", "cage"}) {
    platform::save_file(platform::user_data_folder() / "modes" / (mode + "2.yaml"),
                        files::read_text_file(game_files().find(FileKind::Mode, mode)->path));
    CHECK(text_for(mode + "2") == text_for(mode));
  }
  platform::save_file(platform::user_data_folder() / "values/cage2.yaml", text_for("classic"));
  CHECK(text_for("cage2") == text_for("classic"));
  CHECK(text_for("cage2") != text_for("cage"));
}

TEST_CASE("a value model of version 1 opens whole") {
  const std::filesystem::path sample = files::game_root() / "tests/foresight/values-1.yaml";
  const files::Yaml file = files::Yaml::load(sample);
  CHECK(values_text(read_values(file), file["about"].prose()) == files::read_text_file(sample));
}

TEST_CASE("a curve is fitted to the chances that made its attempts") {
  const auto truth = [](double rating, bool his_best) { return logistic(4 * rating - 2.5 + (his_best ? 1 : 0)); };
  Random random{1};
  std::vector<Attempt> attempts(10000);
  for (Attempt& attempt : attempts) {
    attempt.rating = random.uniform(0, 1);
    attempt.his_best = random.chance(0.3);
    attempt.came_off = random.chance(truth(attempt.rating, attempt.his_best));
  }
  const ChanceCurve fitted = fit_curve(attempts);
  for (const double rating : {0.1, 0.4, 0.9}) {
    for (const bool his_best : {false, true})
      CHECK(std::abs(fitted.at(rating, his_best) - truth(rating, his_best)) < 0.04);
  }
  for (Attempt& attempt : attempts) attempt = {1, true, true};
  CHECK(fit_curve(attempts).at(1, true) > 0.99);
}

TEST_CASE("a story has every goal, and one that is wound back is the same as one that was not") {
  Trial trial{"mode: cage"};
  Story story;
  Story wound_back;
  std::optional<Game> at_a_kick_off;
  for (; !trial.game().finished(); trial.run(1)) {
    story.hear(trial.game());
    wound_back.hear(trial.game());
    if (!at_a_kick_off && trial.match().tick > 600 && trial.phase() == Phase::KickOff) at_a_kick_off = trial.game();
  }
  const auto is_a_goal = [](const Moment& moment) { return moment.ending >= Moment::Ending::Goal; };
  CHECK(std::ranges::count_if(story.moments(), is_a_goal) == trial.score().home + trial.score().away);

  for (Game game = at_a_kick_off.value(); !game.finished(); game.tick()) wound_back.hear(game);
  CHECK(wound_back.worths() == story.worths());
  CHECK(std::ranges::equal(wound_back.moments(), story.moments(), {}, &Moment::played_at, &Moment::played_at));
}

}  // namespace toepoke::testing
