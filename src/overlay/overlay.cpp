#include "overlay/overlay.hpp"

#include "overlay/imgui_bridge.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"
#include "overlay/pitch/board.hpp"
#include "overlay/pitch/hand.hpp"
#include "overlay/pitch/layers.hpp"
#include "view/match_view.hpp"

namespace toepoke::overlay {
namespace {

constexpr double looks_at_files_every = 0.4;  // s

// No player can be bound to a function key. The others are the overlay's only while nobody plays.
void take_keys(const ImGuiBridge& keys, Workbench& bench, Picks& picks) {
  using Key = sf::Keyboard;
  const bool spare = bench.game().seats().empty() && !ImGui::GetIO().WantTextInput;
  const bool by_seconds = ImGui::GetIO().KeyShift;
  const auto winds = [&](Key::Key key) { return by_seconds ? keys.pressed(key) : keys.pressed_or_repeated(key); };
  if (keys.pressed(Key::F2)) picks.board = !picks.board;
  if (keys.pressed(Key::F3)) change_speed(bench, -1);
  if (keys.pressed(Key::F4)) change_speed(bench, 1);
  if (keys.pressed(Key::F5) || (spare && keys.pressed(Key::Space))) bench.pause(!bench.paused());
  if (winds(Key::F6) || (spare && winds(Key::Left))) wind(bench, by_seconds ? -ticks_per_second : -1);
  if (winds(Key::F7) || (spare && winds(Key::Right))) wind(bench, by_seconds ? ticks_per_second : 1);
}

}  // namespace

struct Overlay::Parts {
  explicit Parts(sf::RenderWindow& window) : bridge{window} {
    for (const Layer& layer : all_layers()) {
      if (layer.on_at_first) picks.layers.insert(layer.name);
    }
  }

  ImGuiBridge bridge;
  Picks picks;
  Hand hand;
  double since_files = looks_at_files_every;
  bool awaits_results = false;
};

Overlay::Overlay(sf::RenderWindow& window) : window_{window} {}

Overlay::~Overlay() = default;

Overlay::Parts& Overlay::parts() {
  if (!parts_) parts_ = std::make_unique<Parts>(window_);
  return *parts_;
}

void Overlay::handle(const sf::Event& event) { parts().bridge.handle(event); }

void Overlay::let_go() {
  if (!parts_) return;
  parts_->bridge.let_go();
  parts_->hand = {};
}

bool Overlay::has_the_keyboard() const { return parts_ && parts_->bridge.has_the_keyboard(); }

bool Overlay::is_busy() const { return parts_ && (parts_->bridge.is_busy() || parts_->awaits_results); }

void Overlay::draw(Workbench& bench, const OverlayLayout& layout, const view::MatchView& view, double seconds) {
  auto& [bridge, picks, hand, since_files, awaits_results] = parts();
  awaits_results = bench.tryout && bench.tryout->progress() < 1;
  since_files += seconds;
  if (since_files >= looks_at_files_every) {
    bench.look_at_files();
    since_files = 0;
  }

  ui::set_style(layout.em);
  bridge.begin_frame(layout.em, seconds);
  Inspection seen = inspect(bench, picks);
  seen.team_inks = inks::for_teams(view.teams());
  const sf::Vector2<double> centre_spot{view.on_screen({})};
  const Pitch& pitch = seen.match().pitch();
  const Lens lens = picks.board ? board_lens(layout, {pitch.length, pitch.width})
                                : camera_lens(layout, {centre_spot.x, centre_spot.y});
  PitchPainter painter{lens, picks.board ? layout.stage : layout.picture};

  hand.work(seen, painter);
  show_side_panel(seen, layout.side_panel);
  show_bottom_panel(seen, layout.bottom_panel);
  show_notices(seen, layout.stage);

  if (picks.board) draw_board(painter, pitch);
  draw_layers(painter, seen);
  if (picks.board) draw_counters(painter, seen);
  hand.draw(painter, seen);
  painter.finish();

  take_keys(bridge, bench, picks);
  bridge.end_frame();
}

}  // namespace toepoke::overlay
