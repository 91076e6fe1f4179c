// What the editors and the importer write, and how it gets into a person's folder.
#include "catalogue/team_document.hpp"

#include <doctest/doctest.h>

#include "catalogue/formation_file.hpp"
#include "catalogue/own_file.hpp"
#include "core/file_error.hpp"
#include "files/letters.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"
#include "platform/user_files.hpp"
#include "support/property.hpp"
#include "support/rovers.hpp"
#include "support/scratch.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;
using namespace files;

TeamFile team_of(const std::string& text) { return read_team_file(Yaml::parse(text, "t.yaml"), "t", game_files()); }

// Every value of the first is in the second, in the same place.
void check_holds_all_of(const YamlNode& typed, const YamlNode& written) {
  CAPTURE(typed.key);
  if (typed.kind == YamlNode::Kind::Scalar) {
    const std::string& text = written.kind == YamlNode::Kind::Map ? written.children.front().text : written.text;
    CHECK((parse_number(typed.text) ? parse_number(text) == parse_number(typed.text) : same_word(text, typed.text)));
  }
  for (std::size_t place = 0; place < typed.children.size(); ++place) {
    const YamlNode& child = typed.children[place];
    const auto same_key = [&](const YamlNode& node) { return same_word(node.key, child.key); };
    const auto twin = typed.kind == YamlNode::Kind::List ? written.children.begin() + static_cast<int>(place)
                                                         : std::ranges::find_if(written.children, same_key);
    REQUIRE_MESSAGE(twin < written.children.end(), child.key);
    check_holds_all_of(child, *twin);
  }
}

void check_same_squad(const Team& was, const Team& is) {
  const auto facts = [](const Footballer& it) {
    const Look& look = it.look;
    return std::tie(it.id, it.name, it.number, it.role, it.trait, it.ratings, it.invented, look.hairstyle,
                    look.hair.mid, look.skin.mid, look.boots.mid, look.face, look.features);
  };
  CHECK(std::ranges::equal(was.squad, is.squad, {}, facts, facts));
}

std::string awkward_words(Random& dice, std::size_t longest) {
  static constexpr auto pieces =
      words("a", "Z", "7", "#", ":", "'", "\"", "\\", "&", "*", "!", "[", "]", "{", "}", ",", "-", "~", "%", "@", "`",
            "|", ">", "?", "ë", "Ł", "Ж", "中", "“", "”", "⚽", "😀", "null", "Null", "true", "no", "1e3", "0x1F",
            "007", "---", ": ", " #", "a b", "- a", "<<", ".inf", "1,5");
  std::string text;
  for (int count = 1 + dice.below(6); count > 0; --count) {
    const std::string longer = text + std::string{dice.one_of(pieces)};
    if (letters_of(longer).size() <= longest) text = longer;
  }
  std::erase_if(text, [before = ' '](char byte) mutable { return std::exchange(before, byte) == ' ' && byte == ' '; });
  if (text.ends_with(' ')) text.pop_back();
  return text.empty() ? "x" : text;
}

template <class Enum, std::size_t Count>
Enum any(Random& dice, const std::array<std::string_view, Count>& /*names*/) {
  return static_cast<Enum>(dice.below(Count));
}

std::string any_colour(Random& dice, const assets::RampSet& set) {
  return dice.chance(0.5) ? std::string{dice.one_of(set.names())}
                          : std::string{dice.one_of(words("#202040", "123456", "1e5000", "000000"))};
}

template <class Marks>
Marks any_marks(Random& dice) {
  Marks marks;
  for (std::optional<double>& mark : marks) {
    if (dice.chance(0.5)) mark = dice.below(301) / 3.0;
  }
  return marks;
}

KitColours any_kit(Random& dice) {
  KitColours kit{.pattern = any<Pattern>(dice, pattern_names)};
  for (const auto& [name, colour] : kit_parts) {
    if (dice.chance(0.5)) kit.*colour = any_colour(dice, game_files().palette().cloth);
  }
  return kit;
}

TeamDocument any_team(Random& dice) {
  const assets::Palette& palette = game_files().palette();
  TeamDocument team{
      .name = awkward_words(dice, longest_name),
      .short_name = awkward_words(dice, longest_short_name),
      .about = awkward_words(dice, longest_about),
      .country = awkward_words(dice, longest_name),
      .league = awkward_words(dice, longest_name),
      .kit = any_kit(dice),
      .second_kit = any_kit(dice),
      .flag = FlagDrawing{{{"1", any_colour(dice, palette.cloth)}, {"n", "navy"}, {"#", "red"}}, {"1n#", "111", "#nn"}},
      .formations = {{"classic", "4-3-3"}},
      .style = any_marks<StyleMarks>(dice),
      .budget = dice.below(500),
      .ratings = any_marks<RatingMarks>(dice)};
  for (int number = 1 + dice.below(max_squad_size); number > 0; --number) {
    team.players.push_back({.name = awkward_words(dice, longest_name),
                            .number = number,
                            .role = any<Role>(dice, role_names),
                            .trait = any<Trait>(dice, trait_names),
                            .face = {dice.one_of(game_files().sheet().hairstyles),
                                     any_colour(dice, palette.hair),
                                     any_colour(dice, palette.skin),
                                     any<Complexion>(dice, complexion_names),
                                     {any<Gender>(dice, gender_names), any<Build>(dice, build_names),
                                      any<Headwear>(dice, headwear_names), any<Glasses>(dice, glasses_names)},
                                     any_colour(dice, palette.cloth)},
                            .boots = any_colour(dice, palette.cloth),
                            .ratings = any_marks<RatingMarks>(dice)});
  }
  return team;
}

