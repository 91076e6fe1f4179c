#include "view/figures.hpp"

#include <algorithm>
#include <array>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <doctest/doctest.h>

#include "assets/sheet_file.hpp"
#include "core/file_error.hpp"
#include "core/trig.hpp"
#include "support/process.hpp"
#include "view/projection.hpp"

namespace toepoke {
namespace {

using namespace files;
using namespace assets;
using namespace view;

constexpr int canvas = 96;
constexpr Vec2 feet{48, 64};
constexpr Vec2 east{1, 0};
constexpr Vec2 north{0, 1};
constexpr Vec2 south{0, -1};

// Each thing is told apart by its amount of red, and its shades by their green.
enum Dye : std::uint8_t {
  Shirt = 100,
  Second,
  Sleeves,
  Trim,
  Shorts,
  Socks,
  Boots,
  Skin,
  Hair,
  KeeperShirt,
  AwayShirt
};

Ramp ramp_of(Dye dye) { return {{dye, 1, 0}, {dye, 2, 0}, {dye, 3, 0}}; }

Kit kit_of(Pattern pattern, Dye shirt) {
  return {pattern, ramp_of(shirt), ramp_of(Second), ramp_of(Sleeves), ramp_of(Trim), ramp_of(Shorts), ramp_of(Socks)};
}

// A keeper, and then a player for each hairstyle.
Team team_in(const Kit& kit, const Sheet& sheet) {
  Team team{.kit = kit, .keeper_kit = kit_of(Pattern::Plain, KeeperShirt), .formation = {{.role = Role::Keeper}}};
  team.squad.push_back({.look = {"crop", ramp_of(Hair), ramp_of(Skin), ramp_of(Boots)}});
  for (const std::string& hairstyle : sheet.hairstyles) {
    team.squad.push_back({.look = {hairstyle, ramp_of(Hair), ramp_of(Skin), ramp_of(Boots)}});
  }
  return team;
}

struct Photo {
  sf::Image image;

  // From the feet to the middles of the pixels.
  template <class Test>
  [[nodiscard]] std::vector<Vec2> where(const Test& test) const {
    std::vector<Vec2> found;
    for (int y = 0; y < canvas; ++y) {
      for (int x = 0; x < canvas; ++x) {
        if (test(image.getPixel(x, y))) found.push_back(Vec2{x + 0.5, y + 0.5} - feet);
      }
    }
    return found;
  }

  [[nodiscard]] std::vector<Vec2> dyed(Dye dye) const {
    return where([&](sf::Color colour) { return colour.r == dye; });
  }

  [[nodiscard]] std::vector<Vec2> painted() const {
    return where([](sf::Color colour) { return colour.a > 0; });
  }

  [[nodiscard]] Vec2 middle_of(Dye dye) const {
    const std::vector<Vec2> points = dyed(dye);
    Vec2 sum;
    for (const Vec2 point : points) sum += point;
    return sum / static_cast<double>(points.size());
  }
};

struct Studio {
  static Figures dress(const Sheet& sheet, Pattern pattern) {
    testing::use_virtual_display();
    return {sheet, {team_in(kit_of(pattern, Shirt), sheet), team_in(kit_of(Pattern::Plain, AwayShirt), sheet)}};
  }

  explicit Studio(Pattern pattern = Pattern::Plain) : figures{dress(sheet, pattern)} {}

  // At its main touch, if it has one.
  [[nodiscard]] SeenPlayer playing(const std::string& name, Vec2 facing) const {
    const auto clip = std::ranges::find(sheet.clips, name, &Clip::name);
    REQUIRE(clip != sheet.clips.end());
    return {.slot = 1,
            .facing = facing,
            .clip = static_cast<ClipId>(clip - sheet.clips.begin()),
            .frame = clip->main_frame};
  }

  [[nodiscard]] Photo photo(const SeenPlayer& player, std::optional<int> extra = {}) const {
    return photo(std::array{Figure{&player, {feet.x, feet.y}, extra}});
  }

  [[nodiscard]] Photo photo(std::span<const Figure> people) const {
    sf::RenderTexture target;
    REQUIRE(target.create(canvas, canvas));
    target.clear(sf::Color::Transparent);
    figures.draw(target, people);
    target.display();
    return {target.getTexture().copyToImage()};
  }

