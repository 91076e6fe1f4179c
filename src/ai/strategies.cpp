#include "ai/strategies.hpp"

#include "ai/attack/support.hpp"
#include "ai/defence/cover.hpp"

namespace toepoke {
namespace {

constexpr Strategy pass_and_move{"pass and move", find_space};
constexpr Strategy rigid_attack{"keep the shape", keep_the_shape};
constexpr Strategy man_and_ball{"mark and cover", mark_and_cover};
constexpr Strategy zonal_defence{"hold the zones", hold_the_zone};

}  // namespace

const Strategy& attacking_strategy(const Situation& now) {
  return now.tuning.systems.support > 0 ? pass_and_move : rigid_attack;
}

const Strategy& defending_strategy(const Situation& now) {
  return now.tuning.systems.marking > 0 && now.duty().job != Job::Wall ? man_and_ball : zonal_defence;
}

}  // namespace toepoke
