// Films a stretch of a replay as a GIF, a frame at a time, so that a screen can show how far it has got.
#pragma once

#include <filesystem>

#include <SFML/Graphics/RenderTexture.hpp>

#include "replay/gif.hpp"
#include "replay/moments.hpp"
#include "screens/replays/projector.hpp"

namespace toepoke::screens {

class GifExport {
 public:
  // It takes over the view until it is done.
  GifExport(const replay::Replay& replay, view::MatchView& view, replay::Stretch stretch);

  // False when there are no more to film.
  bool film_a_frame();

  // The file's bytes.
  std::string finish() { return gif_.finish(); }

  [[nodiscard]] const sf::Texture& last_frame() const { return canvas_.getTexture(); }
  [[nodiscard]] double progress() const;

 private:
  const replay::Replay& replay_;
  Projector projector_;
  replay::Stretch stretch_;
  double next_;  // in ticks
  sf::RenderTexture canvas_;
  replay::GifWriter gif_;
};

// The same at one go, with no window. It still needs a display. Throws FileError.
void export_gif(const replay::Replay& replay, replay::Stretch stretch, const std::filesystem::path& path);

}  // namespace toepoke::screens
