#include "career/match_story.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace toepoke::career {
namespace {

int length_of_run(const Club& club) {
  const std::size_t before = club.run.find_last_not_of(club.run.back());
  return static_cast<int>(before == std::string::npos ? club.run.size() : club.run.size() - before - 1);
}

class MatchStory {
 public:
  MatchStory(const World& world, Tie tie, const MatchReport& report, Side side)
      : world_{world},
        tie_{tie},
        report_{report},
        side_{side},
        us_{world.clubs[world.clubs_in(tie)[side]]},
        them_{world.clubs[world.clubs_in(tie)[other(side)]]},
        scored_{report.result.goals[side]},
        conceded_{report.result.goals[other(side)]} {}

  [[nodiscard]] Story story() const {
    const std::optional<Side> winner = report_.result.winner();
    Angle angle = drawn();
    if (winner) angle = winner == side_ ? won() : lost();
    Random random = world_.dice_for(World::Purpose::Aftermath, club_count + world_.clubs_in(tie_)[side_]);
    const Pro& hero = *us_.find(best().id);
    return {angle.weight,
            fmt::format(fmt::runtime(random.one_of(angle.headlines)), fmt::arg("us", us_.colours.name),
                        fmt::arg("them", them_.colours.name), fmt::arg("hero", hero.name), fmt::arg("scored", scored_),
                        fmt::arg("conceded", conceded_), fmt::arg("run", length_of_run(us_))),
            facts(),
            world_.clubs_in(tie_)[side_],
            hero.id,
            winner != other(side_) && scored_ + conceded_ > 0};
  }

 private:
  struct Angle {
    int weight = 0;
    std::vector<std::string_view> headlines;
  };

  [[nodiscard]] const Performance& best() const {
    return *std::ranges::max_element(report_.performances[side_], {},
                                     [](const Performance& it) { return std::pair{it.goals, it.saves + it.tackles}; });
  }
  [[nodiscard]] bool is_a_derby() const { return us_.rival == world_.clubs_in(tie_)[other(side_)]; }
  [[nodiscard]] bool is_the_final() const { return world_.contests[tie_.contest].competition.is_final(tie_.fixture); }
  [[nodiscard]] int divisions_below() const {
    return world_.division_of(world_.clubs_in(tie_)[side_]) - world_.division_of(world_.clubs_in(tie_)[other(side_)]);
  }

  [[nodiscard]] Angle won() const {
    const bool ends_a_bad_run = std::string_view{us_.run}.ends_with("LLLW");
    if (is_the_final()) return {70, {"{us} lift the cup!", "The cup is going to {us}"}};
    if (divisions_below() > 0)
      return {20 + 8 * divisions_below(), {"Giant killers!", "{them} humbled by {us}", "The magic of the cup"}};
    if (is_a_derby()) return {28, {"Derby day belongs to {us}", "Bragging rights for {us}", "{hero} silences {them}"}};
    if (best().goals >= 3)
      return {26, {"Hat-trick hero {hero}", "{hero} takes the ball home", "Nobody could stop {hero}"}};
    if (report_.result.penalties) return {22, {"{us} hold their nerve", "Spot on, {us}"}};
    if (scored_ - conceded_ >= 4) return {24, {"{us} hit {scored}", "{them} torn apart", "No mercy from {us}"}};
    if (length_of_run(us_) >= 4) return {22, {"{run} in a row for {us}", "Who can stop {us}?"}};
    if (ends_a_bad_run) return {20, {"{us} win at last", "The wait is over for {us}"}};
    if (best().goals == 2) return {17, {"{hero} at the double", "Two-goal {hero} sinks {them}"}};
    if (conceded_ == 0) return {16, {"{us} shut out {them}", "No way past {us}"}};
    if (scored_ - conceded_ == 1) return {15, {"{us} edge out {them}", "Just enough for {us}", "{us} squeeze home"}};
    return {15, {"{us} too good for {them}", "A day's work for {us}"}};
  }

  [[nodiscard]] Angle lost() const {
    if (is_the_final()) return {40, {"Final heartbreak for {us}", "So near for {us}"}};
    if (report_.result.penalties) return {22, {"Penalty agony for {us}", "{us} go out on the spot"}};
    if (tie_.contest == the_cup) return {20, {"{them} end the cup dream", "{us} are out of the cup"}};
    if (is_a_derby()) return {26, {"Derby misery for {us}", "{them} rule the town"}};
    if (conceded_ - scored_ >= 4) return {22, {"{us} let in {conceded}", "A day to forget for {us}"}};
    if (length_of_run(us_) >= 3) return {20, {"{run} defeats on the trot", "What is wrong at {us}?"}};
    if (conceded_ - scored_ == 1) return {15, {"{us} fall just short", "{them} pip {us}"}};
    return {15, {"{them} outplay {us}", "Back to the drawing board"}};
  }

  [[nodiscard]] Angle drawn() const {
    if (is_a_derby()) return {22, {"Honours even in the derby", "Nothing between the neighbours"}};
    if (scored_ >= 3) return {20, {"{scored} all, and what a game!", "{us} share a thriller"}};
    if (scored_ == 0) return {12, {"Nobody can find the net", "A blank day for {us}"}};
    return {13, {"{hero} earns {us} a point", "{us} held by {them}"}};
  }

  [[nodiscard]] std::string goals_of(const Pro& hero) const {
    const std::string count = best().goals == 1 ? "scored" : fmt::format("got {}", best().goals);
    const std::string in_all = hero.goals > best().goals ? fmt::format(", and has {} this season", hero.goals) : "";
    return fmt::format(". {} {} for {}{}.", hero.name, count, us_.colours.name, in_all);
  }

  [[nodiscard]] std::string facts() const {
    const Result& result = report_.result;
    const BySide<int> clubs = world_.clubs_in(tie_);
    std::string text = fmt::format("{} {}, {} {}", world_.clubs[clubs.home].colours.name, result.goals.home,
                                   world_.clubs[clubs.away].colours.name, result.goals.away);
    if (result.penalties)
      text += fmt::format(", and {}-{} on penalties", result.penalties->home, result.penalties->away);
    const Pro& hero = *us_.find(best().id);
    if (best().goals > 0) return text + goals_of(hero);
    return text + (best().saves > 2 ? fmt::format(". {} made {} saves.", hero.name, best().saves) : ".");
  }

  const World& world_;
  Tie tie_;
  const MatchReport& report_;
  Side side_;
  const Club& us_;
  const Club& them_;
  int scored_;
  int conceded_;
};

}  // namespace

Story story_of(const World& world, Tie tie, const MatchReport& report, Side side) {
  return MatchStory{world, tie, report, side}.story();
}

}  // namespace toepoke::career
