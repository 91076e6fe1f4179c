#include "view/stadium/onlookers.hpp"

#include "core/random.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

// Dull beside a kit, so that nobody passes to them.
Ramp faded(const Ramp& cloth, bool night) {
  const auto fade = [&](Colour colour) { return mix(colour, rgb(0x48446c), night ? 0.6 : 0.35); };
  return {fade(cloth.dark), fade(cloth.mid), fade(cloth.light)};
}

Costume street_clothes(const Setting& setting, Side follows, Random& random) {
  const Team& team = setting.teams[follows];
  const assets::Palette& palette = setting.art.palette;
  const Ramp top = faded(random.chance(0.6) ? team.kit.shirt : one_of(palette.cloth.all(), random), setting.night);
  const Ramp jeans = faded(colours::panel, setting.night);
  // A hairstyle that is on the pitch already costs no sheet.
  Look look = team.squad.at(random.below(std::min(static_cast<int>(team.squad.size()), max_team_size))).look;
  look.hair = faded(one_of(palette.hair.all(), random), setting.night);
  look.skin = one_of(palette.skin.all(), random);
  look.boots = faded(colours::steel, setting.night);
  return {{Pattern::Plain, top, top, top, top, jeans, jeans}, look};
}

}  // namespace

ClipUse way_to_show(Feeling feeling) {
  if (feeling.kind == Feeling::Kind::Joy) return ClipUse::Celebrate;
  return feeling.kind == Feeling::Kind::Hope ? ClipUse::Stand : ClipUse::Dejected;
}

Vec2 gaze_at(const Ball& ball, Pixel feet) {
  constexpr double gaze_depth = 12;  // m; nearer than this, heads would spin as the ball went by
  const Vec2 place = ground_under(exact(feet));
  return unit(Vec2{between(ball.pos.x - place.x, -gaze_depth, gaze_depth), -sign_of(place.y) * gaze_depth});
}

Onlookers::Onlookers(const Setting& setting, const Sheet& sheet, std::vector<Perch> perches,
                     std::vector<Costume>& extras)
    : sheet_{sheet}, perches_{std::move(perches)}, first_costume_{static_cast<int>(extras.size())} {
  Random random;
  for (const Perch& perch : perches_) extras.push_back(street_clothes(setting, perch.follows, random));
}

void Onlookers::draw(sf::RenderTarget& target, const Figures& figures, Pixel origin, const Snapshot& now,
                     const BySide<Feeling>& feelings, Row row) const {
  constexpr Tick out_of_step = 17;
  std::vector<SeenPlayer> poses(perches_.size());
  std::vector<Figure> people;
  for (int index = 0; index < std::ssize(perches_); ++index) {
    const Perch& perch = perches_[index];
    if ((perch.at.y < 0) != (row == Row::Far)) continue;
    SeenPlayer& pose = poses[index];
    pose.facing = gaze_at(now.ball, perch.at);
    pose.clip = sheet_.one_for(way_to_show(feelings[perch.follows]), index);
    const Clip& clip = sheet_.clips[pose.clip];
    pose.frame = clip.frame_at(wrapped(now.tick + index * out_of_step, clip.duration()));
    people.push_back({&pose, sf::Vector2f{origin + perch.at}, first_costume_ + index});
  }
  figures.draw(target, people);
}

}  // namespace toepoke::view
