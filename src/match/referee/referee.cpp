#include "match/referee/referee.hpp"

#include "match/match.hpp"
#include "match/referee/official.hpp"

namespace toepoke {
namespace {

void announce_phase(Match& match) {
  match.referee.phase_began = match.tick;
  match.events.push_back(PhaseBegan{match.referee.phase()});
}

}  // namespace

void begin_with(Match& match, const phases::State& phase) {
  match.referee.state.change_to(phase, match);
  announce_phase(match);
  if (match.setup->mode.has_whistle()) place_official(match);
}

void run_referee(Match& match) {
  Referee& referee = match.referee;
  if (referee.state.execute(match)) {
    if (referee.abandoned_by) referee.state.change_to(phases::FullTime{}, match);
    announce_phase(match);
  }
  if (match.setup->mode.has_whistle()) move_official(match);
}

}  // namespace toepoke
