#include "assets/flag.hpp"

#include <fmt/format.h>

#include "files/letters.hpp"

namespace toepoke::assets {

Flag read_flag(const files::Yaml& flag, const RampSet& cloth) {
  flag.allow_only({"colours", "rows"});
  const files::Yaml colours = flag["colours"];
  for (const files::Yaml& colour : colours.entries()) {
    if (files::letters_of(colour.key()).size() != 1)
      colour.fail("each of a flag's colours goes by one letter, as in 'r: red'");
    std::ignore = cloth.named_by(colour);
  }
  const std::vector<files::Yaml> rows = flag["rows"].items();
  if (rows.empty() || rows.size() > Flag::most_rows) {
    flag["rows"].fail(fmt::format("there are {} rows; there should be from 1 to {}", rows.size(), Flag::most_rows));
  }
  const std::size_t width = files::letters_of(rows.front().text()).size();
  Flag result;
  for (const files::Yaml& row : rows) {
    const std::vector<std::string_view> letters = files::letters_of(row.text());
    if (letters.empty() || letters.size() != width || width > Flag::most_columns) {
      row.fail(fmt::format("this row has {} letters; every row should have the same number, from 1 to {}",
                           letters.size(), Flag::most_columns));
    }
    result.rows.emplace_back();
    for (const std::string_view letter : letters) {
      const auto colour = colours.find(letter);
      if (!colour) row.fail(fmt::format("'{}' has no colour; add it to 'colours'", letter));
      result.rows.back().push_back(cloth.named_by(*colour).mid);
    }
  }
  return result;
}

Flag flag_from(const Kit& kit) {
  const Colour band = kit.pattern == Pattern::Plain ? kit.trim.mid : kit.second.mid;
  return {{{kit.shirt.mid}, {band}, {kit.shirt.mid}}};
}

}  // namespace toepoke::assets
