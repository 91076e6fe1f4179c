// Replays. Their parts are zstd frames with checksums, which no mutation would get past. So an input is the parts
// unpacked, and is packed here; only one that begins as a file does is read as it is.
#include <set>

#include <zstd.h>

#include "catalogue/match_options.hpp"
#include "fuzzer.hpp"
#include "game/snapshot_of.hpp"
#include "replay/moments.hpp"
#include "replay/replay_file.hpp"
#include "support/trial.hpp"

namespace toepoke::fuzz {
namespace {

using replay::Replay;
using testing::game_files;
using namespace std::string_view_literals;

constexpr std::string_view signature = "toepoke replay\n";
constexpr std::string_view version = "\1\0\0\0"sv;
constexpr std::string_view between_parts = "\n-- part --\n";
constexpr std::size_t bytes_in_a_size = 4;

std::vector<std::string> parts_of(std::string_view input) {
  std::vector<std::string> parts;
  for (std::size_t end = 0; end != std::string_view::npos;) {
    end = input.find(between_parts);
    parts.emplace_back(input.substr(0, end));
    if (end != std::string_view::npos) input.remove_prefix(end + between_parts.size());
  }
  return parts;
}

std::string input_of(const std::vector<std::string>& parts) {
  std::string input;
  for (const std::string& part : parts) input.append(&part == parts.data() ? "" : between_parts).append(part);
  return input;
}

std::string packed(std::string_view input) {
  std::string file = std::string{signature}.append(version);
  for (const std::string& part : parts_of(input)) {
    std::string frame(ZSTD_compressBound(part.size()), '\0');
    frame.resize(ZSTD_compress(frame.data(), frame.size(), part.data(), part.size(), 1));
    for (std::size_t byte = 0; byte < bytes_in_a_size; ++byte) file += static_cast<char>(frame.size() >> (8 * byte));
    file += frame;
  }
  return file;
}

// Of a sound file.
std::string unpacked(std::string_view file) {
  std::vector<std::string> parts;
  for (file.remove_prefix(signature.size() + version.size()); !file.empty();) {
    file.remove_prefix(bytes_in_a_size);
    const std::size_t size = ZSTD_findFrameCompressedSize(file.data(), file.size());
    std::string& part = parts.emplace_back(ZSTD_getFrameContentSize(file.data(), size), '\0');
    ZSTD_decompress(part.data(), part.size(), file.data(), size);
    file.remove_prefix(size);
  }
  return input_of(parts);
}

// A part is a tree of tracks, each written as its name, its values and the number of its branches. This lists where
// the values are, as far as the part can be followed.
struct Values {
  std::string_view name;
  std::size_t begin = 0;  // of their count
  std::string_view bytes;
  std::size_t end = 0;
};

std::vector<Values> values_in(std::string_view part) {
  std::size_t at = 0;
  const auto count = [&] {
    std::size_t sum = 0;
    for (unsigned shift = 0; at < part.size() && shift < 28; shift += 7) {
      const auto byte = static_cast<unsigned char>(part[at++]);
      sum |= std::size_t{byte & 0x7fU} << shift;
      if (byte < 0x80) break;
    }
    return sum;
  };
  const auto text = [&] {
    const std::size_t size = count();
    const std::string_view found = part.substr(at, size);
    at += found.size();
    return found;
  };
  std::vector<Values> all;
  for (; at < part.size(); count()) all.push_back({text(), at, text(), at});
  return all;
}

// Names are drawn evenly, or nearly every change would be to a colour or to a player's place.
std::string with_a_track_changed(const std::string& part, Random& random) {
  std::vector<Values> all = values_in(part);
  if (all.empty()) return part;
  std::set<std::string_view> names;
  for (const Values& values : all) names.insert(values.name);
  const std::string_view name = *std::next(names.begin(), random.below(static_cast<int>(names.size())));
  std::erase_if(all, [&](const Values& values) { return values.name != name; });
  const Values chosen = random.one_of(all);

  // Each value is stored as a step from the last, so a small number is a small change.
  std::string bytes{chosen.bytes};
  if (random.chance(0.1)) {
    bytes.clear();
  } else if (!bytes.empty() && random.chance(0.5)) {
    const int at = random.chance(0.5) ? 0 : random.below(static_cast<int>(bytes.size()));
    bytes[at] = static_cast<char>(random.below(random.chance(0.5) ? 5 : 0x80));
  } else {
    bytes = with_bytes_changed(bytes);
  }
  std::string changed = part.substr(0, chosen.begin);
  std::size_t size = bytes.size();
  for (; size >= 0x80; size >>= 7U) changed += static_cast<char>(size | 0x80U);
  return changed + static_cast<char>(size) + bytes + part.substr(chosen.end);
}

// A few ticks round the first event of each kind, in two reels.
void add_moments_of(const catalogue::MatchOptions& options, std::vector<Seed>& all) {
  Game game{std::make_shared<const GameSetup>(catalogue::load_setup(options, game_files())), 1};
  std::set<std::size_t> kinds_seen;
  for (Snapshot before = snapshot_of(game); !game.finished(); before = snapshot_of(game)) {
    game.tick();
    const auto is_new = [&](const Event& event) { return kinds_seen.insert(event.index()).second; };
    if (std::ranges::count_if(game.match().events, is_new) == 0) continue;
    Replay moment{game.setup().match};
    moment.record(before);
    Snapshot now = snapshot_of(game);
    // So short a match may have none of these.
    if (now.last_goal) {
      now.strike = {.distance = 12, .speed = 20, .assist = 1};
      for (const Event& rare : {Event{Foul{.player = 1, .on = 0}}, Event{Booking{1, CardColour::Red}},
                                Event{Offside{.player = 1}}, Event{Substitution{}}})
        now.events.push_back(rare);
    }
    moment.record(now);
    Replay joined{moment.setup()};
    for (const Tick tick : {before.tick, now.tick}) joined.splice(moment.excerpt(tick, tick).reels().front().packed);
    all.push_back({"tracks", unpacked(replay::replay_bytes(kinds_seen.size() % 2 == 0 ? moment : joined))});
  }
}

// The view takes these on trust. It needs a window, so it is not run here.
void require_drawable(const MatchSetup& setup) {
  for (const Side side : both_sides) {
    const Team& team = setup.teams[side];
    require(!team.squad.empty(), "each team has somebody");
  }
}

void require_drawable(const Snapshot& now, const Snapshot& before, const MatchSetup& setup) {
  const auto is_a_player = [&](PlayerIndex index) { return index >= nobody && index < now.players.size(); };
  const auto is_a_member = [&](Side side, int slot) { return slot >= 0 && slot < std::ssize(setup.teams[side].squad); };
  const auto is_a_pose = [&](ClipId clip, int frame) {
    return frame >= 0 && frame < std::ssize(setup.sheet.clips.at(clip).frames);
  };
  require(now.players.size() == before.players.size(), "each player was there a tick before");
  require(is_a_player(now.held_by), "whoever holds the ball is on the pitch");
  for (const SeenPlayer& player : now.players) {
    require(is_a_member(player.side, player.slot), "each player is in a squad");
    require(is_a_pose(player.clip, player.frame), "each pose is in the sheet");
  }
  require(!now.official || is_a_pose(now.official->clip, now.official->frame), "the referee's pose is in the sheet");
  if (!now.last_goal) return;
  const Goal& goal = *now.last_goal;
  require(is_a_player(goal.scorer) && (!goal.by || is_a_member(goal.by->side, goal.by->slot)), "a scorer is known");
  require(!now.strike || !now.strike->assist || is_a_member(goal.side, *now.strike->assist), "an assist is known");
}

Replay read(std::string_view file) { return replay::read_replay(file, "fuzzed.replay", game_files().sheet()); }

}  // namespace

std::vector<Seed> seeds() {
  const std::string released = sample("tests/replay/samples/format_1.replay");
  std::vector<Seed> all{{"files", released},
                        {"tracks", unpacked(replay::replay_bytes(read(released).excerpt(215, 222)))}};
  catalogue::MatchOptions party{.mode = "cage", .minutes = 0.5, .modifiers = {"beach_ball", "super_shot"}};
  party.seats.push_back(Side::Away);
  add_moments_of(party, all);
  add_moments_of({.mode = "cage", .party = {.shootout_only = true}}, all);
  add_moments_of({.mode = "classic", .minutes = 2}, all);
  all.push_back({"files", packed(all[2].bytes)});
  return all;
}

bool try_input(const std::string& bytes) {
  const auto replay = unless_refused([&] { return read(bytes.starts_with(signature) ? bytes : packed(bytes)); });
  if (!replay) return false;
  require_drawable(replay->setup());
  for (Tick tick = replay->first_tick(); tick <= replay->last_tick(); ++tick)
    require_drawable(replay->at(tick), replay->at(tick - 1), replay->setup());
  for (const replay::Moment& moment : replay::highlights_of(*replay)) {
    const auto [from, to] = replay::stretch_to_save(moment, *replay);
    require(replay->first_tick() <= from && from <= to && to <= replay->last_tick(), "a highlight is in its replay");
    std::ignore = replay::caption_of(moment, *replay);
  }
  const Replay again = read(replay::replay_bytes(replay->excerpt(replay->first_tick(), replay->last_tick())));
  require(again.last_tick() == replay->last_tick(), "a replay that is saved again is as long");
  return true;
}

std::string mutated(const std::string& bytes, Random& random) {
  if (bytes.starts_with(signature) || random.chance(0.1)) return with_bytes_changed(bytes);
  std::vector<std::string> parts = parts_of(bytes);
  std::string& part = parts[random.below(static_cast<int>(parts.size()))];
  part = with_a_track_changed(part, random);
  return input_of(parts);
}

}  // namespace toepoke::fuzz
