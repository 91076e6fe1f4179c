#include "lab/points.hpp"

#include <cmath>

#include "core/scalar.hpp"

namespace toepoke::lab {

double Points::share() const { return matches() == 0 ? 0.5 : (wins.home + draws / 2.0) / matches(); }

// Wilson's score interval, which stays honest near 0 and 1 and over few matches. Draws vary less than it assumes, so
// it errs on the wide side.
Points::Interval Points::interval() const {
  if (matches() == 0) return {};
  constexpr double z = 1.96;
  const double doubt = squared(z) / matches();
  const double middle = (share() + doubt / 2) / (1 + doubt);
  const double reach = z * std::sqrt((share() * (1 - share()) + doubt / 4) / matches()) / (1 + doubt);
  return {at_least(middle - reach, 0), at_most(middle + reach, 1)};
}

}  // namespace toepoke::lab
