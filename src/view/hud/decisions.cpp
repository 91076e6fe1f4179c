#include "view/hud/decisions.hpp"

#include <fmt/format.h>

#include "core/overloaded.hpp"
#include "match/events.hpp"

namespace toepoke::view {
namespace {

constexpr Tick time_to_glance = 100;
constexpr Tick time_to_read = 200;

constexpr auto restart_words = names_of<RestartKind>({{RestartKind::KickOff, "Kick-off"},
                                                      {RestartKind::ThrowIn, "Throw-in"},
                                                      {RestartKind::GoalKick, "Goal kick"},
                                                      {RestartKind::Corner, "Corner"},
                                                      {RestartKind::FreeKick, "Free kick"},
                                                      {RestartKind::IndirectFreeKick, "Indirect free kick"},
                                                      {RestartKind::Penalty, "Penalty"},
                                                      {RestartKind::DropBall, "Drop ball"}});
constexpr auto reason_words = names_of<Reason>({{Reason::None, ""},
                                                {Reason::OutOfPlay, ""},
                                                {Reason::Offside, "beyond the line at the pass"},
                                                {Reason::Trip, "tripped an opponent"},
                                                {Reason::ManFirst, "took the legs before the ball"},
                                                {Reason::FromBehind, "slid in from behind"},
                                                {Reason::Reckless, "went in too fast"},
                                                {Reason::SecondTouch, "the taker played it twice"},
                                                {Reason::HeldTooLong, "the keeper held it too long"},
                                                {Reason::StraightIn, "no goal straight from that restart"},
                                                {Reason::OwedARed, "played on after a sending-off offence"}});
constexpr auto card_words = names_of<CardReason>({{CardReason::FromBehind, "slid in from behind"},
                                                  {CardReason::Reckless, "a reckless tackle"},
                                                  {CardReason::DeniedAChance, "denied a clear chance"},
                                                  {CardReason::SecondYellow, "a second yellow card"}});
static_assert(restart_words.size() == restart_names.size() && reason_words.size() == reason_names.size() &&
              card_words.size() == card_reason_names.size());

bool names_a_culprit(Reason reason) { return reason >= Reason::Offside && reason <= Reason::Reckless; }

}  // namespace

std::string Decisions::player_name(PlayerIndex player, const Snapshot& now) const {
  const SeenPlayer& seen = now.players[player];
  return teams_[seen.side].squad.at(seen.slot).name;
}

void Decisions::announce(const RestartAwarded& award, const Snapshot& now, Tick given) {
  if (award.kind == RestartKind::KickOff || now.phase == Phase::Shootout) return;
  std::string why{name_of(award.reason, reason_words)};
  const Tick lasts = why.empty() ? time_to_glance : time_to_read;
  if (names_a_culprit(award.reason) && culprit_ != nobody) why = fmt::format("{}: {}", player_name(culprit_, now), why);
  std::string what{award.reason == Reason::Offside ? "Offside" : name_of(award.kind, restart_words)};
  if (award.kind == RestartKind::Penalty) what += "!";
  decision_ = Notice{.what = what, .why = why, .side = award.side, .from = given, .until = given + lasts};
  if (booking_ && booking_->from == now.tick) tell_it_with_the_card(award);
}

void Decisions::note(const Event& event, const Snapshot& now) {
  const auto about = [&](PlayerIndex player, const char* what, std::string_view why, Tick lasts,
                         std::optional<int> slot = {}) {
    const SeenPlayer& seen = now.players[player];
    const std::string& name = teams_[seen.side].squad.at(slot.value_or(seen.slot)).name;
    return Notice{.what = what,
                  .why = why.empty() ? name : fmt::format("{}: {}", name, why),
                  .side = seen.side,
                  .from = now.tick,
                  .until = now.tick + lasts};
  };
  std::visit(Overloaded{[&](const Foul& foul) {
                          culprit_ = foul.player;
                          if (!foul.advantage) return;
                          decision_ = about(foul.player, "Advantage", name_of(foul.reason, reason_words), time_to_read);
                          decision_->side = other(decision_->side);
                        },
                        [&](const Offside& offside) {
                          culprit_ = offside.player;
                          offside_ = offside;
                          offside_given_ = now.tick;
                        },
                        [&](const Booking& booking) {
                          booking_ = about(booking.player, booking.colour == CardColour::Red ? "Sent off" : "Booked",
                                           name_of(booking.reason, card_words), time_to_read, booking.of.slot);
                          booking_->card = last_card_ = booking.colour;
                        },
                        [&](const ShootoutKick& kick) {
                          decision_ = about(kick.player, kick.scored ? "Scored!" : "No goal!", "", time_to_glance);
                        },
                        [](const auto&) {}},
             event);
}

// The card's notice gives the reason already, so all that it lacks is the restart.
void Decisions::tell_it_with_the_card(const RestartAwarded& award) {
  const std::string_view restart = name_of(award.kind, restart_words);
  if (award.kind == RestartKind::Penalty) booking_->what = fmt::format("{} {}", decision_->what, booking_->what);
  booking_->why += fmt::format("  ·  {} to {}", restart, teams_[award.side].short_name);
  decision_.reset();
}

void Decisions::start_from(const Snapshot& now) {
  decision_ = booking_ = std::nullopt;
  offside_.reset();
  culprit_ = nobody;
  if (now.set_piece) announce(now.set_piece->award, now, now.tick - now.phase_age);
  watch(now);
}

void Decisions::watch(const Snapshot& now) {
  // The culprit first, in whatever order the events came.
  for (const Event& event : now.events) note(event, now);
  for (const Event& event : now.events) {
    if (const auto* const award = std::get_if<RestartAwarded>(&event)) announce(*award, now, now.tick);
  }

  // A banner takes the place of a decision, but not of a card, which may have been held over until then.
  const bool banner_is_up = now.phase == Phase::Goal || now.phase == Phase::Break || now.phase == Phase::FullTime;
  if (decision_ && (now.tick >= decision_->until || banner_is_up)) decision_.reset();
  if (booking_ && now.tick >= booking_->until) booking_.reset();
  if (now.phase != Phase::Restart || now.tick - offside_given_ >= time_to_read) offside_.reset();
}

std::vector<Notice> Decisions::notices() const {
  std::vector<Notice> all;
  if (decision_) all.push_back(*decision_);
  if (booking_) all.push_back(*booking_);
  return all;
}

}  // namespace toepoke::view
