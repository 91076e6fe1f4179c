#include "view/paint/shapes.hpp"
#include "view/stadium/dugouts.hpp"
#include "view/stadium/parts.hpp"

namespace toepoke::view {
namespace {

constexpr int advert_padding = 12;
constexpr int graffiti_padding = 34;

// At a final, every other one says so.
std::vector<Advert> adverts_for(const Setting& setting) {
  const bool street = setting.venue == Venue::Street;
  Advert the_final{"The Final", colours::gold, setting.art.palette.cloth["claret"]};
  if (street) std::swap(the_final.board, the_final.letters);
  std::vector<Advert> adverts;
  for (const Advert& advert : street ? setting.art.graffiti : setting.art.adverts) {
    if (setting.is_final) adverts.push_back(the_final);
    adverts.push_back(advert);
  }
  return adverts;
}

// Fills lengths of wall with whole adverts, taking them in turn and passing over any that are too long for a wall.
class BillPoster {
 public:
  explicit BillPoster(const Setting& setting)
      : font_{setting.art.font}, adverts_{adverts_for(setting)}, sprays_{setting.venue == Venue::Street} {}

  // The boards run right from the painter's origin and hang down from it.
  void cover(Turned wall, int span) {
    for (std::size_t tried = 0; tried < adverts_.size() && width_of(0) > span + advert_padding / 2; ++tried) ++next_;
    int count = 1;
    int needed = width_of(0);
    for (; needed + width_of(count) <= span; ++count) needed += width_of(count);
    if (!sprays_) wall.fill({0, 0, span, board_height}, colours::ink);
    for (int left = 0; count > 0; --count, ++next_) {
      const int width = width_of(0) + (span - left - needed) / count;
      const Box board{left, 1, width - 1, board_height - 2};
      sprays_ ? spray(wall, upcoming(0), board) : paint_advert(wall, upcoming(0), board);
      needed -= width_of(0);
      left += width;
    }
  }

 private:
  [[nodiscard]] const Advert& upcoming(int skip) const { return adverts_[(next_ + skip) % adverts_.size()]; }
  [[nodiscard]] int width_of(int skip) const {
    return font_.width(upcoming(skip).words) + (sprays_ ? graffiti_padding : advert_padding);
  }

  void paint_advert(Painter& wall, const Advert& advert, Box board) const {
    if (board.width <= 0) return;
    draw_raised_plate(wall, board, advert.board);
    if (font_.width(advert.words) > board.width) return;
    font_.draw(wall, advert.words, {board.left + board.width / 2, board.top + 2},
               {.colour = advert.letters.mid, .align = Align::Centre});
  }

  void spray(Painter& wall, const Advert& tag, Box board) const {
    const Pixel top{board.left + board.width / 2, board.top + 2};
    const int width = font_.width(tag.words);
    if (width > board.width) return;
    Silhouette overspray{wall, tag.board.mid};
    font_.draw(overspray, tag.words, top, {.align = Align::Centre, .outline = true});
    font_.draw(wall, tag.words, top,
               {.colour = tag.letters.light, .lower = tag.letters.mid, .align = Align::Centre, .outline = true});
  }

  const Font& font_;
  std::vector<Advert> adverts_;
  bool sprays_;
  int next_ = 0;
};

}  // namespace

void paint_adverts(Painter& painter, const Setting& setting) {
  const StadiumLayout& layout = setting.layout;
  BillPoster poster{setting};
  const Pixel straight = layout.enclosure - layout.corner;
  const auto cover_far_side = [&](int left, int right) {
    poster.cover({painter, {left, -layout.enclosure.y - board_height}, {1, 0}, {0, 1}}, right - left);
  };
  if (has_dugouts(setting.pitch, setting.venue)) {
    cover_far_side(-straight.x, dugouts_area(layout).left);
    cover_far_side(right_of(dugouts_area(layout)), straight.x);
  } else {
    cover_far_side(-straight.x, straight.x);
  }
  poster.cover({painter, {-straight.x, layout.enclosure.y + rail_width}, {1, 0}, {0, 1}}, 2 * straight.x);
  for (const int end : {-1, 1}) {
    // The feet of the letters are towards the pitch.
    const auto cover_end = [&](int foot, int top, int bottom) {
      poster.cover({painter, {(foot + board_height) * end, end > 0 ? top : bottom}, {0, end}, {-end, 0}}, bottom - top);
    };
    if (!layout.walled) {
      cover_end(layout.enclosure.x, -straight.y, straight.y);
    } else if (setting.venue != Venue::Street) {
      cover_end(layout.half.x, -straight.y, -layout.half_goal - layout.bar);  // the far post hides the rest
      cover_end(right_of(layout.bay), layout.bay.top, bottom_of(layout.bay));
      cover_end(layout.half.x, layout.half_goal, straight.y);
    }
  }
}

}  // namespace toepoke::view
