#include "support/damage.hpp"

#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "support/property.hpp"

namespace toepoke::testing {
namespace {

using namespace files;

std::string damaged(std::string text, Random& dice) {
  const auto below = [&](std::size_t count) { return static_cast<std::size_t>(dice.next() % count); };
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
  bool every_error_has_its_line = true;
  for_any([&](Random& dice) {
    try {
      use(damaged(text, dice));
    } catch (const FileError& error) {
      const std::string_view message = error.what();
      const std::size_t colon = message.find(':', std::string_view{"C:"}.size());
      if (std::isdigit(message.at(colon + 1)) != 0) return;
      MESSAGE(std::string{message});
      every_error_has_its_line = false;
    }
  });
  return every_error_has_its_line;
}

bool survives_damage(const std::filesystem::path& file, const std::function<void(const std::string&)>& use) {
  return text_survives_damage(read_text_file(game_root() / file), use);
}

}  // namespace toepoke::testing
