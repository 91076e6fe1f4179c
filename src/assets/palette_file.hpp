// Reads sprites/palette.yaml: the named colours that teams and scenery are drawn in.
#pragma once

#include <string_view>
#include <vector>

#include "files/yaml.hpp"
#include "match/strip.hpp"

namespace toepoke::assets {

class RampSet {
 public:
  explicit RampSet(const files::Yaml& section);

  // The ramp that a value in some file names, or one made from the colour that it gives in hexadecimal.
  [[nodiscard]] Ramp named_by(const files::Yaml& value) const;

  // The same for text that has been read already. Throws FileError.
  [[nodiscard]] Ramp named(std::string_view colour) const;

  // A ramp that the game's own drawing needs. Throws FileError if the palette lacks it.
  [[nodiscard]] const Ramp& operator[](std::string_view name) const;

  [[nodiscard]] const std::vector<Ramp>& all() const { return ramps_; }
  [[nodiscard]] const std::vector<std::string_view>& names() const { return names_; }  // in the same order

 private:
  files::Yaml section_;
  std::vector<std::string_view> names_;  // into the file that section_ keeps alive
  std::vector<Ramp> ramps_;
};

struct Palette {
  RampSet cloth;
  RampSet skin;
  RampSet hair;
};

// Six hexadecimal digits, with or without a # before them.
Colour read_colour(const files::Yaml& value);

Palette load_palette();

}  // namespace toepoke::assets