  Sheet sheet = load_sheet();
  Figures figures;
};

TEST_CASE("a player is drawn in his own side's kit, and a keeper in his") {
  const Studio studio;
  SeenPlayer player = studio.playing("stand", south);
  const Photo home = studio.photo(player);
  for (const Dye dye : {Shirt, Sleeves, Shorts, Socks, Boots, Skin, Hair}) CHECK_FALSE(home.dyed(dye).empty());
  for (const Dye dye : {Second, KeeperShirt, AwayShirt}) CHECK(home.dyed(dye).empty());
  CHECK(home.middle_of(Hair).y < home.middle_of(Shirt).y);
  CHECK(home.middle_of(Shirt).y < home.middle_of(Boots).y);

  player.side = Side::Away;
  CHECK(studio.photo(player).dyed(AwayShirt) == home.dyed(Shirt));

  player.slot = 0;
  player.keeper = true;
  const Photo keeper = studio.photo(player);
  CHECK_FALSE(keeper.dyed(KeeperShirt).empty());
  CHECK(keeper.dyed(Trim).size() > home.dyed(Trim).size() + 10);  // gloves, as well as a collar
}

TEST_CASE("stripes run down a shirt and hoops run round it") {
  const auto runs_along = [](Pattern pattern, double Vec2::* same) {
    const Studio studio{pattern};
    const Photo photo = studio.photo(studio.playing("stand", south));
    const std::vector<Vec2> plain = photo.dyed(Shirt);
    REQUIRE_FALSE(photo.dyed(Second).empty());
    return std::ranges::none_of(photo.dyed(Second),
                                [&](Vec2 at) { return std::ranges::count(plain, at.*same, same) > 0; });
  };
  CHECK(runs_along(Pattern::Stripes, &Vec2::x));
  CHECK(runs_along(Pattern::Hoops, &Vec2::y));
}

TEST_CASE("every pattern shows both its colours, and differs from the others") {
  std::vector<std::pair<Vec2, std::vector<Vec2>>> seen;
  for (std::size_t pattern = 1; pattern < pattern_names.size(); ++pattern) {
    CAPTURE(pattern_names.at(pattern));
    const Studio studio{static_cast<Pattern>(pattern)};
    for (const Vec2 facing : {south, north}) {
      const Photo photo = studio.photo(studio.playing("stand", facing));
      CHECK(photo.dyed(Shirt).size() >= 6);
      CHECK(photo.dyed(Second).size() >= 6);
      CHECK(std::ranges::count(seen, std::pair{facing, photo.dyed(Second)}) == 0);
      seen.emplace_back(facing, photo.dyed(Second));
    }
  }
}

TEST_CASE("every face differs from the others") {
  const Kit kit = kit_of(Pattern::Plain, Shirt);
  Studio studio;
  std::vector<Costume> faces;
  faces.reserve(complexion_names.size());
  for (std::size_t face = 0; face < complexion_names.size(); ++face) {
    faces.push_back({kit, {"crop", ramp_of(Hair), ramp_of(Skin), ramp_of(Boots), static_cast<Complexion>(face)}});
  }
  studio.figures = Figures{studio.sheet, {}, faces};
  std::vector<std::vector<sf::Uint8>> seen;
  for (int face = 0; face < std::ssize(faces); ++face) {
    const Photo photo = studio.photo(studio.playing("stand", south), face);
    const std::span bytes{photo.image.getPixelsPtr(), std::size_t{4} * canvas * canvas};
    seen.emplace_back(bytes.begin(), bytes.end());
    CHECK(std::ranges::count(seen, seen.back()) == 1);
  }
}

TEST_CASE("a slide up or down the screen shows a leg beside the head, not under it") {
  const Studio studio;
  for (const Vec2 facing : {north, south}) {
    const Photo photo = studio.photo(studio.playing("slide", facing));
    CHECK(std::abs(photo.middle_of(Boots).x - photo.middle_of(Hair).x) > 7);
  }
}

TEST_CASE("every hairstyle looks different, and stays within the bounds") {
  const Studio studio;
  SeenPlayer player = studio.playing("stand", east);
  const sf::FloatRect bounds{studio.figures.bounds(player)};
  std::vector<std::vector<Vec2>> seen;
  for (player.slot = 1; player.slot <= std::ssize(studio.sheet.hairstyles); ++player.slot) {
    const Photo photo = studio.photo(player);
    CHECK(std::ranges::count(seen, photo.dyed(Hair)) == 0);
    seen.push_back(photo.dyed(Hair));
    CHECK(std::ranges::all_of(
        photo.painted(), [&](Vec2 at) { return bounds.contains(static_cast<float>(at.x), static_cast<float>(at.y)); }));
  }
}

TEST_CASE("a crowd too large for one batch is all drawn") {
  const Studio studio;
  const SeenPlayer player = studio.playing("stand", south);
  std::vector<Figure> crowd(100, {&player, {-canvas, 0}});
  crowd.front().feet = {feet.x - 20, feet.y};
  crowd.back().feet = {feet.x + 20, feet.y};
  CHECK(studio.photo(crowd).painted().size() == 2 * studio.photo(player).painted().size());
}

TEST_CASE("a player is shown in the nearest of eight facings") {
  const Studio studio;
  const auto shown = [&](double angle) {
    return studio.photo(studio.playing("kick", direction_at(radians(angle)))).painted();
  };
  CHECK(shown(-22) == shown(22));
  CHECK(shown(22) != shown(23));
  CHECK(shown(179) == shown(-179));
}

TEST_CASE("a keeper who dives up or down the screen leans out of his goal") {
  const Studio studio;
  for (const Vec2 facing : {north, south}) {
    for (const double end : {-1.0, 1.0}) {
      SeenPlayer keeper = studio.playing("dive", facing);
      keeper.slot = 0;
      keeper.keeper = true;
      keeper.pos = {end * 35, 0};
      const Photo photo = studio.photo(keeper);
      CHECK((photo.middle_of(Trim).x - photo.middle_of(Shorts).x) * end < -5);
    }
  }
}

TEST_CASE("a shadow lengthens under a slide and shrinks under a jump") {
  const Studio studio;
  const auto width = [&](const char* clip) { return studio.figures.shadow_size(studio.playing(clip, east)).x; };
  CHECK(width("slide") > width("stand"));
  CHECK(width("header_jump") < width("stand"));
}

TEST_CASE("at the touch, boot and ball meet on screen whichever way he faces") {
  const Studio studio;
  for (int angle = 0; angle < 360; angle += 20) {
    CAPTURE(angle);
    SeenPlayer player = studio.playing("kick", direction_at(radians(angle)));
    const Vec3 toe = studio.sheet.clips[player.clip].frames[player.frame].touch.value();
    const Vec3 ball = at_height(turned_by(toe.xy() + Vec2{0.25, 0}, player.facing), 0.25);
    player.contact = SeenContact{ball, player.frame, 1};

    // Facing away, his body may hide the boot.
    const Photo photo = studio.photo(player);
    const std::vector<Vec2> limb = player.facing.y > 0 ? photo.painted() : photo.dyed(Boots);
    CHECK(std::ranges::any_of(limb, [&](Vec2 at) { return within(at, projected(ball), 4.5); }));
  }
}

TEST_CASE("the nudge grows with the contact's weight, up to four pixels") {
  const Studio studio;
  SeenPlayer player = studio.playing("kick", east);
  const Vec2 unmoved = studio.photo(player).middle_of(Hair);
  const auto nudge = [&](double ball_ahead, double weight) {
    player.contact = SeenContact{{ball_ahead, 0, 0.1}, player.frame, weight};
    return studio.photo(player).middle_of(Hair).x - unmoved.x;
  };
  CHECK(nudge(3, 0) == doctest::Approx(0));
  CHECK(nudge(3, 0.5) == doctest::Approx(2));
  CHECK(nudge(3, 1) == doctest::Approx(4));
  CHECK(nudge(-1, 1) == doctest::Approx(-4));
}

TEST_CASE("a damaged layout is refused with its line") {
  const Sheet sheet{.clips = {{.name = "stand", .frames = {Frame{}}}}};
  const std::string start =
      "body_sheet_size: [64, 64]\nhead_sheet_size: [9, 9]\nfaces: 1\nheads: [0 0  9 9  4 4]\nclips:\n  stand:\n    - "
      "- ";
  for (const std::string view :
       {"0 0  9 9  4 8", "0 0  9 9  4 8  5 x  0 0", "60 0  9 9  4 8  5 2  0 0", "0 0  9 9  4 8  5 2  1 0"}) {
    const Yaml file = Yaml::parse(start + view + "  0 -9  0 -9  0 -9  0 -9", "layout.yaml");
    CHECK_THROWS_WITH_AS(read_sprite_layout(file, sheet), doctest::Contains("layout.yaml:7: this is not"), FileError);
  }
}

TEST_CASE("a sheet whose frames have no pictures is refused") {
  Sheet sheet = load_sheet();
  sheet.clips.front().frames.emplace_back();
  CHECK_THROWS_WITH_AS(Studio::dress(sheet, Pattern::Plain), doctest::Contains("run toepoke-bake"), FileError);
}

}  // namespace
}  // namespace toepoke
