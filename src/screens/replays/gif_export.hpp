// Films a stretch of a replay as a GIF, a frame at a time, so that a screen can show how far it has got.
#pragma once

#include <filesystem>

#include <SFML/Graphics/RenderTexture.hpp>

#include "replay/gif.hpp"
#include "replay/moments.hpp"
#include "screens/replays/projector.hpp"

namespace toepoke {

class GifExport {
 public:
  // It takes over the view until it is done.
  GifExport(const Replay& replay, MatchView& view, Stretch stretch);

  // False when there are no more to film.
  bool film_a_frame();

  // The file's bytes.
  std::string finish() { return gif_.finish(); }

  [[nodiscard]] const sf::Texture& last_frame() const { return canvas_.getTexture(); }
  [[nodiscard]] double progress() const;

 private:
  Projector projector_;
  Stretch stretch_;
  double next_;  // in ticks
  sf::RenderTexture canvas_;
  GifWriter gif_;
};

// The same at one go, with no window. It still needs a display. Throws FileError.
void export_gif(const Replay& replay, Stretch stretch, const std::filesystem::path& path);

}  // namespace toepoke
