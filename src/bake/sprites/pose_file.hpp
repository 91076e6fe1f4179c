// Reads poses: the named ones of templates.yaml, and those written in a clip's frames.
#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bake/sprites/face.hpp"
#include "bake/sprites/pose.hpp"
#include "files/yaml.hpp"

namespace toepoke::bake {

class PoseReader {
 public:
  // A template may be `like` any that is above it in the file.
  PoseReader(const files::Yaml& templates, std::span<const Face> faces);

  // `other_keys` are those that the caller reads from the same map.
  [[nodiscard]] Pose read(const files::Yaml& map, std::initializer_list<std::string_view> other_keys = {}) const;

  [[nodiscard]] const Pose& template_named_by(const files::Yaml& value) const;

 private:
  std::vector<std::string> face_names_;
  std::vector<std::string> template_names_;
  std::vector<Pose> templates_;
};

}  // namespace toepoke::bake
