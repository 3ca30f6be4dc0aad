#pragma once

#include <doctest/doctest.h>

#include <filesystem>

#include "store/files.hpp"
#include "support/matches.hpp"

namespace mettle::test {

/// What one released version of the formats stored.
struct Release {
  std::string_view name;

  std::filesystem::path folder() const { return std::filesystem::path(METTLE_FIXTURES) / name; }

  template <class Kind>
  Kind open(const std::string& file) const {
    return std::get<Kind>(store::openLinkOrFile((folder() / file).string()));
  }

  /// Checks that each link holds what the file of its name holds, and returns how many there are.
  int linksLikeTheirFiles() const {
    int links = 0;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder())) {
      if (entry.path().extension() != ".link") continue;

      const std::string file = std::filesystem::path(entry.path()).replace_extension(".json").string();
      CAPTURE(file);
      CHECK(store::toJson(store::openLinkOrFile(entry.path().string())) == store::toJson(store::openLinkOrFile(file)));
      ++links;
    }
    return links;
  }
};

/// Recruits play the battle to its end.
inline Record finished(Record record) {
  for (Player& player : record.setup.players) player.controller = Controller::recruit;
  record.setup.playMode.realDice = false;

  Match match(std::move(record));
  playOn(match);
  CHECK(match.table().over());
  return match.record();
}

}  // namespace mettle::test
