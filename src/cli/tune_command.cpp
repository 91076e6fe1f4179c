#include <charconv>
#include <chrono>

#include <fmt/format.h>

#include "catalogue/weights_file.hpp"
#include "cli/commands.hpp"
#include "core/file_error.hpp"
#include "files/tunables_file.hpp"
#include "files/words.hpp"
#include "game/tunable_tables.hpp"
#include "lab/batch.hpp"
#include "lab/output.hpp"
#include "lab/search.hpp"
#include "platform/stop_signals.hpp"
#include "platform/user_files.hpp"

namespace toepoke::cli {

namespace fs = std::filesystem;

namespace {

using lab::Search;

constexpr int usual_matches = 3200;
constexpr int usual_checks = 400;
constexpr std::chrono::seconds between_reports{10};

// A section stands for all of its weights.
std::vector<Tunable> tunables_named(const std::vector<std::string>& names, const GameSetup& setup) {
  const std::vector<Tunable> all = tunables_in(setup, Side::Home, of_one_side);
  const auto is_named = [](const Tunable& tunable, const std::string& name) {
    return files::same_word(tunable.path, name) ||
           (files::same_word(files::section_of(tunable), name) && std::string_view{tunable.unit} == "weight");
  };
  for (const std::string& name : names) {
    if (std::ranges::any_of(all, [&](const Tunable& tunable) { return is_named(tunable, name); })) continue;
    std::vector<std::string_view> paths(all.size());
    std::ranges::transform(all, paths.begin(), &Tunable::path);
    throw UsageError{fmt::format("'{}' is neither one side's tunable nor a section with weights in it; {}", name,
                                 files::suggestion(name, paths))};
  }
  std::vector<Tunable> named;
  std::ranges::copy_if(all, std::back_inserter(named), [&](const Tunable& tunable) {
    return std::ranges::any_of(names, [&](const std::string& name) { return is_named(tunable, name); });
  });
  return named;
}

lab::Target target_from(std::string_view text) {
  const std::size_t equals = std::min(text.find('='), text.size());
  const std::string_view name = text.substr(0, equals);
  const std::optional<int> figure = files::place_among(name, lab::figure_names);
  if (!figure)
    throw UsageError{fmt::format("--target cannot be '{}'; {}", name, files::suggestion(name, lab::figure_names))};
  const std::string_view number = text.substr(std::min(equals + 1, text.size()));
  double value = 0;
  const auto [end, error] = std::from_chars(number.data(), number.data() + number.size(), value);
  if (error != std::errc{} || end != number.data() + number.size() || !std::isfinite(value) || value < 0)
    throw UsageError{fmt::format("--target needs a number for each match, as in {}=6", name)};
  return {static_cast<std::size_t>(*figure), value};
}

Search::Plan plan_from(const Arguments& arguments) {
  catalogue::MatchOptions options = arguments.match;
  options.level.away = options.level.home;
  options.weights.away = options.weights.home;
  Search::Plan plan{.start = load_setup(options), .seed = arguments.seed.value_or(1)};
  plan.tunables = tunables_named(arguments.tunables, plan.start);
  if (arguments.target) plan.target = target_from(*arguments.target);
  return plan;
}

// With those that it started from, so that the file stands alone.
std::vector<Tunable> weights_to_save(const GameSetup& start, const std::vector<Tunable>& found) {
  const std::vector<Tunable> plain = tunables_in(load_setup(catalogue::plain_options(start)), Side::Home, of_one_side);
  std::vector<Tunable> weights;
  auto usual = plain.begin();
  for (const Tunable& tunable : tunables_in(start, Side::Home, of_one_side)) {
    const auto better = std::ranges::find(found, std::string_view{tunable.path}, &Tunable::path);
    const Tunable& kept = better == found.end() ? tunable : *better;
    if (kept.value != (usual++)->value) weights.push_back(kept);
  }
  return weights;
}

class Tuner {
 public:
  explicit Tuner(const Arguments& arguments)
      : plan_{plan_from(arguments)},
        path_{arguments.out.value_or("tuned.yaml")},
        matches_{arguments.matches.value_or(usual_matches)},
        checks_{arguments.checks.value_or(usual_checks)},
        jobs_{arguments.jobs.value_or(lab::core_count())} {}

