#include "files/yaml_tree.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <string_view>

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "core/file_error.hpp"
#include "files/letters.hpp"
#include "files/yaml_slips.hpp"

namespace toepoke::files {
namespace {

std::string_view line_of(std::string_view text, int line) {
  for (; line > 1 && text.find('\n') != std::string_view::npos; --line) text.remove_prefix(text.find('\n') + 1);
  return text.substr(0, text.find('\n'));
}

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\n") + 1 - first);
}

struct Extent {
  std::size_t bytes = 0;
  int depth = 0;
};

Extent extent_of(const YamlNode& node) {
  Extent extent{1 + node.key.size() + node.text.size()};
  for (const YamlNode& child : node.children) {
    const Extent inner = extent_of(child);
    extent = {extent.bytes + inner.bytes, std::max(extent.depth, inner.depth + 1)};
  }
  return extent;
}

class TreeMaker final : public YAML::EventHandler {
 public:
  TreeMaker(const std::string& text, const std::string& file) : text_{text}, file_{file} {}

  YamlNode take_root() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (documents_++ > 0) fail(mark, "more text follows the end of the document; a file holds one document");
  }
  void OnDocumentEnd() override {}

  // Null is somebody's name.
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::string_view start = source_at(mark).substr(0, 5);
    const std::string word{start.substr(0, start.find_first_of(" ,]}\n"))};
    const bool named = word == "Null" || word == "NULL";
    add(named ? YamlNode{.kind = YamlNode::Kind::Scalar, .line = mark.line + 1, .text = word}
              : YamlNode{.line = mark.line + 1},
        anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) fail(mark, "this alias is inside the value that it stands for; write the value out");
    const Extent extent = extent_of(found->second);
    aliased_bytes_ += extent.bytes;
    if (aliased_bytes_ > max_aliased_bytes) {
      fail(mark, fmt::format("aliases stand for more than the limit of {} KB", max_aliased_bytes / 1000));
    }
    require_room(mark, extent.depth);
    add(found->second, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    if (tag.size() > 1 && tag.starts_with('!')) fail(mark, "text that starts with ! must be in quotes");
    if (const std::string slip = slip_in_value(source_at(mark), value); !slip.empty()) fail(mark, slip);
    if (length_of_text(value) < value.size()) fail(mark, R"(a \ here stands for no letter; write \\ for a backslash)");
    YamlNode node{.kind = YamlNode::Kind::Scalar, .line = mark.line + 1, .text = trimmed(value)};
    if (tag == "?") note_slips_in_bare_text(node, source_at(mark), anchor);
    add(std::move(node), anchor);
  }

