#include "yaml_mutator.hpp"

#include <map>

#include "core/names.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"
#include "files/yaml_writer.hpp"
#include "fuzzer.hpp"

namespace toepoke::fuzz {
namespace {

using files::YamlNode;
using Kind = YamlNode::Kind;

// The ends of the ranges that the readers allow.
constexpr auto odd_numbers = words("0", "1", "2", "-1", "4", "8", "16", "20", "31", "32", "99", "100", "2000", "-2000",
                                   "9999", "99999999", "99999999", "-99999999", "2147483647", "0.5", "1e300");
constexpr auto odd_words = words("", " ", "null", "{}", "\u0301", "Zoë", "arcade", "classic", "cage", "genius", "cup",
                                 "league", "rotation", "winner_stays", "knockout", "world_cup", "keeper", "striker");

// Nodes by the two keys that they lie under. Drawing from these evenly gives a career's one `season` as many changes as
// its thousands of ratings.
using Fields = std::map<std::string, std::vector<YamlNode*>>;

void gather(YamlNode& node, const std::string& above, const std::string& name, Fields& fields) {
  fields[above + '.' + name].push_back(&node);
  for (YamlNode& child : node.children) {
    if (node.kind == Kind::Map) {
      gather(child, name, child.key, fields);
    } else {
      gather(child, above, name + "[]", fields);
    }
  }
}

std::string changed_text(const std::string& text, Random& random) {
  if (text == "true" || text == "false") return text == "true" ? "false" : "true";
  if (random.chance(0.15)) return with_bytes_changed(text);
  const std::optional<double> number = files::parse_number(text);
  if (!number) return std::string{random.one_of(odd_words)};
  if (random.chance(0.3)) return fmt::format("{}", *number + (random.chance(0.5) ? 1 : -1));
  return std::string{random.one_of(odd_numbers)};
}

// A list is emptied, shortened, lengthened or put in another order. A map can only lose a key.
void change_children(YamlNode& node, Random& random) {
  std::vector<YamlNode>& children = node.children;
  const auto one = children.begin() + random.below(static_cast<int>(children.size()));
  switch (node.kind == Kind::Map ? 0 : random.below(5)) {
    case 0: children.erase(one); break;
    case 1: children.erase(one, children.end()); break;
    case 2: children.clear(); break;
    case 3: std::iter_swap(one, children.begin()); break;
    default: children.insert(one, random.chance(0.5) ? 1 : 30, *one);
  }
}

void change(const std::vector<YamlNode*>& alike, Random& random) {
  YamlNode& node = *random.one_of(alike);
  if (!node.children.empty()) {
    change_children(node, random);
  } else if (alike.size() > 1 && random.chance(0.3)) {
    node = YamlNode{*random.one_of(alike)};
  } else {
    node.kind = Kind::Scalar;
    node.text = changed_text(node.text, random);
    if (!random.chance(0.3)) return;
    for (YamlNode* const other : alike) other->text = node.text;
  }
}

}  // namespace

std::string with_a_node_changed(const std::string& text, Random& random) {
  auto root = unless_refused([&] { return files::parse_yaml_tree(files::decoded_text(text, ""), ""); });
  if (!root) return with_bytes_changed(text);
  Fields fields;
  gather(*root, "", "", fields);
  change(std::next(fields.begin(), random.below(static_cast<int>(fields.size())))->second, random);
  return files::YamlValue{*root}.text();
}

}  // namespace toepoke::fuzz
