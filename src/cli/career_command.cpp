#include "career/founding.hpp"
#include "career/season.hpp"
#include "cli/commands.hpp"
#include "lab/batch.hpp"
#include "lab/career_weeks.hpp"
#include "lab/output.hpp"

namespace toepoke::cli {

void play_seasons(const Arguments& arguments) {
  const catalogue::DataFiles files;
  const lab::Output out{"-"};
  career::Rules rules;
  rules.mode = arguments.match.mode.value_or(rules.mode);
  rules.minutes = arguments.whole_minutes.value_or(rules.minutes);
  career::World world = career::found_world(rules, {}, {}, arguments.seed.value_or(1), files);
  for (int season = 0; season < arguments.seasons; ++season) {
    while (!world.season_is_over()) lab::play_week(world, arguments.jobs.value_or(lab::core_count()), files);
    out.write(arguments.json ? lab::season_json(world) : lab::season_text(world));
    out.flush();
    career::end_season(world, files);
  }
}

}  // namespace toepoke::cli
