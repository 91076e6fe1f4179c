// What each fuzzer gives to libFuzzer, and what they share. scripts/fuzz runs them.
//
// A reader may refuse a file. But what it accepts must be safe to use as the game uses it, and must open again once the
// game has written it back.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/file_error.hpp"
#include "core/random.hpp"
#include "game/setup.hpp"

namespace toepoke::fuzz {

struct Seed {
  std::string corpus;  // each has a folder and a share of the time, so that slow inputs do not starve quick ones
  std::string bytes;
};

// Each fuzzer defines these three. `try_input` is false for one that is refused, and any exception is a finding.
std::vector<Seed> seeds();
bool try_input(const std::string& bytes);
std::string mutated(const std::string& bytes, Random& random);

// By libFuzzer's own mutations, which know what the code has compared the bytes with.
std::string with_bytes_changed(std::string bytes);

// Of a file under the game's root.
std::string sample(const std::string& path);

void require(bool holds, std::string_view rule);

// Nothing if it is cleanly refused.
template <class Make>
std::optional<std::invoke_result_t<Make>> unless_refused(const Make& make) {
  try {
    return make();
  } catch (const FileError&) {
    return std::nullopt;
  } catch (const UsageError&) {
    return std::nullopt;
  }
}

// Plays the first moments of a match, unless its set-up is refused.
void kick_off(const std::function<GameSetup()>& set_up);

}  // namespace toepoke::fuzz
