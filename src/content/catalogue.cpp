#include "content/catalogue.hpp"

#include <algorithm>
#include <map>

#include "content/any_file.hpp"
#include "content/file_error.hpp"
#include "content/locations.hpp"

namespace toepoke {

std::vector<Listing> catalogue(std::string_view kind) {
  constexpr int last = 1000;
  std::multimap<std::pair<int, std::string>, Listing> sorted;
  for (const auto& [id, path, own] : data_files(kind)) {
    if (own && problem_with(path)) continue;
    Listing listing{.id = id, .name = id};
    std::ranges::replace(listing.name, '_', ' ');
    int order = last;
    try {
      const Yaml file = Yaml::load(path);
      if (const auto name = file.find("name")) listing.name = name->text();
      if (const auto about = file.find("about")) listing.about = about->text();
      if (const auto place = file.find("order")) order = place->integer(0, last);
    } catch (const FileError&) {
      listing.about = "This file is damaged.";
    }
    sorted.emplace(std::pair{order, listing.name}, listing);
  }
  std::vector<Listing> listings;
  listings.reserve(sorted.size());
  for (const auto& [place, listing] : sorted) listings.push_back(listing);
  return listings;
}

}  // namespace toepoke
