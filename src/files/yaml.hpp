// The one strict reader behind every data file. Each accessor gives a value of the kind and range asked for, or throws
// a FileError that says `file:line:`, what is wrong and what would be right. Keys and names match in any letter case.
#pragma once

#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/vec.hpp"

namespace toepoke::files {

struct YamlNode;

// A value in a file. Cheap to copy, and it keeps the file's contents alive.
class Yaml {
 public:
  static Yaml load(const std::filesystem::path& path);
  static Yaml parse(const std::string& text, const std::string& file);

  // Maps. Call allow_only first, so that a misspelt key is reported as that and never ignored.
  void allow_only(std::span<const std::string_view> keys) const;
  void allow_only(std::initializer_list<std::string_view> keys) const { allow_only({keys.begin(), keys.size()}); }
  [[nodiscard]] Yaml operator[](std::string_view key) const;
  [[nodiscard]] std::optional<Yaml> find(std::string_view key) const;
  [[nodiscard]] std::vector<Yaml> entries() const;
  [[nodiscard]] const std::string& key() const;  // under which this value stands
  [[nodiscard]] bool is_map() const;

  // Lists.
  [[nodiscard]] bool is_list() const;
  [[nodiscard]] std::vector<Yaml> items() const;
  [[nodiscard]] std::vector<double> numbers(std::size_t count, double lowest, double highest) const;
  [[nodiscard]] Vec2 vec2(double limit) const;  // each coordinate from -limit to limit
  [[nodiscard]] Vec3 vec3(double limit) const;

  // Single values.
  [[nodiscard]] const std::string& text() const;
  [[nodiscard]] const std::string& prose() const;  // any words at all, so that only how they were typed shows a slip
  [[nodiscard]] double number(double lowest, double highest) const;
  [[nodiscard]] int integer(int lowest, int highest) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] int choice(std::span<const std::string_view> names) const;  // its place among the names

  // For an enum whose names are listed in order.
  template <class Enum>
  [[nodiscard]] Enum as(std::span<const std::string_view> names) const {
    return static_cast<Enum>(choice(names));
  }

  [[nodiscard]] const std::string& file() const;

  [[nodiscard]] const YamlNode& node() const { return *node_; }  // for writing it again

  [[noreturn]] void fail(const std::string& problem) const;

 private:
  struct Document;

  Yaml(std::shared_ptr<const Document> document, const YamlNode& node, std::string label);
  [[nodiscard]] Yaml child(const YamlNode& node) const;
  [[nodiscard]] const std::vector<YamlNode>& keys() const;

  std::shared_ptr<const Document> document_;
  const YamlNode* node_;
  std::string label_;  // what errors call this value
};

}  // namespace toepoke::files
