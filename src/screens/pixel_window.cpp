#include "screens/pixel_window.hpp"

#include <sstream>

#include <SFML/Graphics/Sprite.hpp>
#include <SFML/System/Err.hpp>

#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "files/png_file.hpp"
#include "view/projection.hpp"

namespace toepoke::screens {
namespace {

// Blends only the window's pixels that straddle two of the canvas's, so the picture neither blurs nor shimmers.
constexpr const char* sharp_scaling = R"(
uniform sampler2D canvas;
uniform vec2 size;
uniform float scale;
void main() {
  vec2 place = gl_TexCoord[0].xy * size;
  vec2 seam = floor(place + 0.5);
  gl_FragColor = texture2D(canvas, (seam + clamp((place - seam) * scale, -0.5, 0.5)) / size);
})";

constexpr double share_of_the_monitor = 7.0 / 8;  // the rest is for the title bar and the desktop's panels
constexpr float pointer_shows_for = 1.5F;         // s

double scale_to_fit(double width, double height) {
  return std::min(width / view::screen_width, height / view::screen_height);
}

// One that is too large keeps its top left corner in view.
sf::IntRect centred_on(const sf::IntRect& monitor, double scale) {
  const auto width = static_cast<int>(std::round(view::screen_width * scale));
  const auto height = static_cast<int>(std::round(view::screen_height * scale));
  return {monitor.left + std::max((monitor.width - width) / 2, 0),
          monitor.top + std::max((monitor.height - height) / 2, 0), width, height};
}

// SFML reports on its own stream what we either report better or can do without, such as vertical sync.
class SilencedSfmlErrors {
 public:
  SilencedSfmlErrors() : previous_{sf::err().rdbuf(&swallowed_)} {}
  SilencedSfmlErrors(const SilencedSfmlErrors&) = delete;
  SilencedSfmlErrors& operator=(const SilencedSfmlErrors&) = delete;
  ~SilencedSfmlErrors() { sf::err().rdbuf(previous_); }

 private:
  std::stringbuf swallowed_;
  std::streambuf* previous_;
};

}  // namespace

double scale_to_suit(const platform::DisplayConnection& display) {
  const sf::IntRect monitor = platform::monitor_in_use(display);
  return std::max(scale_to_fit(monitor.width, monitor.height) * share_of_the_monitor, 1.0);
}

PixelWindow::PixelWindow(const platform::DisplayConnection& display, double scale, bool fullscreen)
    : on_desktop_{display, centred_on(platform::monitor_in_use(display), scale), fullscreen} {
  const SilencedSfmlErrors silenced;
  window_.create(on_desktop_.handle());
  if (!window_.isOpen() || !canvas_.create(view::screen_width, view::screen_height)) {
    throw FileError{"toepoke: cannot open an OpenGL window; check that a graphics driver or Mesa is installed"};
  }
  if (sf::Image icon; icon.loadFromFile((files::game_root() / "sprites" / "icon.png").string())) {
    window_.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
  }
  window_.setVerticalSyncEnabled(true);
  window_.setMouseCursorVisible(false);
}

// SFML's own filter would drop every press: of two clients that listen to a window, X tells the second that the key is
// repeating, and PhysicalKeys is the first.
std::optional<sf::Event> PixelWindow::poll() {
  for (sf::Event event{}; window_.pollEvent(event);) {
    if (event.type == sf::Event::LostFocus) held_.clear();
    if (event.type == sf::Event::KeyReleased) held_.erase(event.key.code);
    if (event.type != sf::Event::KeyPressed || held_.insert(event.key.code).second) return event;
  }
  return std::nullopt;
}

void PixelWindow::wake_pointer() {
  if (!pointer_idle_) window_.setMouseCursorVisible(true);
  pointer_idle_.emplace();
}

void PixelWindow::hide_idle_pointer() {
  if (!pointer_idle_ || pointer_idle_->getElapsedTime().asSeconds() < pointer_shows_for) return;
  window_.setMouseCursorVisible(false);
  pointer_idle_.reset();
}

void PixelWindow::show_canvas() {
  const sf::Vector2<double> size{window_.getSize()};
  const double scale = scale_to_fit(size.x, size.y);
  show_canvas(
      {std::round((size.x - view::screen_width * scale) / 2), std::round((size.y - view::screen_height * scale) / 2)},
      scale);
}

sf::Vector2i PixelWindow::on_canvas(sf::Vector2i in_window) const {
  const sf::Vector2<double> size{window_.getSize()};
  const sf::Vector2<double> from_middle = (sf::Vector2<double>{in_window} - size / 2.0) / scale_to_fit(size.x, size.y);
  return {static_cast<int>(std::floor(from_middle.x)) + view::screen_width / 2,
          static_cast<int>(std::floor(from_middle.y)) + view::screen_height / 2};
}

void PixelWindow::show_canvas(Vec2 corner, double scale) {
  const bool whole = scale == std::floor(scale);
  sf::RenderStates states{sf::BlendNone};
  if (!whole && scale > 1) {
    if (!sharp_scaling_) sharp_scaling_.emplace().loadFromMemory(sharp_scaling, sf::Shader::Fragment);
    sharp_scaling_->setUniform("size", sf::Vector2f{canvas_.getSize()});
    sharp_scaling_->setUniform("scale", static_cast<float>(scale));
    states.shader = &*sharp_scaling_;
  }
  canvas_.display();
  canvas_.setSmooth(!whole);
  sf::Sprite picture{canvas_.getTexture()};
  picture.setPosition(static_cast<float>(corner.x), static_cast<float>(corner.y));
  picture.setScale(static_cast<float>(scale), static_cast<float>(scale));
  window_.setView(sf::View{{{0, 0}, sf::Vector2f{window_.getSize()}}});
  window_.clear();
  window_.draw(picture, states);
}

void PixelWindow::save(const std::string& file) const {
  const SilencedSfmlErrors silenced;
  sf::Texture copy;
  copy.create(window_.getSize().x, window_.getSize().y);
  copy.update(window_);
  sf::Image image = copy.copyToImage();
  // Blending leaves its mark in the alpha channel, which a window ignores and a file would not.
  for (unsigned y = 0; y < image.getSize().y; ++y) {
    for (unsigned x = 0; x < image.getSize().x; ++x) image.setPixel(x, y, image.getPixel(x, y) + sf::Color::Black);
  }
  const sf::Vector2u size = image.getSize();
  files::save_png({image.getPixelsPtr(), std::size_t{4} * size.x * size.y}, static_cast<int>(size.x), 4, file);
}

}  // namespace toepoke::screens
