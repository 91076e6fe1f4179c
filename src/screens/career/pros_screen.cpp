// A club's own footballers, and those whom it could buy or sell.
#include <fmt/format.h>

#include "career/market.hpp"
#include "career/money.hpp"
#include "screens/career/career_screens.hpp"
#include "screens/career/open_career.hpp"
#include "screens/question_screen.hpp"
#include "widgets/tactics_board.hpp"

namespace toepoke::screens {
namespace {

using career::Deal;
using career::Pro;
using widgets::money_in_words;

constexpr menu::Area card_area{menu::body.left + 2, menu::body.top + 1, 292, menu::body.height - 6};
constexpr menu::Area rows_area{330, menu::body.top + 20, 294, menu::body.height - 26};

// With the club's money above its rows.
class ClubMenu : public MenuScreen {
 public:
  ClubMenu(Console& console, std::string_view name, OpenCareer& career, int club)
      : MenuScreen{console, name}, career_{career}, club_{club} {}

 protected:
  [[nodiscard]] OpenCareer& career() const { return career_; }
  [[nodiscard]] career::World& world() const { return career_.world; }
  [[nodiscard]] int ours() const { return club_; }
  [[nodiscard]] career::Club& club() const { return world().clubs[club_]; }

  void draw_rows(Pen& pen) {
    pen.write(fmt::format("{} in the bank. Wages are {} a season", money_in_words(club().money),
                          money_in_words(career::wage_bill(club()))),
              {rows_area.left + rows_area.width / 2 - 4, menu::body.top + 4}, rows_area.width + 16,
              menu::central(menu::heading));
    draw_menu(pen, rows_area, widgets::size_to_fit(items().size(), rows_area.height));
  }

  [[nodiscard]] std::string label_of(const Pro& pro) const {
    return console().art.match.font.fitted(fmt::format("{} {}", widgets::letters_of(pro.role), pro.name), 125);
  }

 private:
  OpenCareer& career_;
  int club_;
};

class ProsScreen final : public ClubMenu {
 public:
  ProsScreen(Console& console, OpenCareer& career, int club) : ClubMenu{console, "pros", career, club} {}

  void draw(Pen& pen) override {
    pen.page("Squad");
    draw_rows(pen);
    career().pages.draw_pro(pen, ours(), club().squad[chosen()], card_area);
  }

 private:
  std::vector<MenuItem> items() override {
    std::vector<MenuItem> all;
    for (const Pro& pro : club().squad) {
      const std::string absence = widgets::absence_of(widgets::condition_of(pro.fitness));
      all.push_back(
          {.row = {.label = label_of(pro),
                   .value = absence.empty() ? fmt::format("{:.0f}, aged {}", pro.ability(), pro.age) : absence,
                   .starred = pro.trait != Trait::None},
           .about = "Footballers learn most by playing, and most of all when they are young."});
      if (!world().window_is_open) continue;
      all.back().about = "Choose a player to let go, and save the wage.";
      all.back().choose = [this, pro] { ask_whether_to_let_go(pro); };
    }
    return all;
  }

  void ask_whether_to_let_go(const Pro& pro) {
    if (const auto obstacle = career::obstacle_to_leaving(club(), pro)) {
      console().notify(*obstacle);
      return;
    }
    const auto let_go = [this, id = pro.id] {
      career::let_go(world(), ours(), id);
      career().save();
    };
    console().screens.open(
        question_screen(console(), {"let_go", fmt::format("Let {} go?", pro.name),
                                    button("Keep", "Nobody pays anything for a player whom you let go.", {}),
                                    button("Let go", "For nothing. This cannot be undone.", let_go), "Squad"}));
  }
};

class MarketScreen final : public ClubMenu {
 public:
  MarketScreen(Console& console, OpenCareer& career, int club) : ClubMenu{console, "market", career, club} {}

  void draw(Pen& pen) override {
    const std::vector<Deal> all = deals();
    pen.page("Transfers");
    draw_rows(pen);
    if (chosen() >= std::ssize(all)) {
      pen.panel(card_area);
      pen.paragraph(
          "Your scouts look for players whom you can nearly afford. The window opens again at half way, and between "
          "seasons.",
          view::grown(card_area, -40));
      return;
    }
    const Deal& deal = all[chosen()];
    career().pages.draw_pro(pen, deal.from, *world().clubs[deal.from].find(deal.player), card_area);
  }

 private:
  [[nodiscard]] std::vector<Deal> deals() const {
    std::vector<Deal> all = world().deals;
    std::erase_if(all, [this](const Deal& deal) { return deal.from != ours() && deal.to != ours(); });
    return all;
  }

  [[nodiscard]] std::string about(const Deal& deal, const Pro& pro) const {
    if (deal.from == ours()) return fmt::format("{} make this offer.", world().clubs[deal.to].colours.name);
    const double gain = career::gain_from(pro, club());
    const std::string role{name_of(pro.role, role_names)};
    return gain < 0.5 ? fmt::format("No better yet than any {} in your side.", role)
                      : fmt::format("{:.0f} better than the weakest {} in your side.", gain, role);
  }

  std::vector<MenuItem> items() override {
    std::vector<MenuItem> all;
    for (const Deal& deal : deals()) {
      const Pro& pro = *world().clubs[deal.from].find(deal.player);
      const bool selling = deal.from == ours();
      all.push_back(button(label_of(pro), career::obstacle_to(world(), deal).value_or(about(deal, pro)),
                           [this, deal, name = pro.name] { ask(deal, name); }));
      all.back().row.value = fmt::format("{} for {}", selling ? "Sell" : "Buy",
                                         money_in_words(selling ? career::proceeds_of(deal) : deal.price));
    }
    all.push_back(button("Done", "The window stays open until you play.", [this] { back(); }));
    all.back().row.leads_on = true;
    return all;
  }

  void ask(const Deal& deal, const std::string& name) {
    if (const auto obstacle = career::obstacle_to(world(), deal)) {
      console().notify(*obstacle);
      return;
    }
    const bool selling = deal.from == ours();
    const auto agree = [this, deal] {
      career::do_deal(world(), deal);
      if (deal.to == ours()) career::give_a_place_if_better(club(), deal.player);
      career().save();
      console().play(audio::Sound::Coins);
    };
    const int after = club().money + (selling ? career::proceeds_of(deal) : -deal.price);
    console().screens.open(question_screen(
        console(),
        {"deal",
         fmt::format("{} {} for {}?", selling ? "Sell" : "Sign", name,
                     money_in_words(selling ? career::proceeds_of(deal) : deal.price)),
         button("No", fmt::format("You have {}.", money_in_words(club().money)), {}),
         button("It's a deal", fmt::format("You will have {}.", money_in_words(after)), agree), "Transfers"}));
  }
};

}  // namespace

OwnedScreen pros_screen(Console& console, OpenCareer& career, int club) {
  return std::make_unique<ProsScreen>(console, career, club);
}

OwnedScreen market_screen(Console& console, OpenCareer& career, int club) {
  return std::make_unique<MarketScreen>(console, career, club);
}

}  // namespace toepoke::screens
