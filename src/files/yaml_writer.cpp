#include "files/yaml_writer.hpp"

#include <algorithm>
#include <cctype>

#include <yaml-cpp/emitter.h>

#include "files/words.hpp"

namespace toepoke::files {
namespace {

constexpr std::size_t longest_line = 110;
constexpr int deepest_block = 2;

// The reader looks for slips in bare text, so only a simple word or a number goes without quotes.
void emit(YAML::Emitter& out, const std::string& text) {
  const auto simple = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_' || byte == '-'; };
  const bool word = std::ranges::all_of(text, simple) && !text.starts_with('-') && !same_word(text, "null");
  out << (word || parse_number(text) ? YAML::Auto : YAML::DoubleQuoted) << text;
}

std::size_t width_of(const YamlNode& node) {
  std::size_t width = node.key.size() + node.text.size() + 3;
  for (const YamlNode& child : node.children) width += width_of(child);
  return width;
}

void emit(YAML::Emitter& out, const YamlNode& node, int depth) {
  if (node.kind == YamlNode::Kind::Empty) out << YAML::Null;
  if (node.kind == YamlNode::Kind::Scalar) emit(out, node.text);
  const bool map = node.kind == YamlNode::Kind::Map;
  if (!map && node.kind != YamlNode::Kind::List) return;
  const bool numbers = !map && std::ranges::all_of(node.children, [](const YamlNode& item) {
    return parse_number(item.text).has_value();
  });
  if (depth > deepest_block || numbers || (depth > 0 && width_of(node) <= longest_line)) out << YAML::Flow;
  out << (map ? YAML::BeginMap : YAML::BeginSeq);
  for (const YamlNode& child : node.children) {
    if (map) emit(out, child.key);
    emit(out, child, depth + 1);
  }
  out << (map ? YAML::EndMap : YAML::EndSeq);
}

}  // namespace

YamlValue YamlValue::map(std::initializer_list<Entry> entries) {
  YamlValue map{YamlNode{.kind = YamlNode::Kind::Map}};
  for (const auto& [key, value] : entries) map.add(key, value);
  return map;
}

void YamlValue::add(std::string_view key, YamlValue value) {
  node_.children.emplace_back(std::move(value.node_)).key = key;
}

std::string YamlValue::text(const std::string& comment) const {
  YAML::Emitter out;
  if (!comment.empty()) out << YAML::Comment(comment);
  emit(out, node_, 0);
  return std::string{out.c_str()} + '\n';
}

}  // namespace toepoke::files
