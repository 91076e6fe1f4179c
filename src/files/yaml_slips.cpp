#include "files/yaml_slips.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "core/names.hpp"
#include "files/words.hpp"
#include "files/yaml_tree.hpp"

namespace toepoke::files {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

std::string_view without_indent(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()));
}

// Where the quote that opens `source` is closed, if that is on the same line.
std::size_t closing_quote(std::string_view source) {
  const char quote = source.front();
  for (std::size_t at = 1; at < source.size() && source[at] != '\n'; ++at) {
    const bool escape = quote == '"' ? source[at] == '\\' : source.substr(at, 2) == "''";
    if (escape) {
      ++at;
    } else if (source[at] == quote) {
      return at;
    }
  }
  return nowhere;
}

// The six digits of a colour that stands where a value should, and that YAML would take for a comment.
std::string_view bare_colour_in(std::string_view line) {
  constexpr std::size_t digits = 6;
  bool value_is_due = true;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    if (rest.starts_with(" #")) {
      const std::string_view word = rest.substr(2, rest.find_first_of(" ,]}", 2) - 2);
      const bool colour = word.size() == digits && word.find_first_not_of("0123456789abcdefABCDEF") == nowhere;
      return colour && value_is_due ? word : "";
    }
    if (value_is_due && (rest.starts_with('"') || rest.starts_with('\'')))
      at += std::min(closing_quote(rest), rest.size() - 1);
    if (line[at] != ' ') value_is_due = std::string_view{":,[{-"}.find(line[at]) != nowhere;
  }
  return {};
}

constexpr auto double_quotes = words("“", "”", "„", "«", "»");
constexpr auto single_quotes = words("‘", "’", "‚");

// How many bytes the quote at the start has, or 0.
std::size_t opening(std::string_view text, std::span<const std::string_view> quotes) {
  const auto found = std::ranges::find_if(quotes, [&](std::string_view quote) { return text.starts_with(quote); });
  return found == quotes.end() ? 0 : found->size();
}

bool holds_double_quote(std::string_view text) {
  return std::ranges::any_of(double_quotes, [&](std::string_view quote) { return text.find(quote) != nowhere; });
}

// The parser reads a whole line of brackets before it gives the first.
constexpr int most_open_brackets = 8 * max_nesting;

// How many are open after these words. It stops counting once there are too many.
int brackets_open_after(std::string_view words, int open) {
  for (std::size_t at = 0; at < words.size() && open <= most_open_brackets; ++at) {
    const char letter = words[at];
    if (const std::size_t quoted = letter == '"' ? closing_quote(words.substr(at)) : nowhere; quoted != nowhere)
      at += quoted;
    if (letter == '[' || letter == '{') ++open;
    if (letter == ']' || letter == '}') open = std::max(open - 1, 0);
  }
  return open;
}

}  // namespace

void refuse_slips(std::string_view text, const std::string& file) {
  int open_brackets = 0;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = first_line(text);
    const std::string_view words = without_indent(line);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (words.empty() || words.starts_with('#')) continue;

    const auto fail = [&](const std::string& problem) { throw FileError{file, number, problem}; };
    if (line.find('\t') < line.size() - words.size()) fail("this line is indented with a tab; use spaces");
    if (line.starts_with("```")) fail("this is a Markdown code fence; remove the ``` lines");
    if (const std::string_view colour = bare_colour_in(words); !colour.empty()) {
      fail(fmt::format("#{0} is read as a comment; put it in quotes, as in \"#{0}\"", colour));
    }
    open_brackets = brackets_open_after(words, open_brackets);
    if (open_brackets > most_open_brackets) fail(fmt::format("nested more than {} deep", max_nesting));
  }
}

std::string slip_in_value(std::string_view source, std::string_view value) {
  if (source.starts_with('"') || source.starts_with('\'')) {
    if (closing_quote(source) != nowhere) return "";
    return fmt::format("a quote is opened and not closed; end the text with {} on the same line", source.front());
  }
  if (source.starts_with('|') || source.starts_with('>')) return "";
  if (!source.starts_with(value)) {
    const bool swallows_an_item = value.find(" - ", first_line(source).size() - 1) != nowhere;
    return swallows_an_item ? "the next line would be read as part of this value; line up the dashes of a list" : "";
  }
  const std::string_view after = source.substr(value.size(), 3);
  const bool numbered = after.size() == 3 && after.starts_with(" #") && after[2] >= '0' && after[2] <= '9';
  if (!numbered || parse_number(value)) return "";
  return "the # starts a comment; put the text in quotes, or a space after the #";
}

std::string_view without_curly_quotes(std::string_view text) {
  for (const auto quotes : {std::span<const std::string_view>{double_quotes}, {single_quotes}}) {
    const std::size_t size = opening(text, quotes);
    if (size == 0 || text.size() < 2 * size || opening(text.substr(text.size() - size), quotes) != size) continue;
    const std::string_view inside = text.substr(size, text.size() - 2 * size);
    if (!holds_double_quote(inside)) return inside;
  }
  return text;
}

// A single one is an apostrophe, as in ’t Hart.
bool leaves_curly_quote_open(std::string_view text) {
  const std::size_t size = opening(text, double_quotes);
  return size > 0 && !holds_double_quote(text.substr(size));
}

bool holds_key_without_space(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == nowhere || text.substr(colon).starts_with("://")) return false;
  const std::string_view before = text.substr(0, colon);
  const std::string_view word = before.substr(before.rfind(' ') + 1);
  return !word.empty() && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == nowhere;
}

bool lacks_space_after_colon(std::string_view line) {
  const std::string_view words = without_indent(line);
  const std::size_t colon = words.find_first_of(" :#");
  return colon != nowhere && words[colon] == ':' && colon + 1 < words.size() && words[colon + 1] != ' ';
}

}  // namespace toepoke::files
