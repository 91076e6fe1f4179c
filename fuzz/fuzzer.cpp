#include "fuzzer.hpp"

#include <cstdlib>
#include <fstream>

#include <fmt/format.h>

#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "game/game.hpp"
#include "support/process.hpp"

namespace {

// Most of a corpus is soon files that are refused, and few changes to those get any further.
std::string last_accepted;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): these are libFuzzer's
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

// With TOEPOKE_SEEDS, it only writes its seeds into that folder.
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  static const toepoke::testing::ScratchHome home;  // or the teams of whoever runs it would join in
  const char* const folder = std::getenv("TOEPOKE_SEEDS");
  if (!folder) return 0;
  for (int number = 0; const auto& [corpus, bytes] : toepoke::fuzz::seeds()) {
    const std::filesystem::path path = std::filesystem::path{folder} / corpus / fmt::format("seed-{}", ++number);
    std::filesystem::create_directories(path.parent_path());
    std::ofstream{path, std::ios::binary} << bytes;
  }
  std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  if (std::string bytes{data, size}; toepoke::fuzz::try_input(bytes)) last_accepted = std::move(bytes);
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room, unsigned seed) {
  toepoke::Random random{seed};
  return toepoke::fuzz::mutated(random.chance(0.6) ? last_accepted : std::string{data, size}, random).copy(data, room);
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)

namespace toepoke::fuzz {

std::string with_bytes_changed(std::string bytes) {
  constexpr std::size_t room_to_grow = 64;
  const std::size_t size = bytes.size();
  bytes.resize(size + room_to_grow);
  bytes.resize(LLVMFuzzerMutate(bytes.data(), size, bytes.size()));
  return bytes;
}

std::string sample(const std::string& path) { return files::read_bytes(files::game_root() / path); }

void require(bool holds, std::string_view rule) {
  if (!holds) throw std::logic_error{fmt::format("it should hold that {}", rule)};
}

void kick_off(const std::function<GameSetup()>& set_up) {
  constexpr Tick ticks = 5;
  std::optional<GameSetup> setup = unless_refused(set_up);
  if (!setup) return;
  Game game{std::make_shared<const GameSetup>(std::move(*setup)), 1};
  while (game.match().tick < ticks) game.tick();
}

}  // namespace toepoke::fuzz
