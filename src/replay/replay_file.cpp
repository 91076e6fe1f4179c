#include "replay/replay_file.hpp"

#include <cerrno>
#include <fstream>
#include <limits>
#include <sstream>

#include <fmt/format.h>

#include "assets/sheet_file.hpp"
#include "core/file_error.hpp"
#include "platform/user_files.hpp"
#include "replay/fields.hpp"
#include "replay/moments.hpp"

namespace toepoke::replay {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view signature = "toepoke replay\n";
constexpr int bytes_in_a_number = 4;
constexpr Tick ticks_per_hour = 60 * 60 * ticks_per_second;

// Beyond the longest match that can be played, so that no file can take all of the memory or the evening.
constexpr int most_hours = 6;
constexpr std::size_t most_events = 400'000;
constexpr int most_reels = most_hours * ticks_per_hour / ticks_per_second;
constexpr std::size_t most_megabytes = 200;
constexpr std::uint32_t largest_block = 2 << 20;

void put_number(std::string& bytes, std::size_t number) {
  for (int byte = 0; byte < bytes_in_a_number; ++byte) bytes.push_back(static_cast<char>(number >> (8 * byte)));
}

void put_block(std::string& bytes, const std::string& block) {
  put_number(bytes, block.size());
  bytes += block;
}

void transfer(Track& track, ReplayLabel& label) {
  track["title"].text(label.title);
  track["length"].whole(label.length, 0, std::numeric_limits<Tick>::max());
}

// Takes a file apart from the front, reading no more of it than it is asked for.
class Reader {
 public:
  Reader(std::istream& stream, std::string file) : stream_{stream}, file_{std::move(file)} {}

  ReplayLabel label() {
    return explaining_damage([&] { return label_in(heading()); });
  }

  Replay replay(Sheet sheet) {
    return explaining_damage([&] {
      Track top = heading();
      MatchSetup setup{.sheet = std::move(sheet)};
      transfer(top["match"], setup);
      const Tick length = label_in(std::move(top)).length;
      if (length > most_hours * ticks_per_hour) refuse(fmt::format("{} hours", most_hours));

      Replay replay{std::move(setup)};
      for (int reels = 1; replay.empty() || replay.last_tick() - replay.first_tick() + 1 < length; ++reels) {
        replay.splice(block());
        if (replay.events().size() > most_events) refuse(fmt::format("{} events", most_events));
        if (reels > most_reels) refuse(fmt::format("{} reels", most_reels));
        if (bytes_read_ > most_megabytes << 20U) refuse(fmt::format("{} MB", most_megabytes));
      }
      if (stream_.peek() != std::istream::traits_type::eof()) throw DamagedReplay{"there is more after its end"};
      return replay;
    });
  }

 private:
  template <class Read>
  std::invoke_result_t<Read> explaining_damage(Read read) {
    try {
      return read();
    } catch (const DamagedReplay& damage) {
      fail(fmt::format("this replay is damaged ({}); get another copy of it", damage.what()));
    }
  }

  static ReplayLabel label_in(Track top) {
    ReplayLabel label;
    transfer(top["label"], label);
    return label;
  }

  Track heading() {
    const std::string start = up_to(signature.size());
    if (start.empty() || !signature.starts_with(start)) {
      fail("this is not a Toepoke replay; one is saved from the game, or by --record FILE");
    }
    const std::uint32_t version = number();
    if (version == 0) throw DamagedReplay{"it has no version"};
    if (version > replay_version) {
      fail(fmt::format("this replay is in format {}, and this release knows only up to {}; update Toepoke to watch it",
                       version, replay_version));
    }
    return Track::unpack(block());
  }

  std::string block() {
    const std::uint32_t size = number();
    if (size > largest_block) throw DamagedReplay{"a part of it is far too large"};
    return exactly(size);
  }

  std::uint32_t number() {
    const std::string bytes = exactly(bytes_in_a_number);
    std::uint32_t number = 0;
    for (int byte = 0; byte < bytes_in_a_number; ++byte) {
      number |= std::uint32_t{static_cast<std::uint8_t>(bytes[byte])} << (8 * byte);
    }
    return number;
  }

  std::string exactly(std::size_t size) {
    std::string bytes = up_to(size);
    if (bytes.size() < size) fail("this replay is cut off before its end; get a whole copy of it");
    return bytes;
  }

  std::string up_to(std::size_t size) {
    std::string bytes(size, '\0');
    bytes.resize(stream_.read(bytes.data(), static_cast<std::streamsize>(size)).gcount());
    bytes_read_ += bytes.size();
    return bytes;
  }

  [[noreturn]] void refuse(const std::string& limit) const {
    fail(fmt::format("this replay is over the limit of {}, which no match reaches; get another copy of it", limit));
  }

  [[noreturn]] void fail(const std::string& problem) const { throw FileError{file_, 1, problem}; }

  std::istream& stream_;
  std::string file_;
  std::size_t bytes_read_ = 0;
};

std::ifstream opened(const fs::path& path) {
  std::error_code unknown;
  if (fs::is_directory(path, unknown)) throw FileError{path.string(), 1, "this is a folder; name a replay in it"};
  std::ifstream file{path, std::ios::binary};
  if (!file) throw FileError{path.string(), 1, "cannot open this replay: " + std::generic_category().message(errno)};
  return file;
}

}  // namespace

std::string replay_bytes(const Replay& replay) {
  Track top;
  ReplayLabel label{title_of(replay), replay.last_tick() - replay.first_tick() + 1};
  MatchSetup setup = replay.setup();
  transfer(top["label"], label);
  transfer(top["match"], setup);

  std::string bytes{signature};
  put_number(bytes, replay_version);
  put_block(bytes, top.pack());
  for (const Reel& reel : replay.reels()) put_block(bytes, reel.packed);
  return bytes;
}

Replay read_replay(std::string_view bytes, const std::string& file, Sheet sheet) {
  std::istringstream stream{std::string{bytes}};
  return Reader{stream, file}.replay(std::move(sheet));
}

void save_replay(const Replay& replay, const fs::path& path) { platform::save_file(path, replay_bytes(replay)); }

Replay load_replay(const fs::path& path) {
  std::ifstream file = opened(path);
  return Reader{file, path.string()}.replay(assets::load_sheet());
}

ReplayLabel load_replay_label(const fs::path& path) {
  std::ifstream file = opened(path);
  return Reader{file, path.string()}.label();
}

}  // namespace toepoke::replay
