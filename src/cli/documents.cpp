// The commands about scenarios, saves and links.
#include "cli/commands.hpp"
#include "content/shipped.hpp"
#include "exchange/link_moves.hpp"
#include "live/opening.hpp"
#include "match/match.hpp"
#include "remote/link.hpp"
#include "store/files.hpp"
#include "store/link.hpp"

namespace mettle::cli {
namespace {

/// In inches from the centre of the first cell, to a hundredth.
Spot inchesOf(const Field& field, Point point) {
  const double scale = 100.0 * cellWidth / field.inch;
  const Spot spot = spotOf(point);
  return {std::round(spot.x * scale) / 100, std::round(spot.y * scale) / 100};
}

Json markersOf(const Markers& markers) {
  std::vector<std::pair<std::string_view, Json>> members;
  for (const Marker marker : valuesOf<Marker>) {
    if (markers[marker] != 0) members.emplace_back(nameOf(marker), markers[marker]);
  }
  return Json::object(members);
}

Json seatOrNull(std::uint8_t seat) { return seat == nobody ? Json() : Json(seat); }

std::string standing(const Match& match) {
  const Outcome outcome = match.table().outcome;
  if (!match.table().over()) {
    return concat(match.setup().bannerOf(match.prompt().seat).name, " to play (", wordsFor(match.prompt().asking), ')');
  }
  return concat(outcome.winner == nobody ? "drawn" : concat("won by ", match.setup().nameOfSide(outcome.winner)), " (",
                wordsFor(outcome.ending), ')');
}

}  // namespace

Report scenarios() {
  std::vector<std::string> lines;
  std::vector<Json> items;
  for (const Scenario& scenario : content::shippedScenarios()) {
    const std::string_view game = nameOf(scenario.setup.game());
    lines.push_back(concat(scenario.id, ": ", scenario.setup.title, " (", game, ", ", nameOf(scenario.kind), ')'));
    items.push_back(Json::object(
        {{"id", scenario.id}, {"game", game}, {"kind", nameOf(scenario.kind)}, {"title", scenario.setup.title}}));
  }
  return {joined(lines, "\n"), Json::list(items)};
}

Report link(const std::string& file, const std::string& site) {
  store::Document document = store::openLinkOrFile(file);
  if (auto* record = std::get_if<Record>(&document); record != nullptr && record->ownEnd)
    *record = exchange::forOnlookers(*record);
  return {store::linkTo(std::move(document), site).address};
}

Report open(const std::string& linkOrFile) {
  return {std::string(trimmed(store::toJson(store::openLinkOrFile(linkOrFile))))};
}

Report status(const std::string& linkOrFile) {
  store::Document document = store::openLinkOrFile(linkOrFile);
  if (const auto* turn = std::get_if<store::LinkMove>(&document)) document = Record(turn->position);
  if (const auto* saved = std::get_if<remote::SavedTable>(&document); saved != nullptr && saved->state)
    document = live::atOneScreen(live::SharedTable(*saved->state), 0);
  require(std::holds_alternative<Record>(document), "that is not a battle; use `open` to see what it is");
  const Match match = remote::matchOf(std::get<Record>(std::move(document)));
  const Table& table = match.table();
  const std::string_view phase = std::visit([](const auto& game) { return nameOf(game.phase()); }, match.game());

  std::vector<std::string> lines{
      concat(match.setup().title, ", round ", table.round, ", ", phase, ": ", standing(match))};
  std::vector<Json> pieces;
  for (PieceId id = 0; id < table.pieces.size(); ++id) {
    const Piece& piece = table.pieces[id];
    if (!piece.known()) continue;

    const Spot at = inchesOf(match.scene().field(), piece.body.at);
    const bool placed = piece.present() && !match.scene().offMap();
    lines.push_back(concat("  side ", piece.side, "  ", match.nameOf(id), ": ",
                           placed ? concat(fixed(at.x, 2), ", ", fixed(at.y, 2)) : wordsFor(piece.presence)));
    pieces.push_back(Json::object({{"name", match.nameOf(id)},
                                   {"side", piece.side},
                                   {"seat", piece.seat},
                                   {"x", at.x},
                                   {"y", at.y},
                                   {"presence", nameOf(piece.presence)},
                                   {"markers", markersOf(piece.markers)}}));
  }
  std::vector<Json> seats;
  for (const Markers& markers : table.seats) seats.push_back(markersOf(markers));
  return {joined(lines, "\n"), Json::object({{"game", nameOf(match.setup().game())},
                                             {"title", match.setup().title},
                                             {"board", nameOf(match.scene().field().board)},
                                             {"round", table.round},
                                             {"phase", phase},
                                             {"asking", nameOf(match.prompt().asking)},
                                             {"seat", seatOrNull(match.prompt().seat)},
                                             {"over", table.over()},
                                             {"winner", seatOrNull(table.outcome.winner)},
                                             {"seats", Json::list(seats)},
                                             {"pieces", Json::list(pieces)}})};
}

}  // namespace mettle::cli