  void run() {
    platform::require_savable(progress_path());
    platform::catch_stop_signals();
    if (fs::exists(progress_path())) {
      search_.resume(files::Yaml::load(progress_path()));
      say(fmt::format("Going on from match {}.", search_.matches_played()));
    }
    search();
    const Search::Trial trial = check();
    if (platform::asked_to_stop()) {
      say(fmt::format("Stopped after {} matches. The same command goes on from there.", search_.matches_played()));
    } else {
      conclude(trial);
    }
  }

 private:
  void search() {
    while (search_.matches_played() < matches_ && !platform::asked_to_stop()) {
      search_.play_round(jobs_);
      platform::save_file(progress_path(), search_.progress_text());
      const std::string level = plan_.target ? fmt::format(", {} {:.1f}", figure_name(), search_.mean_figure()) : "";
      report(fmt::format("{} of {} matches played, {} of {} tunables moved{}", search_.matches_played(), matches_,
                         search_.findings().size(), plan_.tunables.size(), level));
    }
  }

  Search::Trial check() {
    Search::Trial trial;
    while (!search_.findings().empty() && trial.points.matches() < checks_ && !platform::asked_to_stop()) {
      search_.add_to(trial, std::min(Search::matches_in_a_round, checks_ - trial.points.matches()), jobs_);
      report(fmt::format("{} of {} matches played on fresh seeds", trial.points.matches(), checks_));
    }
    return trial;
  }

  void conclude(const Search::Trial& trial) const {
    const std::vector<Tunable> found = search_.findings();
    for (const Tunable& tunable : found) {
      const Tunable& was = *std::ranges::find(plan_.tunables, std::string_view{tunable.path}, &Tunable::path);
      say(fmt::format("{:<28}{} -> {}", tunable.path, was.value, tunable.value));
    }
    const std::string result = found.empty() ? "No tunable moved further than luck would take it." : result_of(trial);
    say(result);
    if (found.empty() || !search_.is_confirmed(trial)) {
      say(fmt::format("Found nothing that is surely better, and saved no weights. More --matches go on from {}.",
                      progress_path().string()));
      return;
    }
    const fs::path saved =
        platform::save_new_file(path_, catalogue::weights_text(weights_to_save(plan_.start, found), result));
    fs::remove(progress_path());
    say(fmt::format("Saved {0}. Play it with --home-weights {0}", saved.string()));
  }

  [[nodiscard]] std::string result_of(const Search::Trial& trial) const {
    const auto [lowest, highest] = trial.points.interval();
    return fmt::format(
        "In {} fresh matches against the start: {:.0f}% of the points ({:.0f}% to {:.0f}%), {} {:.2f} to {:.2f}.",
        trial.points.matches(), 100 * trial.points.share(), 100 * lowest, 100 * highest, figure_name(),
        trial.figure.home.value(), trial.figure.away.value());
  }

  [[nodiscard]] std::string_view figure_name() const {
    return lab::figure_names.at(plan_.target ? plan_.target->figure : 0);
  }
  [[nodiscard]] fs::path progress_path() const { return path_.string() + ".progress"; }

  void say(const std::string& line) const {
    out_.write(line + "\n");
    out_.flush();
  }

  void report(const std::string& progress) {
    if (std::chrono::steady_clock::now() - reported_at_ < between_reports) return;
    reported_at_ = std::chrono::steady_clock::now();
    fmt::print(stderr, "{}\n", progress);
  }

  Search::Plan plan_;
  Search search_{plan_};
  fs::path path_;
  int matches_;
  int checks_;
  int jobs_;
  lab::Output out_{"-"};
  std::chrono::steady_clock::time_point reported_at_ = std::chrono::steady_clock::now();
};

}  // namespace

void tune(const Arguments& arguments) { Tuner{arguments}.run(); }

}  // namespace toepoke::cli
