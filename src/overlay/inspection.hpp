// What the person has picked out, and the frame that is drawn from it.
#pragma once

#include <map>
#include <set>

#include "overlay/workbench/workbench.hpp"

namespace toepoke::overlay {

enum class Tab : std::uint8_t { Why, Ahead, Tree, Senses, Marker, Team, Weights, Lab };

// The name of a file that is about to be saved, and how that went.
struct Saving {
  std::array<char, 64> name{};
  std::string outcome;
  bool failed = false;
  std::uint64_t of = 0;  // a digest of what the outcome is about
};

// These last from one match to the next.
struct Picks {
  std::optional<PlayerIndex> player;      // with none, whoever is on the ball
  std::optional<Decision::Key> decision;  // with none, his most telling
  int option = 0;                         // by rank
  std::string_view dial;                  // the path of the one that stands first under a decision
  bool best_of_each_kind = false;
  bool as_played = false;  // and not as it would be with the dials as they are
  bool whole_tree = false;

  Tab tab = Tab::Why;
  bool board = false;
  std::set<std::string_view> layers;
  std::string_view heat_term;  // with none, the total

  Sides sides;
  Sides side_at_hand;  // to save, or to try in the Lab; with none, the one with more edits
  std::array<char, 64> search{};
  bool only_edited = false;
  int contest_matches = 200;
  bool against_as_loaded = true;           // and not against the game's own weights
  std::vector<std::string> weights_files;  // as last listed
  std::string loading_problem;
  bool timeline_shows_balance = false;
  Saving weights{{"mine"}};
  Saving situation{{"moment"}};
  Saving challenge{{"my moment"}};

  std::map<std::string_view, std::vector<std::string_view>> terms_seen;  // by question; a term's place is its colour
};

// A panel may wind the game on while others are still to be drawn, so a frame is drawn from copies.
struct Inspection {
  Workbench& bench;
  Picks& picks;
  Game game;  // with the dials as they are, and whatever is being dragged where it would land
  BySide<unsigned> team_inks;
  PlayerIndex subject = nobody;
  std::optional<Decision> played;
  std::optional<Decision> rethought;
  std::vector<Tryout::Result> tried;  // for each of its options, if the decision is being tried
  const Option* hovered = nullptr;

  [[nodiscard]] const Match& match() const { return game.match(); }
  [[nodiscard]] Situation now() const { return game.situation_of(subject); }
  [[nodiscard]] Side side() const { return subject == nobody ? Side::Home : match().players[subject].side; }
  [[nodiscard]] const std::string& short_name(Side of) const { return match().setup->teams[of].short_name; }
  // Null if he has made none lately.
  [[nodiscard]] const Decision* decision() const;
};

Inspection inspect(Workbench& bench, Picks& picks);
void pick_player(Picks& picks, std::optional<PlayerIndex> player);

void go_to_decision(Inspection& seen, const Decision::Key& key);

// Winds to there, and stays with the same player wherever the ball then is.
void go_to_tick(Inspection& seen, Tick tick);

// The rank of the option that did best, or 0 if that could well be luck.
int best_tried(const Inspection& seen);

// "-1.5 s" for a tick that is past.
std::string seconds_from_now(const Inspection& seen, Tick tick);
// "H7", or "nobody".
std::string id_of(const Match& match, PlayerIndex index);

// "H7 → H3".
std::string handover_of(const Match& match, PlayerIndex from, PlayerIndex to);
// The leaf of his tree, or else his state.
std::string doing(const Inspection& seen, PlayerIndex index);
std::string_view job_name(Job job);
// "in game" for "in_game".
std::string spaced(std::string_view name);

// What a team-mate has lately shouted to him.
struct Call {
  std::string words;
  PlayerIndex from = nobody;  // if he knows
  Tick age = 0;
};
std::vector<Call> calls_heard_by(const Game& game, PlayerIndex index);

}  // namespace toepoke::overlay
