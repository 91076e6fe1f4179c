// Something to talk about: the stories that are true of it, and the names that fill the blanks in a line.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/names.hpp"

namespace toepoke::story {

// data/commentary.yaml says what each means. Those from Goal to OwnGoal all have a scorer to name.
enum class Story : std::uint8_t {
  Opening,
  Final,
  Grudge,
  Goal,
  Decider,
  Opener,
  Equaliser,
  LateEqualiser,
  Lead,
  LateLead,
  Turnaround,
  OneBack,
  Rout,
  Brace,
  HatTrick,
  Haul,
  LongRange,
  Header,
  Penalty,
  Assisted,
  AgainstARival,
  OwnGoal,
  Unclaimed,
  SentOff,
  LevelAtTheBreak,
  AheadAtTheBreak,
  Win,
  NarrowWin,
  Thrashing,
  Comeback,
  WonOnPenalties,
  CupWon,
  Draw,
  Goalless,
  Abandoned
};
inline constexpr auto story_names = names_of<Story>({{Story::Opening, "opening"},
                                                     {Story::Final, "final"},
                                                     {Story::Grudge, "grudge"},
                                                     {Story::Goal, "goal"},
                                                     {Story::Decider, "decider"},
                                                     {Story::Opener, "opener"},
                                                     {Story::Equaliser, "equaliser"},
                                                     {Story::LateEqualiser, "late_equaliser"},
                                                     {Story::Lead, "lead"},
                                                     {Story::LateLead, "late_lead"},
                                                     {Story::Turnaround, "turnaround"},
                                                     {Story::OneBack, "one_back"},
                                                     {Story::Rout, "rout"},
                                                     {Story::Brace, "brace"},
                                                     {Story::HatTrick, "hat_trick"},
                                                     {Story::Haul, "haul"},
                                                     {Story::LongRange, "long_range"},
                                                     {Story::Header, "header"},
                                                     {Story::Penalty, "penalty"},
                                                     {Story::Assisted, "assisted"},
                                                     {Story::AgainstARival, "against_a_rival"},
                                                     {Story::OwnGoal, "own_goal"},
                                                     {Story::Unclaimed, "unclaimed"},
                                                     {Story::SentOff, "sent_off"},
                                                     {Story::LevelAtTheBreak, "level_at_the_break"},
                                                     {Story::AheadAtTheBreak, "ahead_at_the_break"},
                                                     {Story::Win, "win"},
                                                     {Story::NarrowWin, "narrow_win"},
                                                     {Story::Thrashing, "thrashing"},
                                                     {Story::Comeback, "comeback"},
                                                     {Story::WonOnPenalties, "won_on_penalties"},
                                                     {Story::CupWon, "cup_won"},
                                                     {Story::Draw, "draw"},
                                                     {Story::Goalless, "goalless"},
                                                     {Story::Abandoned, "abandoned"}});

struct Topic {
  std::vector<Story> stories;  // the best first
  std::map<std::string, std::string> blanks;
};

}  // namespace toepoke::story
