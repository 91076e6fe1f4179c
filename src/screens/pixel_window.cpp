#include "screens/pixel_window.hpp"

#include <sstream>

#include <SFML/Graphics/Sprite.hpp>
#include <SFML/System/Err.hpp>

#include "content/file_error.hpp"
#include "content/locations.hpp"
#include "content/png_file.hpp"
#include "view/projection.hpp"

namespace toepoke {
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

int largest_scale(unsigned width, unsigned height) {
  return std::max(std::min(static_cast<int>(width) / screen_width, static_cast<int>(height) / screen_height), 1);
}

// SFML reports on its own stream what we either report better or can do without, such as vertical sync.
class Hush {
 public:
  Hush() : previous_{sf::err().rdbuf(&swallowed_)} {}
  Hush(const Hush&) = delete;
  Hush& operator=(const Hush&) = delete;
  ~Hush() { sf::err().rdbuf(previous_); }

 private:
  std::stringbuf swallowed_;
  std::streambuf* previous_;
};

}  // namespace

PixelWindow::PixelWindow(std::optional<int> scale, bool fullscreen) : fullscreen_{fullscreen} {
  const Hush hush;
  // Leave room for the title bar and the desktop's panels.
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  const auto size = static_cast<unsigned>(scale.value_or(largest_scale(desktop.width, desktop.height * 9 / 10)));
  windowed_size_ = {screen_width * size, screen_height * size};
  open();
  if (!window_.isOpen() || !canvas_.create(screen_width, screen_height)) {
    throw FileError{"toepoke: cannot open an OpenGL window; check that a graphics driver or Mesa is installed"};
  }
}

void PixelWindow::open() {
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  if (fullscreen_) {
    window_.create(desktop, "Toepoke", sf::Style::Fullscreen);
  } else {
    window_.create({windowed_size_.x, windowed_size_.y}, "Toepoke");
    // SFML 2.5 centres a window's height on the desktop's width.
    const int spare = static_cast<int>(desktop.height) - static_cast<int>(window_.getSize().y);
    if (window_.getPosition().y > spare) window_.setPosition({window_.getPosition().x, std::max(spare / 2, 0)});
  }
  if (sf::Image icon; icon.loadFromFile((game_root() / "sprites" / "icon.png").string())) {
    window_.setIcon(icon.getSize().x, icon.getSize().y, icon.getPixelsPtr());
  }
  window_.setVerticalSyncEnabled(true);
  window_.setKeyRepeatEnabled(false);
}

bool PixelWindow::set_fullscreen(bool fullscreen) {
  if (fullscreen == fullscreen_) return false;
  const Hush hush;
  if (fullscreen) windowed_size_ = window_.getSize();
  fullscreen_ = fullscreen;
  open();
  return true;
}

double PixelWindow::scale() const {
  const sf::Vector2<double> size{window_.getSize()};
  const double fits = std::min(size.x / screen_width, size.y / screen_height);
  return fits < 1 ? fits : std::floor(fits);
}

void PixelWindow::show_canvas() {
  show_canvas({std::floor((window_.getSize().x - screen_width * scale()) / 2),
               std::floor((window_.getSize().y - screen_height * scale()) / 2)},
              scale());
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
  const Hush hush;
  sf::Texture copy;
  copy.create(window_.getSize().x, window_.getSize().y);
  copy.update(window_);
  sf::Image image = copy.copyToImage();
  // Blending leaves its mark in the alpha channel, which a window ignores and a file would not.
  for (unsigned y = 0; y < image.getSize().y; ++y) {
    for (unsigned x = 0; x < image.getSize().x; ++x) image.setPixel(x, y, image.getPixel(x, y) + sf::Color::Black);
  }
  const sf::Vector2u size = image.getSize();
  save_png({image.getPixelsPtr(), std::size_t{4} * size.x * size.y}, static_cast<int>(size.x), 4, file);
}

}  // namespace toepoke
