#include "screens/replays/gif_export.hpp"

#include <SFML/Graphics/Image.hpp>

#include "core/file_error.hpp"
#include "core/scalar.hpp"
#include "platform/display.hpp"
#include "platform/user_files.hpp"
#include "story/close_ups.hpp"
#include "view/projection.hpp"

namespace toepoke::screens {
namespace {

constexpr int frame_hundredths = 4;  // 25 frames a second; more would make a goal too large to post
constexpr double ticks_per_frame = ticks_per_second * frame_hundredths / 100.0;

}  // namespace

GifExport::GifExport(const replay::Replay& replay, view::MatchView& view, replay::Stretch stretch)
    : replay_{replay},
      projector_{replay, view},
      stretch_{stretch},
      next_{static_cast<double>(stretch.from)},
      gif_{view::screen_width, view::screen_height} {
  if (!canvas_.create(view::screen_width, view::screen_height))
    throw FileError{"cannot make a canvas to film the GIF on"};
}

bool GifExport::film_a_frame() {
  projector_.move_to(next_);
  projector_.draw(canvas_, {.radar = false, .pass_marks = false, .lens = view::Lens::Directed});
  canvas_.display();
  const sf::Image picture = canvas_.getTexture().copyToImage();
  gif_.add({picture.getPixelsPtr(), std::size_t{4} * view::screen_width * view::screen_height}, frame_hundredths);
  next_ += ticks_per_frame * story::pace_for_showing(replay_.at(static_cast<Tick>(next_)));
  return next_ <= stretch_.to;
}

double GifExport::progress() const { return ramp(next_, stretch_.from, stretch_.to); }

void export_gif(const replay::Replay& replay, replay::Stretch stretch, const std::filesystem::path& path) {
  const platform::DisplayConnection display = platform::connect_to_display();
  view::MatchView view{replay.setup()};
  GifExport gif{replay, view, stretch};
  while (gif.film_a_frame()) {
  }
  platform::save_file(path, gif.finish());
}

}  // namespace toepoke::screens
