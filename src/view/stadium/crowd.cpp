#include "view/stadium/crowd.hpp"

#include "core/random.hpp"
#include "core/trig.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"
#include "view/stadium/lighting.hpp"

namespace toepoke::view {
namespace {

constexpr Colour gloom = rgb(0x504c90);  // the light on a fan at full dusk
constexpr Colour crowd_ink = rgb(0x201a3c);

constexpr int looks = 40;  // for each side, from the front; and as many from behind
constexpr int cell = 14;   // px of texture for one pose, each way
constexpr int flag_cell = 22;
constexpr int flag_frames = 6;
constexpr int flag_designs = 3;  // for each side
constexpr int flags_top = cell * fan_pose_count;

struct Person {
  Ramp coat;
  Ramp hair;
  Ramp skin;
  bool facing_us = true;
};

Person person_in(const Ramp& coat, const assets::Palette& palette, Random& random) {
  const Ramp& hair = one_of(palette.hair.all(), random);
  return {coat, hair, one_of(palette.skin.all(), random)};
}

void paint_person(Painter& painter, std::initializer_list<const Stamp*> parts, Pixel top_left, const Person& person) {
  const std::initializer_list<Ink> inks{{'h', person.hair.mid},
                                        {'H', person.hair.light},
                                        {'s', person.skin.mid},
                                        {'e', colours::ink},
                                        {'m', person.facing_us ? colours::red.dark : person.skin.dark},
                                        {'c', person.coat.mid},
                                        {'d', person.coat.dark},
                                        {'w', colours::white},
                                        {'g', colours::concrete.light},
                                        {'l', colours::teal.light},
                                        {'n', colours::panel.mid}};
  outlined(painter, crowd_ink, [&](Painter& on) {
    for (const Stamp* part : parts) draw_stamp(on, *part, top_left, inks);
  });
}

const Ramp& coat_for(const Kit& kit, const assets::Palette& palette, Random& random) {
  const double pick = random.uniform(0, 1);
  if (pick < 0.7) return kit.shirt;
  return pick < 0.88 ? second_colour(kit) : one_of(palette.cloth.all(), random);
}

int first_column(Side side, bool facing_us) { return (static_cast<int>(side) * 2 + (facing_us ? 0 : 1)) * looks; }

// A column for each look, and a row for each pose.
void paint_fans(Painter& painter, const Art& art, const Kit& kit, int first, bool facing_us) {
  Random random{static_cast<std::uint64_t>(first)};
  for (int column = first; column < first + looks; ++column) {
    Person person = person_in(coat_for(kit, art.palette, random), art.palette, random);
    person.facing_us = facing_us;
    const Stamp& head = one_of(facing_us ? art.crowd.heads : art.crowd.heads_from_behind, random);
    for (int row = 0; row < fan_pose_count; ++row) {
      const Stamp& pose = art.crowd.poses.at(row);
      paint_person(painter, {&head, &pose}, Pixel{column, row} * cell + (Pixel{cell, cell} - pose.size) / 2, person);
    }
  }
}

// The designs are a band, a band with the colours reversed, and quarters.
void paint_flag(Painter& painter, Pixel top, const Kit& kit, int design, double wave) {
  constexpr int cloth_width = 16;
  constexpr int cloth_height = 10;
  outlined(painter, colours::ink, [&](Painter& on) {
    on.fill({top, {1, 17}}, colours::steel.dark);
    for (int x = 0; x < cloth_width; ++x) {
      const double ripple = x * 0.55 - wave;
      const auto shade = std::cos(ripple) < 0.6 ? &Ramp::mid : &Ramp::dark;
      const Pixel hem = top + Pixel{x + 1, 1 + whole(std::sin(ripple) * (0.5 + x * 0.06))};
      for (int y = 0; y < cloth_height; ++y) {
        const bool on_band = y >= 3 && y < 7;
        const bool second = design == 2 ? (x < cloth_width / 2) == (y < cloth_height / 2) : on_band == (design == 0);
        on.dot(hem + Pixel{0, y}, (second ? second_colour(kit) : kit.shirt).*shade);
      }
    }
  });
}

Box flag_picture(int design, int frame) {
  return {(design * flag_frames + frame) * flag_cell, flags_top, flag_cell, flag_cell};
}

Picture paint_pictures(const Setting& setting) {
  Picture picture{{0, 0, 4 * looks * cell, flags_top + flag_cell}};
  for (const Side side : both_sides) {
    const Kit& kit = setting.teams[side].kit;
    for (const bool facing_us : {true, false}) {
      paint_fans(picture, setting.art, kit, first_column(side, facing_us), facing_us);
    }
    for (int design = 0; design < flag_designs; ++design) {
      for (int frame = 0; frame < flag_frames; ++frame) {
        const Box box = flag_picture(static_cast<int>(side) * flag_designs + design, frame);
        paint_flag(picture, {box.left + 2, box.top + 2}, kit, design, 2 * pi * frame / flag_frames);
      }
    }
  }
  return picture;
}

struct Gesture {
  FanPose pose = FanPose::Rest;
  int rise = 0;  // px
};

// `beat` counts the fan's own bounces.
Gesture gesture_for(Feeling feeling, double reserve, int habit, double beat) {
  using enum FanPose;
  const bool up = beat - std::floor(beat) < 0.5;
  if (reserve >= feeling.strength) return {habit % 3 == 0 ? ArmsFolded : Rest, wrapped(whole(beat), 7) == 0 ? 1 : 0};
  switch (feeling.kind) {
    case Feeling::Kind::Joy: return {habit % 3 == 0 ? Scarf : BothArms, whole(3.4 * std::abs(std::sin(beat * pi)))};
    case Feeling::Kind::Agony: return {HandsOnHead, 1};
    case Feeling::Kind::Misery: return {habit % 3 == 0 ? HandsOnHead : FaceInHands, -1};
    case Feeling::Kind::Hope: break;
  }
  if (habit % 2 == 0) return {up ? HandsApart : HandsTogether};
  return {habit % 3 == 0 ? Scarf : Fist, up ? 1 : 0};
}

bool is_in_view(Pixel at) { return grown({0, 0, screen_width, screen_height}, flag_cell).contains(at); }

}  // namespace

Crowd::Crowd(const Setting& setting, const Surroundings& surroundings) : is_final_{setting.is_final} {
  load_texture(pictures_, paint_pictures(setting));
  const Floodlights floodlights{setting.layout};
  Random random;
  const auto member = [&](const Perch& perch, int picture) {
    const Colour daylight = mix(colours::white, gloom, perch.dusk);
    const Colour light = setting.night ? mix(floodlights.at(perch.at), daylight, 0.3) : daylight;
    const double reserve = random.uniform(0, 1);
    return Member{perch.at, perch.follows, light, picture, reserve, random.below(60)};
  };
  for (const Perch& fan : surroundings.fans) {
    const bool facing_us = setting.layout.from_wall(fan.at).outwards.y < 0.8;
    fans_.push_back(member(fan, first_column(fan.follows, facing_us) + random.below(looks)));
  }
  for (const Perch& flag : surroundings.flags) {
    flags_.push_back(member(flag, static_cast<int>(flag.follows) * flag_designs + random.below(flag_designs)));
  }
}

void Crowd::draw(sf::RenderTarget& target, Pixel origin, const BySide<Feeling>& feelings, double seconds) {
  constexpr double beats_a_second = 2.4;
  for (const Member& fan : fans_) {
    const Pixel at = origin + fan.at;
    if (!is_in_view(at)) continue;
    const Gesture gesture =
        gesture_for(feelings[fan.follows], fan.reserve, fan.habit, seconds * beats_a_second + fan.habit * 0.37);
    quads_.add(centred(at - Pixel{0, gesture.rise}, {cell, cell}),
               {fan.picture * cell, static_cast<int>(gesture.pose) * cell, cell, cell}, fan.light);
  }
  for (const Member& flag : flags_) {
    const Feeling::Kind kind = feelings[flag.follows].kind;
    if (kind == Feeling::Kind::Misery || !is_in_view(origin + flag.at)) continue;
    const bool waved = kind == Feeling::Kind::Joy;
    const Pixel sway = waved ? whole(Vec2{3 * std::sin(seconds * 7 + flag.habit), -2}) : Pixel{};
    const int frame = wrapped(whole(seconds * (waved ? 16 : 8)) + flag.habit, flag_frames);
    quads_.add({origin + flag.at + sway - Pixel{2, 2}, {flag_cell, flag_cell}}, flag_picture(flag.picture, frame),
               flag.light);
  }
  quads_.flush(target, pictures_);
}

void Crowd::draw_flashes(Painter& painter, Pixel origin, const BySide<Feeling>& feelings, Tick tick) const {
  constexpr int fans_to_a_flash = 90;
  constexpr int souvenirs_rarer = 10;
  constexpr Tick flash_lasts = 4;
  Random random{static_cast<std::uint64_t>(tick / flash_lasts)};
  const int count = static_cast<int>(fans_.size());
  for (int flash = count / fans_to_a_flash; flash > 0; --flash) {
    const Member& fan = fans_[random.below(count)];
    const bool souvenir = is_final_ && flash % souvenirs_rarer == 0;
    if (feelings[fan.follows].kind != Feeling::Kind::Joy && !souvenir) continue;
    const int glint = tick % flash_lasts < 2 ? 7 : 3;
    for (const Pixel size : {Pixel{glint, 1}, {1, glint}, {glint / 2, glint / 2}}) {
      painter.fill(centred(origin + fan.at, size), colours::white);
    }
  }
}

void paint_photographers(Painter& painter, const Setting& setting) {
  const StadiumLayout& layout = setting.layout;
  const Box& bay = layout.bay;
  std::vector<int> rows{bay.top + 18, bottom_of(bay) - 4};
  if (!layout.walled) rows = {bay.top - 46, bay.top - 22, bay.top + 6, bottom_of(bay), bottom_of(bay) + 26};
  const int back = layout.walled ? right_of(bay) : layout.enclosure.x;
  Random random{1};
  for (const int end : {-1, 1}) {
    Turned this_end = at_end(painter, end);
    for (const int ground : rows) {
      const Stamp& pose = one_of(setting.art.crowd.photographers, random);
      const Pixel feet{back - pose.size.x / 2 - 4 - random.below(4), ground};
      const Ramp& bib = random.chance(0.5) ? colours::orange : colours::gold;
      draw_ellipse(this_end, centred(feet, {pose.size.x, 5}), colours::shadow);
      paint_person(this_end, {&pose}, feet - Pixel{pose.size.x / 2 + 2, pose.size.y},
                   person_in(bib, setting.art.palette, random));
    }
  }
}

}  // namespace toepoke::view
