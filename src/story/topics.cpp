#include "story/topics.hpp"

#include <fmt/format.h>

#include "match/referee/clock.hpp"

namespace toepoke::story {
namespace {

constexpr double late = 0.25;  // of a half, left in the last
constexpr int rout_margin = 4;
constexpr int thrashing_margin = 3;

struct Claim {
  Story story;
  bool holds = true;
};

Topic about(Side side, const MatchSetup& setup, const Snapshot& now, std::initializer_list<Claim> best_first) {
  Topic topic{.blanks = {{"team", setup.teams[side].name},
                         {"opponents", setup.teams[other(side)].name},
                         {"score", fmt::format("{}-{}", now.score[side], now.score[other(side)])}}};
  for (const Claim& claim : best_first) {
    if (claim.holds) topic.stories.push_back(claim.story);
  }
  return topic;
}

bool is_near_the_end(const MatchSetup& setup, const Snapshot& now) {
  const Tick half_lasts = half_ends_at(setup, now.half) - half_ends_at(setup, now.half - 1);
  return is_the_last_half(setup, now.half) && now.seconds_left <= late * to_seconds(half_lasts);
}

int lead_of(Side side, const Snapshot& now) { return now.score[side] - now.score[other(side)]; }

// That person's rival, if they are on opposite sides today.
std::optional<Identity> rival_facing(const Identity& who, Side side, const RivalOf& rival_of, const Snapshot& now) {
  const PersonId rival = who.id == guest ? guest : rival_of(who.id);
  if (rival == guest) return std::nullopt;
  for (const SeenPlayer& player : now.players) {
    if (player.seat && player.side != side && now.person_in(*player.seat).id == rival)
      return now.person_in(*player.seat);
  }
  return std::nullopt;
}

void name_the_rivals(Topic& topic, Story story, const Identity& who, const Identity& rival, std::ptrdiff_t place) {
  topic.stories.insert(topic.stories.begin() + place, story);
  topic.blanks["person"] = who.title();
  topic.blanks["rival"] = rival.title();
}

Topic stories_of_a_scorer(const Background& background, const GoalStory& latest, const Snapshot& now) {
  const auto& [setup, chronicle, rival_of] = background;
  const Goal& goal = latest.goal;
  const SeenStrike strike = latest.strike.value_or(SeenStrike{});
  const int lead = lead_of(goal.side, now);
  const bool took_the_lead = lead > 0 && lead <= goal.worth;
  const bool is_late = is_near_the_end(setup, now);
  const auto tally = std::ranges::count_if(
      chronicle.goals(), [&](const GoalStory& earlier) { return earlier.goal.by == goal.by && !earlier.goal.own; });
  using enum Story;
  Topic topic = about(goal.side, setup, now,
                      {{HatTrick, tally == 3},
                       {LateLead, is_late && took_the_lead},
                       {LateEqualiser, is_late && lead == 0},
                       {Turnaround, took_the_lead && chronicle.has_been_behind(goal.side)},
                       {Haul, tally > 3},
                       {Equaliser, lead == 0},
                       {LongRange, latest.from_far_out},
                       {Penalty, latest.penalty},
                       {Header, latest.header},
                       {Brace, tally == 2},
                       {Opener, chronicle.goals().size() == 1},
                       {Lead, lead == goal.worth},
                       {OneBack, lead < 0},
                       {Rout, lead >= rout_margin},
                       {Assisted, strike.assist.has_value()},
                       {Story::Goal}});
  // The others all speak as if play will go on.
  if (goal_has_ended_it(setup.party, now.score, now.half)) topic.stories = {Decider};
  topic.blanks["player"] = setup.footballer(*goal.by).name;
  topic.blanks["distance"] = fmt::format("{:.0f}", strike.distance);
  if (strike.assist) topic.blanks["assist"] = setup.footballer({goal.side, *strike.assist}).name;
  return topic;
}

Topic topic_of_a_goal(const Background& background, const Snapshot& now) {
  const GoalStory& latest = background.chronicle.goals().back();
  const Goal& goal = latest.goal;
  if (!goal.by) return about(goal.side, background.setup, now, {{Story::Unclaimed}});
  if (goal.own) {
    Topic topic = about(goal.side, background.setup, now, {{Story::OwnGoal}});
    topic.blanks["player"] = background.setup.footballer(*goal.by).name;
    return topic;
  }
  Topic topic = stories_of_a_scorer(background, latest, now);
  const auto is_theirs = [&](const GoalStory& it) { return it.person == latest.person && !it.goal.own; };
  if (!now.scorers_seat || std::ranges::count_if(background.chronicle.goals(), is_theirs) > 1) return topic;
  const Identity who = now.person_in(*now.scorers_seat);
  if (const auto rival = rival_facing(who, goal.side, background.rival_of, now))
    name_the_rivals(topic, Story::AgainstARival, who, *rival, 0);
  return topic;
}

Topic topic_of_the_result(const Background& background, const Snapshot& now) {
  const MatchSetup& setup = background.setup;
  const std::optional<Side> winner = now.winner();
  if (!winner) return about(Side::Home, setup, now, {{now.score.home == 0 ? Story::Goalless : Story::Draw}});
  if (now.abandoned_by) return about(*winner, setup, now, {{Story::Abandoned}});
  const int margin = lead_of(*winner, now);
  using enum Story;
  return about(*winner, setup, now,
               {{CupWon, setup.is_final},
                {WonOnPenalties, margin == 0},
                {Comeback, margin > 0 && background.chronicle.has_been_behind(*winner)},
                {Thrashing, margin >= thrashing_margin},
                {NarrowWin, margin == 1},
                {Win, margin > 0}});
}

Topic topic_of_half_time(const MatchSetup& setup, const Snapshot& now) {
  const std::optional<Side> ahead = now.winner();
  return about(ahead.value_or(Side::Home), setup, now, {{ahead ? Story::AheadAtTheBreak : Story::LevelAtTheBreak}});
}

}  // namespace

Topic topic_of_the_opening(const Background& background, const Snapshot& now) {
  const MatchSetup& setup = background.setup;
  Topic topic = about(Side::Home, setup, now, {{setup.is_final ? Story::Final : Story::Opening}});
  for (const SeenPlayer& player : now.players) {
    if (!player.seat) continue;
    const Identity who = now.person_in(*player.seat);
    if (const auto rival = rival_facing(who, player.side, background.rival_of, now)) {
      name_the_rivals(topic, Story::Grudge, who, *rival, setup.is_final ? 1 : 0);
      break;
    }
  }
  return topic;
}

std::optional<Topic> topic_of(const Background& background, const Snapshot& now) {
  const std::vector<GoalStory>& goals = background.chronicle.goals();
  if (!goals.empty() && goals.back().tick == now.tick) return topic_of_a_goal(background, now);
  if (now.phase_age == 0 && now.phase == Phase::FullTime) return topic_of_the_result(background, now);
  if (now.phase_age == 0 && now.phase == Phase::Break && now.half == 1)
    return topic_of_half_time(background.setup, now);
  for (const Event& event : now.events) {
    const auto* const card = std::get_if<Booking>(&event);
    if (!card || card->colour != CardColour::Red) continue;
    Topic topic = about(card->of.side, background.setup, now, {{Story::SentOff}});
    topic.blanks["player"] = background.setup.footballer(card->of).name;
    return topic;
  }
  return std::nullopt;
}

}  // namespace toepoke::story
