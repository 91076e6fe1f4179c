#include "screens/match/leaving.hpp"

#include "screens/match/match_screen.hpp"
#include "screens/question_screen.hpp"

namespace toepoke::screens {
namespace {

constexpr std::string_view unsaved_edits = "unsaved_edits";

void once_edits_are_safe(Console& console, PlayScreen& match, const std::function<void()>& leave) {
  if (!match.bench().has_unsaved_edits()) {
    leave();
    return;
  }
  match.bench().close();
  console.screens.open(question_screen(
      console, {unsaved_edits, "Lose your edits?",
                button("Open the overlay", "Save them from its Weights tab.", [&match] { match.toggle_overlay(); }),
                button("Lose them", "The weights that you changed in the overlay are not saved.", leave)}));
}

}  // namespace

void leave_play(Console& console, PlayScreen& play, std::function<void()> then) {
  once_edits_are_safe(console, play, [&, then = std::move(then)] {
    console.screens.close(play);
    if (then) then();
  });
}

void quit_match(Console& console, MatchScreen& match) {
  const auto quit = [&] { leave_play(console, match); };
  if (match.is_decided()) {
    quit();
    return;
  }
  const char* const loss = match.counts() ? "It will have to be played again." : "The score will be lost.";
  console.screens.open(
      question_screen(console, {"quit", "Quit this match?", button("Stay", "", {}), button("Quit", loss, quit)}));
}

void start_match_again(Console& console, MatchScreen& match) {
  const auto start = [&] {
    console.screens.close_above(match);
    match.start_again();
  };
  if (match.is_decided()) {
    start();
    return;
  }
  console.screens.open(question_screen(console, {"start_again", "Start again?", button("Stay", "", {}),
                                                 button("Start again", "The score will be lost.", start)}));
}

void quit_game(Console& console) {
  const auto quit = [&] { console.screens.close_all(); };
  auto* const match = console.screens.find<PlayScreen>();
  if (match && console.screens.top().name() != unsaved_edits) {
    once_edits_are_safe(console, *match, quit);
  } else {
    quit();
  }
}

}  // namespace toepoke::screens
