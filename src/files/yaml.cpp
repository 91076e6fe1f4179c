#include "files/yaml.hpp"

#include <array>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "files/letters.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"
#include "files/yaml_slips.hpp"
#include "files/yaml_tree.hpp"

namespace toepoke::files {

using Kind = YamlNode::Kind;

namespace {

constexpr const char* comma_hint = "write decimals with a point, as in 1.5";

std::string advice_for_key(const std::string& key, std::span<const std::string_view> keys) {
  if (parse_number(key)) return comma_hint;  // in {a: 1,5} the 5 reads as a key
  if (lacks_space_after_colon(key)) return "put a space after the colon";
  if (key == "<<") return "maps cannot be merged, so write their keys out";
  return suggestion(key, keys);
}

}  // namespace

struct Yaml::Document {
  std::string file;
  YamlNode root;
};

Yaml::Yaml(std::shared_ptr<const Document> document, const YamlNode& node, std::string label)
    : document_{std::move(document)}, node_{&node}, label_{std::move(label)} {}

Yaml Yaml::load(const std::filesystem::path& path) { return parse(read_text_file(path), path.string()); }

Yaml Yaml::parse(const std::string& text, const std::string& file) {
  const auto document = std::make_shared<const Document>(Document{file, parse_yaml_tree(text, file)});
  return {document, document->root, "the file"};
}

Yaml Yaml::child(const YamlNode& node) const {
  return {document_, node, node_->kind == Kind::Map ? "'" + shortened(node.key) + "'" : "an item of " + label_};
}

void Yaml::fail(const std::string& problem) const { throw FileError{document_->file, node_->line, problem}; }

const std::vector<YamlNode>& Yaml::keys() const {
  if (!is_map() && node_->kind != Kind::Empty) fail(label_ + " should hold keys, as in 'key: value'");
  return node_->children;
}

bool Yaml::is_map() const { return node_->kind == Kind::Map; }

bool Yaml::is_list() const { return node_->kind == Kind::List; }

const std::string& Yaml::file() const { return document_->file; }

const std::string& Yaml::key() const { return node_->key; }

void Yaml::allow_only(std::span<const std::string_view> keys) const {
  for (const Yaml& entry : entries()) {
    if (place_among(entry.key(), keys)) continue;
    entry.fail(fmt::format("unknown key '{}'; {}", shortened(entry.key()), advice_for_key(entry.key(), keys)));
  }
}

std::optional<Yaml> Yaml::find(std::string_view key) const {
  for (const YamlNode& node : keys()) {
    if (same_word(node.key, key)) return child(node);
  }
  return std::nullopt;
}

Yaml Yaml::operator[](std::string_view key) const {
  if (auto value = find(key)) return *value;
  fail(fmt::format("{} lacks '{}'; add it", label_, key));
}

std::vector<Yaml> Yaml::entries() const {
  std::vector<Yaml> values;
  for (const YamlNode& node : keys()) values.push_back(child(node));
  return values;
}

std::vector<Yaml> Yaml::items() const {
  if (node_->kind != Kind::List && node_->kind != Kind::Empty) fail(label_ + " should be a list, as in [a, b]");
  std::vector<Yaml> values;
  values.reserve(node_->children.size());
  for (const YamlNode& node : node_->children) values.push_back(child(node));
  return values;
}

std::vector<double> Yaml::numbers(std::size_t count, double lowest, double highest) const {
  const std::vector<Yaml> values = items();
  if (values.size() != count) {
    const std::string advice = values.size() > count ? fmt::format("; {}", comma_hint) : "";
    fail(fmt::format("{} should have {} numbers, not {}{}", label_, count, values.size(), advice));
  }
  std::vector<double> result;
  result.reserve(count);
  for (const Yaml& value : values) result.push_back(value.number(lowest, highest));
  return result;
}

Vec2 Yaml::vec2(double limit) const {
  const auto values = numbers(2, -limit, limit);
  return {values[0], values[1]};
}

Vec3 Yaml::vec3(double limit) const {
  const auto values = numbers(3, -limit, limit);
  return {values[0], values[1], values[2]};
}

const std::string& Yaml::text() const {
  if (node_->kind == Kind::Empty) fail(label_ + " has no value; give one, in quotes if it starts with # or &");
  if (node_->kind != Kind::Scalar) fail(label_ + " should be a single value, not a list or keys");
  return node_->text;
}

const std::string& Yaml::prose() const {
  using Slip = YamlNode::Slip;
  if (node_->slip == Slip::UnusedAnchor) fail("text that starts with & must be in quotes");
  if (node_->slip == Slip::KeyWithoutSpace) fail("put a space after the colon, or the text in quotes");
  if (node_->slip == Slip::OpenCurlyQuote) fail(R"(a curly quote is opened and not closed; use straight ones, "so")");
  if (node_->slip == Slip::MissingComma || node_->slip == Slip::MissingDash) {
    fail(fmt::format("two lines would be read as one, '{}'; {}", shortened(text()),
                     node_->slip == Slip::MissingComma ? "end this one with a comma" : "begin this one with a dash"));
  }
  return text();
}

double Yaml::number(double lowest, double highest) const {
  const auto value = parse_number(text());
  if (!value) {
    const std::string advice = text().find(',') == std::string::npos ? "" : fmt::format("; {}", comma_hint);
    fail(fmt::format("{} should be a number, not '{}'{}", label_, shortened(text()), advice));
  }
  if (*value < lowest || *value > highest) {
    fail(fmt::format("{} is {}; it should be from {} to {}", label_, shortened(text()), lowest, highest));
  }
  return *value;
}

int Yaml::integer(int lowest, int highest) const {
  const double value = number(lowest, highest);
  if (value != std::floor(value)) fail(fmt::format("{} should be a whole number, not {}", label_, shortened(text())));
  return static_cast<int>(value);
}

bool Yaml::boolean() const {
  constexpr std::array<std::string_view, 6> names{"false", "true", "no", "yes", "off", "on"};
  const auto place = place_among(text(), names);
  if (!place) fail(fmt::format("{} should be true or false, not '{}'", label_, shortened(text())));
  return *place % 2 == 1;
}

int Yaml::choice(std::span<const std::string_view> names) const {
  const auto place = place_among(text(), names);
  if (!place) fail(fmt::format("{} cannot be '{}'; {}", label_, shortened(text()), suggestion(text(), names)));
  return *place;
}

}  // namespace toepoke::files