  void OnAnchor(const YAML::Mark& /*mark*/, const std::string& name) override { anchor_name_ = name; }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(mark, YamlNode::Kind::List, anchor);
    open_.back().style = style;
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(mark, YamlNode::Kind::Map, anchor);
    open_.back().style = style;
  }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    YamlNode node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    YAML::EmitterStyle::value style = YAML::EmitterStyle::Default;
    std::optional<YamlNode> key;           // read, and waiting for its value
    std::map<std::string, int> key_lines;  // by folded key
  };

  [[noreturn]] void fail(const YAML::Mark& mark, const std::string& problem) const {
    throw FileError{file_, mark.line + 1, problem};
  }

  [[nodiscard]] std::string_view source_at(const YAML::Mark& mark) const {
    return std::string_view{text_}.substr(std::min(static_cast<std::size_t>(mark.pos), text_.size()));
  }

  void note_slips_in_bare_text(YamlNode& node, std::string_view source, YAML::anchor_t anchor) const {
    const bool item = !open_.empty() && open_.back().node.kind == YamlNode::Kind::List;
    const bool in_braces = !open_.empty() && open_.back().style == YAML::EmitterStyle::Flow;
    if (anchor != YAML::NullAnchor) {
      if (text_.find("*" + anchor_name_) == std::string::npos) node.slip = YamlNode::Slip::UnusedAnchor;
    } else if (item && !source.starts_with(node.text)) {
      // A dash belongs at the start of the later line, and a comma at the end of the earlier.
      const bool dashed = open_.back().style == YAML::EmitterStyle::Block;
      node.slip = dashed ? YamlNode::Slip::MissingDash : YamlNode::Slip::MissingComma;
      const std::size_t next_words = source.find_first_not_of(" \n", source.find('\n'));
      if (dashed) node.line += static_cast<int>(std::ranges::count(source.substr(0, next_words), '\n'));
    } else if ((item || in_braces) && holds_key_without_space(node.text)) {
      node.slip = YamlNode::Slip::KeyWithoutSpace;
    } else if (leaves_curly_quote_open(node.text)) {
      node.slip = YamlNode::Slip::OpenCurlyQuote;
    }
    node.text = trimmed(std::string{without_curly_quotes(node.text)});
  }

  void require_room(const YAML::Mark& mark, int depth) const {
    if (std::ssize(open_) + depth > max_nesting) fail(mark, fmt::format("nested more than {} deep", max_nesting));
  }

  void open(const YAML::Mark& mark, YamlNode::Kind kind, YAML::anchor_t anchor) {
    require_room(mark, 1);
    open_.push_back({.node = {.kind = kind, .line = mark.line + 1}, .anchor = anchor});
  }

  void close() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    add(std::move(closed.node), closed.anchor);
  }

  void add(YamlNode node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) anchored_[anchor] = node;
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    if (parent.node.kind == YamlNode::Kind::Map) {
      if (!parent.key) {
        note_key(parent.key_lines, node);
        parent.key = std::move(node);
        return;
      }
      node.key = parent.key->text;
      node.line = parent.key->line;
      parent.key.reset();
    }
    parent.node.children.push_back(std::move(node));
  }

  void note_key(std::map<std::string, int>& key_lines, const YamlNode& key) const {
    const auto refuse = [&](const std::string& problem) { throw FileError{file_, key.line, problem}; };
    if (key.kind != YamlNode::Kind::Scalar) refuse("a key must be a word, as in 'key: value'");
    if (key_lines.size() >= max_keys) refuse(fmt::format("more than {} keys", max_keys));
    const auto [entry, is_new] = key_lines.emplace(folded(key.text), key.line);
    if (!is_new) refuse(fmt::format("'{}' is already given on line {}; keep one", shortened(key.text), entry->second));
  }

  const std::string& text_;
  const std::string& file_;
  std::vector<Open> open_;
  YamlNode root_;
  int documents_ = 0;
  std::string anchor_name_;  // the latest
  std::map<YAML::anchor_t, YamlNode> anchored_;
  std::size_t aliased_bytes_ = 0;
};

// yaml-cpp notices most slips late and words them for its own authors.
std::string explained(const YAML::Exception& error) {
  if (error.msg == YAML::ErrorMsg::UNKNOWN_ANCHOR) return "text that starts with * must be in quotes";
  if (error.msg == YAML::ErrorMsg::END_OF_SEQ_FLOW) return "a [ on or before this line is not closed; add its ]";
  if (error.msg == YAML::ErrorMsg::END_OF_MAP_FLOW) return "a { on or before this line is not closed; add its }";
  if (error.msg == YAML::ErrorMsg::MAP_VALUE) {
    return "a colon is out of place; put text that holds one in quotes, or check the indentation";
  }
  return fmt::format("not valid YAML ({}); check the indentation, colons and quotes here", error.msg);
}

}  // namespace

YamlNode parse_yaml_tree(const std::string& text, const std::string& file) {
  refuse_slips(text, file);
  std::istringstream stream{text};
  TreeMaker maker{text, file};
  try {
    YAML::Parser parser{stream};
    if (parser.HandleNextDocument(maker)) parser.HandleNextDocument(maker);
  } catch (const YAML::Exception& error) {
    const int line = std::max(error.mark.line, 0) + 1;
    for (const int suspect : {line, std::max(line - 1, 1)}) {
      if (lacks_space_after_colon(line_of(text, suspect)))
        throw FileError{file, suspect, "put a space after the colon"};
    }
    throw FileError{file, line, explained(error)};
  }
  return maker.take_root();
}

}  // namespace toepoke::files
