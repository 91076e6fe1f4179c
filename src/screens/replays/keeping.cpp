#include "screens/replays/keeping.hpp"

#include <SFML/Graphics/Sprite.hpp>
#include <fmt/format.h>

#include "replay/library.hpp"
#include "screens/menu_screen.hpp"
#include "screens/replays/gif_export.hpp"
#include "screens/replays/replay_chrome.hpp"

namespace toepoke::screens {
namespace {

void announce(Console& console, const std::string& news) {
  console.play(audio::Sound::Join);
  console.notify(news, menu::green);
}

class GifScreen final : public Screen {
 public:
  GifScreen(const Showing& showing, replay::Stretch stretch)
      : Screen{showing.console, "gif"},
        title_{replay::title_of(showing.replay.excerpt(stretch.from, stretch.to))},
        export_{showing.replay, showing.view, stretch},
        filming_{export_.film_a_frame()} {}

  void press(const Press& press) override {
    if (press.nav == Nav::Back) console().screens.close(*this);
  }

  void tick() override {
    if (filming_) {
      filming_ = export_.film_a_frame();
      return;
    }
    console().screens.close(*this);
    console().guarded([this] {
      const std::filesystem::path file = replay::add_to_library(title_, "gif", export_.finish());
      announce(console(), "The GIF is in " + file.parent_path().string());
    });
  }

  [[nodiscard]] bool has_scene() const override { return true; }
  void draw_scene(sf::RenderTarget& canvas, double /*blend*/) override {
    canvas.draw(sf::Sprite{export_.last_frame()});
  }

  void draw(Pen& pen) override {
    draw_progress(pen, "Making a GIF", export_.progress());
    pen.footer(std::array{console().prompt(Nav::Back, "Cancel")});
  }

 private:
  std::string title_;
  GifExport export_;
  bool filming_;
};

class SaveScreen final : public MenuScreen {
 public:
  SaveScreen(const Showing& showing, replay::Stretch stretch, std::string what)
      : MenuScreen{showing.console, "save_replay"},
        replay_{showing.replay},
        stretch_{stretch},
        what_{std::move(what)} {}

  void draw(Pen& pen) override { draw_dialog(pen, "Save"); }

 private:
  std::vector<MenuItem> items() override {
    const std::string about = "Watch it again from Replays, on the title screen.";
    return {button(what_, about, [this] { keep(replay_.excerpt(stretch_.from, stretch_.to)); }),
            button("The whole replay", about, [this] { keep(replay_); })};
  }

  void keep(const replay::Replay& replay) {
    keep_replay(console(), replay);
    back();
  }

  const replay::Replay& replay_;
  replay::Stretch stretch_;
  std::string what_;
};

}  // namespace

void keep_replay(Console& console, const replay::Replay& replay) {
  const std::string title = replay::title_of(replay);
  replay::add_to_library(title, "replay", replay::replay_bytes(replay));
  announce(console, fmt::format("'{}' is saved in Replays, on the title screen", title));
}

OwnedScreen gif_screen(const Showing& showing, replay::Stretch stretch) {
  return std::make_unique<GifScreen>(showing, stretch);
}

OwnedScreen save_screen(const Showing& showing, replay::Stretch stretch, std::string what) {
  return std::make_unique<SaveScreen>(showing, stretch, std::move(what));
}

}  // namespace toepoke::screens
