// A choice among kicks or places: list the options, score each as a sum of weight x rating, and take the best.
#pragma once

#include <cassert>
#include <limits>

#include "core/fixed_vector.hpp"
#include "core/observer.hpp"

namespace toepoke {

class Score {
 public:
  Score& add(std::string_view name, double weight, double rating) {
    assert(rating >= 0 && rating <= 1);
    terms_.push_back({name, weight, rating});
    total_ += weight * rating;
    return *this;
  }

  [[nodiscard]] double total() const { return total_; }
  [[nodiscard]] std::span<const Term> terms() const { return {terms_.begin(), terms_.end()}; }

 private:
  FixedVector<Term, 20> terms_;
  double total_ = 0;
};

template <class Choice>
class Weighing {
 public:
  // The fallback is what he does if there turn out to be no options.
  Weighing(std::string_view question, int player, Observer* observer, const Choice& fallback = {})
      : observer_{observer}, best_{fallback} {
    if (observer_) observer_->weighing(player, question);
  }

  void consider(const Choice& choice, std::string_view name, Vec2 target, const Score& score) {
    if (observer_) observer_->option(name, target, score.terms(), score.total());
    if (score.total() <= best_score_) return;
    best_ = choice;
    best_score_ = score.total();
  }

  // Of equals, the first.
  [[nodiscard]] const Choice& best() const { return best_; }
  [[nodiscard]] double best_score() const { return best_score_; }

 private:
  Observer* observer_;
  Choice best_;
  double best_score_ = std::numeric_limits<double>::lowest();
};

}  // namespace toepoke
