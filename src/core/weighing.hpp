// A choice among kicks or places: list the options, score each as a sum of weight x rating, and take the best.
#pragma once

#include <cassert>
#include <cstring>
#include <limits>
#include <memory>

#include "core/observer.hpp"

namespace toepoke {

// A tick makes many of these, so the room for terms is neither cleared nor copied beyond those that have been added.
class Score {
 public:
  Score() {}  // NOLINT(modernize-use-equals-default)
  Score(const Score& other) { *this = other; }
  Score& operator=(const Score& other) {
    if (this == &other) return *this;
    std::memcpy(terms_, other.terms_, other.count_ * sizeof(Term));
    count_ = other.count_;
    total_ = other.total_;
    return *this;
  }

  Score& add(std::string_view name, double weight, double rating) {
    assert(rating >= 0 && rating <= 1 && count_ < most_terms);
    std::construct_at(terms_ + count_++, Term{name, weight, rating});
    total_ += weight * rating;
    return *this;
  }

  [[nodiscard]] double total() const { return total_; }
  [[nodiscard]] std::span<const Term> terms() const { return {terms_, count_}; }

 private:
  static constexpr std::size_t most_terms = 20;

  union {
    Term terms_[most_terms];  // NOLINT(modernize-avoid-c-arrays,readability-identifier-naming)
  };
  std::size_t count_ = 0;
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