std::filesystem::path own(const std::string& name) { return platform::user_data_folder() / "teams" / name; }

}  // namespace

TEST_CASE("every team of the game's is written with all of its values, and reads back as the same team") {
  for (const TeamFile& team : all_teams()) {
    CAPTURE(team.team.id);
    const TeamDocument document = document_of(team, game_files());
    const TeamFile again = as_read(document, game_files());
    check_holds_all_of(team.source.node(), again.source.node());
    check_same_squad(team.team, again.team);
    CHECK(document_of(again, game_files()) == document);
  }
}

TEST_CASE("so is a team as somebody might type it, and its players keep the looks that their names gave them") {
  const TeamFile typed = team_of(
      "Name: The Dog & Duck\nkit: {Shirt: GREEN, shorts: '#202040'}\nformations: {Classic: 4-3-3}\nstyle: {depth: "
      "33.3333}\n"
      "ratings: {pace: 60}\nflag: {colours: {g: green, é: gold, u: red}, rows: [gég]}\n"
      "players: [Gran, {name: Zoë, ratings: {pace: 60}, hair: a03420}, {name: Bo, glasses: shades, number: 2}]\n");
  const TeamFile again = as_read(document_of(typed, game_files()), game_files());
  check_holds_all_of(typed.source.node(), again.source.node());
  check_same_squad(typed.team, again.team);
}

TEST_CASE("any team, however awkward its names, reads back as it was written") {
  testing::for_any([](Random& dice) {
    const TeamDocument team = any_team(dice);
    INFO(team_text(team));
    CHECK(document_of(as_read(team, game_files()), game_files()) == team);
  });
}

TEST_CASE("no name gives a file that Windows would take for a device") {
  CHECK(file_name_for("Con") == "con_");
  CHECK(file_name_for("LPT1") == "lpt1_");
  CHECK(file_name_for("Como") == "como");
}

TEST_CASE("a formation reads back with its jobs, takers and routine, and one that cannot work is refused") {
  const auto read = [](const std::string& text) { return read_formation_document(Yaml::parse(text, "f.yaml")); };
  const FormationDocument typed = read(
      "name: 'Wings #1'\nabout: Wide.\nspots: [{role: keeper}, {role: defender, place: [-0.85, 1], job: overlap, "
      "takes: corners, "
      "routine: far post}, {role: striker, place: [1, 0], takes: [free_kicks, penalties]}]");
  CHECK(typed.spots[1].orders == Orders{SpotJob::Overlap, {true, false, false}, Routine::FarPost});
  CHECK(read(formation_text(typed)) == typed);
  CHECK(kind_by_keys(Yaml::parse(formation_text(typed), "loose.yaml")) == FileKind::Formations);

  const auto refusal = [&](const std::string& spots, const char* cause) {
    CHECK_THROWS_WITH_AS(read("spots: [" + spots + ", {role: striker, place: [1, 0], takes: corners}]"),
                         doctest::Contains(cause), FileError);
  };
  refusal("{role: keeper, job: target}", "the keeper has no job");
  refusal("{role: defender, place: [0, 0], takes: corners}", "an earlier spot takes the corners");
  refusal("{role: defender, place: [0, 0], routine: far post}", "add 'takes: [corners]'");
}

TEST_CASE_FIXTURE(ScratchHome, "a file with comments is kept beside the one that replaces it, and only such a file") {
  const auto resave = [](const std::string& name, const std::string& typed) {
    platform::save_file(own(name), typed);
    OwnFile file{FileKind::Team};
    std::ignore = file.open(own(name));
    for (const char* team : {"Once", "Twice"}) std::ignore = file.save(rovers(team), team, game_files());
    CHECK(read_bytes(own(name)) == rovers("Twice"));
  };
  const std::string commented = "\xef\xbb\xbf" + rovers() + "about: Us  # Gran's idea\r\n";
  resave("a.yaml", commented);
  CHECK(read_bytes(own("a.yaml.original")) == commented);
  resave("b.yaml", rovers() + "second_kit: {shirt: \"#202040\"}\n");
  CHECK(std::ranges::distance(std::filesystem::directory_iterator{own("")}) == 3);
}

TEST_CASE_FIXTURE(ScratchHome, "a save replaces neither a change made meanwhile, a read-only file nor any other team") {
  platform::save_file(own("rovers.yaml"), rovers());
  OwnFile file{FileKind::Team};
  std::ignore = file.open(own("rovers.yaml"));
  platform::save_file(own("rovers.yaml"), rovers("Typed meanwhile"));
  CHECK(file.save(rovers("Edited"), "Edited", DataFiles{}).value_or("").ends_with("rovers-2.yaml."));
  CHECK(read_bytes(own("rovers.yaml")) == rovers("Typed meanwhile"));

  std::filesystem::permissions(own("rovers.yaml"), std::filesystem::perms::owner_read);
  std::ignore = file.open(own("rovers.yaml"));
  CHECK(file.save(rovers("Edited"), "Edited", DataFiles{}).value_or("").ends_with("saved as a copy."));
  CHECK(file.path() == own("edited.yaml"));

  for (const auto& [name, id] : {std::pair{"Brazil", "brazil-2"}, {"../Dog & Duck/", "dog_duck"}, {"???", "unnamed"}}) {
    OwnFile fresh{FileKind::Team};
    std::ignore = fresh.save(rovers(), name, DataFiles{});
    CHECK(fresh.id_in(DataFiles{}) == id);
  }
}

}  // namespace toepoke::testing
