// The eras and prices commands.
#include <cmath>
#include <iostream>
#include <numeric>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "content/price_trials.hpp"
#include "store/files.hpp"
#include "store/standard_kinds.hpp"

namespace mettle::cli {
namespace {

using Showings = std::vector<content::Showing>;

/// After so many changes to single prices it stops, whether or not they are fair.
constexpr int mostChanges = 20;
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

std::string lineOf(const bravado::UnitType& type, content::Showing showing) {
  return formatted("{}: {} points, {}% alone, {}% as a quarter{}", type.name, int{type.points},
                   fixed(100 * showing.alone, 1), fixed(100 * showing.quarter, 1),
                   showing.isFair() ? "" : ", which is not fair");
}

Report reportOf(const bravado::Era& era, const Showings& showings, int games) {
  std::vector<std::string> lines{concat(era.name, ", ", counted(games, "game"), " a figure")};
  std::vector<Json> types;
  for (std::size_t i = 0; i < showings.size(); ++i) {
    const bravado::UnitType& type = era.types[i];
    const content::Showing showing = showings[i];
    lines.push_back(lineOf(type, showing));
    types.push_back(Json::object({{"name", type.name},
                                  {"points", int{type.points}},
                                  {"alone", showing.alone},
                                  {"quarter", showing.quarter},
                                  {"fair", showing.isFair()}}));
  }
  return {joined(lines, "\n"), Json::object({{"name", era.name}, {"games", games}, {"types", Json::list(types)}})};
}

/// Moves all the prices together, in short rounds, for as long as those can tell that something is wrong.
Showings priceRoughly(bravado::Era& era, Board board, int games, Random& random) {
  const auto mayBeFair = [&](content::Showing showing) { return showing.isFair(1.25 / std::sqrt(games)); };

  Showings showings;
  for (int round = 1; round <= mostShortRounds; ++round) {
    showings = showingsOf(era, board, games, random);
    std::cerr << reportOf(era, showings, games).text << "\n\n";
    if (era.tariff == bravado::Tariff::fine && std::ranges::all_of(showings, mayBeFair)) break;
    era = content::repriced(era, showings, 0.6);
  }
  return showings;
}

/// Goes round the types, the most suspect first, and changes any price that is not fair. It stops once all have been
/// tried since the last change, so the showings that it leaves are those of the prices that it leaves.
void priceClosely(bravado::Era& era, Showings& showings, Board board, int games, Random& random) {
  std::vector<std::size_t> order(era.types.size());
  std::iota(order.begin(), order.end(), 0);

  int changes = 0;
  std::size_t tried = 0;
  while (tried < order.size()) {
    if (tried == 0) std::ranges::stable_sort(order, std::greater{}, [&](std::size_t i) { return showings[i].alone; });

    bravado::UnitType& type = era.types[order[tried]];
    const content::Showing showing = showings[order[tried]] = content::showingOf(era, type, board, games, random);
    std::cerr << lineOf(type, showing) << '\n';

    ++tried;
    if (showing.isFair() || changes == mostChanges) continue;
    type.points = static_cast<std::uint8_t>(content::fairerPrice(type.points, showing));
    showings[order[tried - 1]] = {};
    ++changes;
    tried = 0;
  }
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

  // A file that cannot be written is refused before the long wait.
  store::writeFile(request.save, era);

  Showings showings = priceRoughly(era, board, std::max(request.games / 8, 2), random);
  priceClosely(era, showings, board, request.games, random);
  store::writeFile(request.save, era);
  return reportOf(era, showings, request.games);
}

}  // namespace mettle::cli
