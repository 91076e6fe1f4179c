// A vector that keeps its items inside itself, so that a game copies by assignment and its lists never allocate.
#pragma once

#include <array>
#include <cassert>

namespace toepoke {

template <class T, int Capacity>
class FixedVector {
 public:
  constexpr FixedVector() = default;
  explicit constexpr FixedVector(int size) : size_{size} { assert(size <= Capacity); }

  constexpr T& push_back(const T& item) {
    assert(size_ < Capacity);
    return items_[size_++] = item;
  }
  constexpr void clear() { size_ = 0; }

  [[nodiscard]] constexpr int size() const { return size_; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }

  constexpr T& operator[](int index) {
    assert(has(index));
    return items_[index];
  }
  constexpr const T& operator[](int index) const {
    assert(has(index));
    return items_[index];
  }

  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return items_.data() + size_; }
  [[nodiscard]] constexpr const T* begin() const { return items_.data(); }
  [[nodiscard]] constexpr const T* end() const { return items_.data() + size_; }

 private:
  // A negative index wraps round, so one comparison checks both ends.
  [[nodiscard]] constexpr bool has(int index) const {
    return static_cast<unsigned>(index) < static_cast<unsigned>(size_);
  }

  std::array<T, Capacity> items_ = std::array<T, Capacity>();  // braces here crash g++ 12
  int size_ = 0;
};

}  // namespace toepoke
