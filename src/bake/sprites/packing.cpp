#include "bake/sprites/packing.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace toepoke::bake {

Packing pack(std::span<const assets::Pixels> sizes, int width) {
  std::vector<std::size_t> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair{-sizes[index].y, index}; });

  Packing packing{.size = {width, 0}, .corners = std::vector<assets::Pixels>(sizes.size())};
  assets::Pixels next;
  for (const std::size_t index : order) {
    if (next.x + sizes[index].x > width) next = {0, packing.size.y};
    packing.corners[index] = next;
    packing.size.y = std::max(packing.size.y, next.y + sizes[index].y);
    next.x += sizes[index].x;
  }
  return packing;
}

}  // namespace toepoke::bake
