#include "story/commentator.hpp"

#include <ranges>

#include <fmt/args.h>
#include <fmt/ranges.h>

#include "files/locations.hpp"
#include "files/yaml.hpp"
#include "story/topic.hpp"

namespace toepoke::story {
namespace {

using Blanks = std::map<std::string, std::string>;

// Those that are sure to be known whenever that story is true.
Blanks blanks_of(Story story) {
  Blanks blanks{{"team", ""}, {"opponents", ""}, {"score", ""}};
  if ((story >= Story::Goal && story <= Story::OwnGoal) || story == Story::SentOff) blanks["player"] = "";
  if (story == Story::LongRange) blanks["distance"] = "";
  if (story == Story::Assisted) blanks["assist"] = "";
  if (story == Story::Grudge || story == Story::AgainstARival) blanks["person"] = blanks["rival"] = "";
  return blanks;
}

std::string filled_in(const std::string& line, const Blanks& blanks) {
  fmt::dynamic_format_arg_store<fmt::format_context> named;
  for (const auto& [blank, words] : blanks) named.push_back(fmt::arg(blank.c_str(), words));
  return fmt::vformat(line, named);
}

std::vector<std::string> read_lines(const files::Yaml& list, const Blanks& blanks) {
  std::vector<std::string> lines;
  for (const files::Yaml& line : list.items()) {
    try {
      filled_in(lines.emplace_back(line.prose()), blanks);
    } catch (const fmt::format_error&) {
      line.fail(fmt::format("this line has a blank that cannot be filled; '{}' can use {{{}}}", list.key(),
                            fmt::join(blanks | std::views::keys, "}, {")));
    }
  }
  if (lines.empty()) list.fail(fmt::format("there are no lines for '{}'; give at least one", list.key()));
  return lines;
}

}  // namespace

PhraseBook read_phrase_book(const files::Yaml& file) {
  file.allow_only(story_names);
  PhraseBook book;
  for (int story = 0; const std::string_view name : story_names)
    book.emplace(name, read_lines(file[name], blanks_of(static_cast<Story>(story++))));
  return book;
}

PhraseBook load_phrase_book() {
  return read_phrase_book(files::Yaml::load(files::game_root() / "data" / "commentary.yaml"));
}

std::string Commentator::line_on(const Topic& topic, Random& random) {
  std::vector<std::string> fitting;
  for (const Story story : topic.stories) {
    std::vector<std::string> lines = book_.find(name_of(story, story_names))->second;
    random.shuffle(std::span{lines});
    fitting.insert(fitting.end(), lines.begin(), lines.end());
  }
  // One that has not been said counts as turn 0, and the first of those wins.
  const std::string line = std::ranges::min(fitting, {}, [this](const std::string& it) { return said_on_turn_[it]; });
  said_on_turn_[line] = ++turns_;
  return filled_in(line, topic.blanks);
}

}  // namespace toepoke::story
