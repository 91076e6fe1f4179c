#include "workshop/names.hpp"

#include <span>

#include "core/names.hpp"

namespace toepoke::workshop {
namespace {

// A name is a start and an end that sound as if they came from the same part of the world.
struct Parts {
  std::span<const std::string_view> starts;
  std::span<const std::string_view> ends;
};

constexpr auto english_starts = words("Ash", "Bram", "Cob", "Dun", "Fern", "Gos", "Hob", "Kip", "Lark", "Mud", "Nut",
                                      "Oat", "Pud", "Quil", "Rook", "Sedge", "Tad", "Wick", "Pen", "Thorn");
constexpr auto english_ends = words("ley", "bury", "ford", "well", "wick", "dale", "shaw", "by", "ton", "croft");
constexpr auto latin_starts = words("Bel", "Cas", "Dor", "Fal", "Gal", "Lun", "Mor", "Pim", "Ros", "Tav", "Val", "Zor");
constexpr auto latin_ends = words("etti", "ares", "ino", "eira", "ucci", "ando", "illo", "ejo", "oni");
constexpr auto northern_starts = words("Berg", "Eik", "Fjel", "Gran", "Holm", "Kvist", "Lind", "Nor", "Sol", "Ulv");
constexpr auto northern_ends = words("sen", "by", "dal", "gard", "lund", "vik", "mark");
constexpr auto slavic_starts = words("Bor", "Drag", "Jel", "Kol", "Lub", "Mil", "Rad", "Sok", "Vran", "Zel");
constexpr auto slavic_ends = words("enko", "ak", "ić", "uk", "ar", "ec");
constexpr auto african_starts = words("Aba", "Ade", "Dia", "Kofa", "Mba", "Ndo", "Oko", "Olu", "Sanu", "Tem");
constexpr auto african_ends = words("yemi", "re", "wale", "du", "si", "nga", "bo");
constexpr auto eastern_starts = words("Aki", "Haya", "Kuro", "Mina", "Nishi", "Sato", "Taka", "Yuki");
constexpr auto eastern_ends = words("no", "mori", "kawa", "da", "saki", "hara");

constexpr auto regions = std::to_array<Parts>({{english_starts, english_ends},
                                               {latin_starts, latin_ends},
                                               {northern_starts, northern_ends},
                                               {slavic_starts, slavic_ends},
                                               {african_starts, african_ends},
                                               {eastern_starts, eastern_ends}});

std::string name_from(const Parts& parts, Random& random) {
  std::string name{random.one_of(parts.starts)};
  return name += random.one_of(parts.ends);
}

}  // namespace

std::string any_surname(Random& random) { return name_from(random.one_of(regions), random); }

std::string any_club_name(Random& random) {
  constexpr auto kinds = words(" Rovers", " Town", " United", " City", " Albion", " Rangers", " Vale", " Owls",
                               " Ferry", " Otters", " Colts", " Mill", " Comets", " Bees");
  std::string name = name_from(regions.front(), random);
  return name += random.one_of(kinds);
}

std::string any_motto(Random& random) {
  constexpr auto mottos = words(
      "Unbeaten at home, so far.", "Never knowingly offside.", "Oranges at half time.", "If in doubt, boot it out.",
      "We bring our own ball.", "Slow to start, and slower to stop.", "The wind was against us.",
      "Eleven hearts and nine good knees.", "Pass, move, and mind the flower beds.", "Next goal wins.");
  return std::string{random.one_of(mottos)};
}

}  // namespace toepoke::workshop
