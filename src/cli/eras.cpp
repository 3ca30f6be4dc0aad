// The eras and prices commands.
#include <cmath>
#include <iostream>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "content/price_trials.hpp"
#include "store/files.hpp"
#include "store/standard_kinds.hpp"

namespace mettle::cli {
namespace {

using Showings = std::vector<content::Showing>;

/// Rounds at the full number of games, after which it stops whether or not the prices are fair.
constexpr int mostFullRounds = 5;
constexpr int mostShortRounds = 8;

bravado::Era eraFrom(const std::string& nameOrFile) {
  if (!store::isFile(nameOrFile)) return store::eraNamed(nameOrFile);

  store::Document document = store::openLinkOrFile(nameOrFile);
  require(std::holds_alternative<bravado::Era>(document), "that file does not hold an era");
  return std::get<bravado::Era>(std::move(document));
}

Showings showingsOf(const bravado::Era& era, Board board, int games, Random& random) {
  Showings showings;
  for (const bravado::UnitType& type : era.types)
    showings.push_back(content::showingOf(era, type, board, games, random));
  return showings;
}

Report reportOf(const bravado::Era& era, const Showings& showings, int games) {
  std::vector<std::string> lines{concat(era.name, ", ", counted(games, "game"), " a figure")};
  std::vector<Json> types;
  for (std::size_t i = 0; i < showings.size(); ++i) {
    const bravado::UnitType& type = era.types[i];
    const content::Showing showing = showings[i];
    lines.push_back(formatted("{}: {} points, {}% alone, {}% as a quarter{}", type.name, int{type.points},
                              fixed(100 * showing.alone, 1), fixed(100 * showing.quarter, 1),
                              showing.isFair() ? "" : ", which is not fair"));
    types.push_back(Json::object({{"name", type.name},
                                  {"points", int{type.points}},
                                  {"alone", showing.alone},
                                  {"quarter", showing.quarter},
                                  {"fair", showing.isFair()}}));
  }
  return {joined(lines, "\n"), Json::object({{"name", era.name}, {"games", games}, {"types", Json::list(types)}})};
}

}  // namespace

Report eras() {
  std::vector<std::string> lines;
  std::vector<Json> all;
  for (const bravado::Era& era : store::shippedEras()) {
    std::vector<std::string> prices;
    std::vector<Json> types;
    for (const bravado::UnitType& type : era.types) {
      prices.push_back(concat(type.name, ' ', int{type.points}));
      types.push_back(Json::object({{"name", type.name}, {"points", int{type.points}}}));
    }
    lines.push_back(concat(era.name, ": ", joined(prices, ", ")));
    all.push_back(Json::object({{"name", era.name}, {"types", Json::list(types)}}));
  }
  return {joined(lines, "\n"), Json::list(all)};
}

Report prices(const PricesRequest& request) {
  bravado::Era era = eraFrom(request.era);
  const auto board = argument<Board>("--board", request.board);
  Random random(request.seed);
  if (request.save.empty()) return reportOf(era, showingsOf(era, board, request.games, random), request.games);

  const auto play = [&](int games) {
    Showings showings = showingsOf(era, board, games, random);
    std::cerr << reportOf(era, showings, games).text << "\n\n";
    return showings;
  };

  // Short rounds come first, for as long as they can tell that something is wrong.
  const int fewer = std::max(request.games / 8, 2);
  for (int round = 1; round <= mostShortRounds; ++round) {
    const Showings showings = play(fewer);
    const auto mayBeFair = [&](content::Showing showing) { return showing.isFair(1 / std::sqrt(fewer)); };
    if (era.tariff == bravado::Tariff::fine && std::ranges::all_of(showings, mayBeFair)) break;
    era = content::repriced(era, showings, 0.6);
  }

  // The figures that are reported are always those of the prices that are saved.
  for (int round = 1;; ++round) {
    store::writeFile(request.save, era);
    const Showings showings = play(request.games);
    if (round == mostFullRounds ||
        std::ranges::all_of(showings, [](content::Showing showing) { return showing.isFair(); }))
      return reportOf(era, showings, request.games);
    era = content::repriced(era, showings, 0.5);
  }
}

}  // namespace mettle::cli
