#include "content/yaml_tree.hpp"

#include <algorithm>
#include <optional>
#include <sstream>
#include <string_view>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "content/file_error.hpp"
#include "content/words.hpp"

namespace toepoke {
namespace {

constexpr std::size_t max_depth = 32;
constexpr std::size_t max_keys = 2000;

std::string_view line_of(std::string_view text, int line) {
  for (; line > 1 && text.find('\n') != std::string_view::npos; --line) text.remove_prefix(text.find('\n') + 1);
  return text.substr(0, text.find('\n'));
}

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\n") + 1 - first);
}

class TreeMaker final : public YAML::EventHandler {
 public:
  TreeMaker(const std::string& text, const std::string& file) : text_{text}, file_{file} {}

  YamlNode take_root() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (documents_++ > 0) fail(mark, "more text follows the end of the document; a file holds one document");
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { add({.line = mark.line + 1}); }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    fail(mark, "aliases (*name) are not supported; write the value out, or put it in quotes if it is text");
  }

  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                const std::string& value) override {
    require_closed_quote(mark);
    add({.kind = YamlNode::Kind::Scalar, .line = mark.line + 1, .text = trimmed(value)});
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                       YAML::EmitterStyle::value /*style*/) override {
    open(mark, YamlNode::Kind::List);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value /*style*/) override {
    open(mark, YamlNode::Kind::Map);
  }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    YamlNode node;
    std::optional<YamlNode> key;  // read, and waiting for its value
  };

  [[noreturn]] void fail(const YAML::Mark& mark, const std::string& problem) const {
    throw FileError{file_, mark.line + 1, problem};
  }

  void require_closed_quote(const YAML::Mark& mark) const {
    const auto start = static_cast<std::size_t>(mark.pos);
    if (start >= text_.size() || (text_[start] != '"' && text_[start] != '\'')) return;
    const char quote = text_[start];
    for (std::size_t at = start + 1; at < text_.size() && text_[at] != '\n'; ++at) {
      const bool escape = quote == '"' ? text_[at] == '\\' : text_.compare(at, 2, "''") == 0;
      if (escape) {
        ++at;
      } else if (text_[at] == quote) {
        return;
      }
    }
    fail(mark, fmt::format("a quote is opened and not closed; end the text with {} on the same line", quote));
  }

  void open(const YAML::Mark& mark, YamlNode::Kind kind) {
    if (open_.size() >= max_depth) fail(mark, fmt::format("nested more than {} deep", max_depth));
    open_.push_back({.node = {.kind = kind, .line = mark.line + 1}});
  }

  void close() {
    YamlNode node = std::move(open_.back().node);
    open_.pop_back();
    add(std::move(node));
  }

  void add(YamlNode node) {
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    if (parent.node.kind == YamlNode::Kind::Map) {
      if (!parent.key) {
        require_new_key(parent.node, node);
        parent.key = std::move(node);
        return;
      }
      node.key = parent.key->text;
      node.line = parent.key->line;
      parent.key.reset();
    }
    parent.node.children.push_back(std::move(node));
  }

  void require_new_key(const YamlNode& map, const YamlNode& key) const {
    if (key.kind != YamlNode::Kind::Scalar)
      throw FileError{file_, key.line, "a key must be a word, as in 'key: value'"};
    if (map.children.size() >= max_keys) throw FileError{file_, key.line, fmt::format("more than {} keys", max_keys)};
    const auto twin = std::ranges::find_if(map.children, [&](const YamlNode& n) { return same_word(n.key, key.text); });
    if (twin == map.children.end()) return;
    throw FileError{file_, key.line, fmt::format("'{}' is already given on line {}; keep one", key.text, twin->line)};
  }

  const std::string& text_;
  const std::string& file_;
  std::vector<Open> open_;
  YamlNode root_;
  int documents_ = 0;
};

// yaml-cpp notices most slips late and words them for its own authors.
std::string explained(const YAML::Exception& error, std::string_view line) {
  if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos) {
    return "this line is indented with a tab; use spaces";
  }
  if (line.starts_with("```")) return "this is a Markdown code fence; remove the ``` lines";
  if (error.msg == YAML::ErrorMsg::END_OF_SEQ_FLOW) return "a [ on or before this line is not closed; add its ]";
  if (error.msg == YAML::ErrorMsg::END_OF_MAP_FLOW) return "a { on or before this line is not closed; add its }";
  if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR) return "a quote on or before this line is not closed";
  return fmt::format("not valid YAML ({}); check the indentation, colons and quotes here", error.msg);
}

}  // namespace

YamlNode parse_yaml_tree(const std::string& text, const std::string& file) {
  std::istringstream stream{text};
  TreeMaker maker{text, file};
  try {
    YAML::Parser parser{stream};
    if (parser.HandleNextDocument(maker)) parser.HandleNextDocument(maker);
  } catch (const YAML::Exception& error) {
    const int line = std::max(error.mark.line, 0) + 1;
    throw FileError{file, line, explained(error, line_of(text, line))};
  }
  return maker.take_root();
}

}  // namespace toepoke
