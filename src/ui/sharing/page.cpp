#include "ui/sharing/page.hpp"

#include "core/embedded.hpp"

namespace mettle::ui {
namespace {

std::string htmlOfRow(const content::Grid::value_type& row, std::string_view cellTag) {
  std::string cells;
  for (const std::string& cell : row) cells += textElement(cellTag, cell);
  return element("tr", cells);
}

std::string creditFor(GameId game) {
  const GameFacts facts = factsOf(game);
  const std::string squads =
      facts.force == ForceKind::squad ? formatted("Brigandine. {}.", content::brigandineCredit) : "";
  const std::string bids = facts.hasBids ? formatted("Bravado! {}.", content::bravadoCredit) : "";
  return joined({squads, bids, "Printed by Mettle, which is unofficial and not endorsed by the authors."}, " ");
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    switch (letter) {
      case '<': safe += "&lt;"; break;
      case '&': safe += "&amp;"; break;
      default: safe += letter;
    }
  }
  return safe;
}

std::string element(std::string_view tag, std::string_view html) {
  const std::string_view name = tag.substr(0, tag.find(' '));
  return concat('<', tag, '>', html, "</", name, ">\n");
}

std::string textElement(std::string_view tag, std::string_view text) { return element(tag, escaped(text)); }

std::string htmlOf(const content::Grid& grid, std::string_view tag) {
  std::string rows;
  if (!grid.empty()) rows = element("thead", htmlOfRow(grid.front(), "th"));
  for (std::size_t i = 1; i < grid.size(); ++i) rows += htmlOfRow(grid[i], "td");
  return element(tag, rows);
}

std::string tickBox(bool ticked) { return ticked ? "<i>×</i>" : "<i></i>"; }

void printPage(Ui& ui, GameId game, std::string_view title, std::string_view bodyTag, std::string_view html) {
  const std::string style = element("style", bytesOf(assetFiles(), "paper/style.css"));
  const std::string body =
      element(bodyTag, concat(textElement("h1", title), html, textElement("footer", creditFor(game))));
  const std::string page = concat("<!doctype html><meta charset=utf-8>", textElement("title", title), style, body);

  const std::string news = ui.platform().print(page);
  if (!news.empty()) ui.inform(news);
}

}  // namespace mettle::ui
