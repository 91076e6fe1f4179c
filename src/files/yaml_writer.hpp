// The one writer of YAML. What it writes, `Yaml` reads back as the same value.
#pragma once

#include <initializer_list>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "files/yaml_tree.hpp"

namespace toepoke::files {

// Text, a number, a truth value, a range of any of these, or a map.
class YamlValue {
 public:
  using Entry = std::pair<std::string_view, YamlValue>;

  template <class Value>
  YamlValue(const Value& value) {
    if constexpr (std::same_as<Value, YamlNode>) {
      node_ = value;
    } else if constexpr (std::ranges::range<Value> && !std::convertible_to<Value, std::string_view>) {
      node_.kind = YamlNode::Kind::List;
      for (const auto& item : value) node_.children.push_back(YamlValue{item}.node_);
    } else {
      node_ = {.kind = YamlNode::Kind::Scalar, .text = fmt::format("{}", value)};
    }
  }

  static YamlValue map(std::initializer_list<Entry> entries = {});
  // To a map.
  void add(std::string_view key, YamlValue value);

  // A whole file. A value goes on one line if it is short, lies deep, or is a list of numbers.
  [[nodiscard]] std::string text(const std::string& comment = "") const;

 private:
  YamlNode node_;
};

}  // namespace toepoke::files
