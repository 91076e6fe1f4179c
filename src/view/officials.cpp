#include "view/officials.hpp"

#include "view/paint/colours.hpp"
#include "view/refereeing.hpp"

namespace toepoke::view {
namespace {

constexpr int referee = 0;
constexpr double off_the_line = 2.6;  // m; any nearer, and the near one's head would hide the touchline
constexpr double walking = 0.8;       // m/s

void draw_flag(Painter& painter, Pixel hand) {
  constexpr int check = 3;
  const Pixel top = hand - Pixel{0, 10};
  outlined(painter, colours::ink, [&](Painter& on) {
    on.fill({top, {1, 9}}, colours::white);
    on.fill({top + Pixel{1, 0}, {2 * check, 2 * check}}, colours::gold.mid);
    for (const int square : {0, check}) on.fill({top + Pixel{1 + square, square}, {check, check}}, colours::red.mid);
  });
}

}  // namespace

SeenPlayer assistant_at(double end, const Snapshot& now, const Pitch& pitch) {
  const Side defending = end * now.home_attacks > 0 ? Side::Away : Side::Home;
  SeenPlayer last;
  SeenPlayer second_last;  // both start on the halfway line, where he waits
  for (const SeenPlayer& player : now.players) {
    if (player.side != defending || player.sent_off || player.pos.x * end <= second_last.pos.x * end) continue;
    second_last = player;
    if (second_last.pos.x * end > last.pos.x * end) std::swap(last, second_last);
  }
  const double x = between(second_last.pos.x, -pitch.length / 2, pitch.length / 2);
  return {.pos = {x, end * (pitch.width / 2 + off_the_line)},
          .vel = {x == second_last.pos.x ? second_last.vel.x : 0, 0},
          .facing = {0, -end}};
}

std::vector<Costume> Officials::costumes(const Kit& kit, const Sheet& sheet, const assets::Palette& palette) {
  const std::vector<Ramp>& hair = palette.hair.all();
  const std::vector<Ramp>& skin = palette.skin.all();
  std::vector<Costume> all;
  all.reserve(most);
  for (std::size_t official = 0; official < most; ++official) {
    const Gender gender = official % 2 == 0 ? Gender::Man : Gender::Woman;
    const std::string& hairstyle = sheet.usual_hairstyles.at(static_cast<std::size_t>(gender)).front();
    all.push_back({kit,
                   {hairstyle,
                    hair[(hair.size() - 1 + official) % hair.size()],
                    skin[official % skin.size()],
                    kit.shorts,
                    official == referee ? Complexion::Moustache : Complexion::Plain,
                    {gender}}});
  }
  return all;
}

void Officials::animate(SeenPlayer& assistant, bool flags) const {
  if (flags) {
    assistant.clip = sheet_.one_for(ClipUse::Book, 0);
    assistant.frame = sheet_.clips[assistant.clip].main_frame;
  } else if (std::abs(assistant.vel.x) > walking) {
    assistant.facing = unit(assistant.vel);
    assistant.clip = sheet_.one_for(ClipUse::Run, 0);
    assistant.frame = wrapped(whole(assistant.pos.x * assistant.facing.x / sheet_.stride),
                              static_cast<int>(sheet_.clips[assistant.clip].frames.size()));
  } else {
    assistant.clip = sheet_.one_for(ClipUse::Stand, 0);
  }
}

std::span<const Figure> Officials::pose(const Snapshot& before, const Snapshot& now, double blend, const Scene& scene,
                                        const std::optional<Offside>& offside) {
  figures_.clear();
  const auto add = [&](const SeenPlayer& official, Pixel feet) {
    const int place = figures_.size();
    figures_.push_back({&(poses_.at(place) = official), sf::Vector2f{feet}, place});
  };
  if (const auto& seen = now.official) {
    add({.pos = seen->pos, .facing = seen->facing, .clip = seen->clip, .frame = seen->frame}, scene.official);
  }
  if (!now.official || pitch_.walls) return figures_;
  for (const double end : {-1.0, 1.0}) {
    SeenPlayer assistant = assistant_at(end, now, pitch_);
    animate(assistant, offside && offside->stood.x * end > 0);
    add(assistant, scene.place(at_height(mix(assistant_at(end, before, pitch_).pos, assistant.pos, blend), 0)));
  }
  return figures_;
}

void Officials::draw_in_hand(Painter& painter, const Figures& figures, CardColour card) const {
  for (const Figure& figure : figures_) {
    const auto hand = figures.touch_point(*figure.player);
    if (!hand) continue;
    if (figure.extra == referee) {
      draw_card(painter, Pixel{figure.feet} + *hand - Pixel{0, 4}, card, 1.7);
    } else {
      draw_flag(painter, Pixel{figure.feet} + *hand);
    }
  }
}

}  // namespace toepoke::view
