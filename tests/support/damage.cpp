#include "support/damage.hpp"

#include <rapidcheck.h>

#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"

namespace toepoke::testing {
namespace {

using namespace files;

std::string damaged(std::string text) {
  const auto below = [](std::size_t count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
  };
  const std::string_view likely = "0123456789-.,:[]{}#'\" \n\t&*!|e";
  for (std::size_t slips = 1 + below(3); slips > 0; --slips) {
    const std::size_t at = below(text.size());
    const std::size_t slip = below(4);
    if (slip == 0) text[at] = likely[below(likely.size())];
    if (slip == 1) text.erase(at, 1);
    if (slip == 2) text.insert(at, 1, text[at]);
    if (slip == 3) text[at] = static_cast<char>(below(256));
  }
  return below(8) == 0 ? text.substr(0, below(text.size())) : text;
}

}  // namespace

bool text_survives_damage(const std::string& text, const std::function<void(const std::string&)>& use) {
  return rc::check([&] {
    try {
      use(damaged(text));
    } catch (const FileError& error) {
      const std::string_view message = error.what();
      RC_ASSERT(std::isdigit(message.at(message.find(':') + 1)) != 0);
    }
  });
}

bool survives_damage(const std::filesystem::path& file, const std::function<void(const std::string&)>& use) {
  return text_survives_damage(read_text_file(game_root() / file), use);
}

}  // namespace toepoke::testing
