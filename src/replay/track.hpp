// What a replay is made of: a tree of named tracks, each holding the successive values of one field.
//
// The same calls write a value and read it back, so each field is named once, as fields.hpp says. A reader passes over
// the tracks that it does not know, and leaves a field alone if its track is missing. That is how the format takes
// additions.
//
// A track stores only how each value differs from what came before. That is mostly nothing, which compresses well.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace toepoke::replay {

// The message says what is wrong with the bytes; whoever knows the file's name adds it.
class DamagedReplay : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// How a number is stored. Beyond its range it is clamped when written, and refused when read.
struct Scale {
  double lowest = 0;
  double highest = 0;
  double steps = 1;     // in each unit
  bool glides = false;  // it tends to keep its speed, so only changes of speed are stored
};

class Track {
 public:
  // An empty tree, to write on.
  Track() = default;

  // A tree to read from. This and every read throw DamagedReplay.
  static Track unpack(std::string_view packed);

  // Compressed, with a checksum.
  [[nodiscard]] std::string pack() const;

  [[nodiscard]] bool reading() const { return reading_; }

  // The reference lasts until the next branch of this track is asked for.
  Track& operator[](std::string_view name);

  void number(double& value, const Scale& scale);
  void whole(int& value, int lowest, int highest);
  void flag(bool& value);
  void text(std::string& value);

  // By name, so that the enum is free to change. A name that is not known leaves the value alone, and gives false.
  template <class Enum>
  bool word(Enum& value, std::span<const std::string_view> names) {
    auto place = static_cast<std::size_t>(value);
    const bool known = choice(place, names);
    value = static_cast<Enum>(place);
    return known;
  }

  // Whether there is one. If so, its fields come next.
  template <class T>
  bool holds(std::optional<T>& value) {
    bool present = value.has_value();
    flag(present);
    if (present && !value) value.emplace();
    return present;
  }

 private:
  bool choice(std::size_t& place, std::span<const std::string_view> names);
  void steps(std::int64_t& value, const Scale& scale);
  const std::string& next_text(std::string_view to_write);
  std::string_view unread();

  void write_to(std::string& bytes) const;
  void read_from(std::string_view& bytes, int depth, int& tracks_left);

  std::string name_;
  std::string bytes_;
  std::vector<Track> branches_;

  bool reading_ = false;
  std::size_t read_ = 0;         // of the bytes
  std::size_t last_branch_ = 0;  // fields come in the same order every time, so the next is usually the one after
  std::int64_t last_value_ = 0;
  std::int64_t last_change_ = 0;
  std::string last_text_;
};

}  // namespace toepoke::replay
