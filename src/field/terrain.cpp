#include "field/terrain.hpp"

#include <cctype>

#include "core/refusal.hpp"

namespace mettle {
namespace {

constexpr std::string_view letters = ".=^*:+_~#X,DOGU%CEBHR";
static_assert(letters.size() == countOf<Terrain>);

}  // namespace

Map openMap(int columns, int rows) {
  return {columns, rows, std::vector<Terrain>(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows))};
}

Map parseMap(const std::vector<std::string>& rows) {
  if (rows.empty() || rows.size() > maxRows) throw BadInput(concat("a map has 1 to ", maxRows, " rows"));
  Map map;
  for (const std::string& row : rows) {
    ++map.rows;
    int columns = 0;
    for (const char letter : row) {
      if (letter == ' ' || letter == '\t') continue;
      const std::size_t terrain = letters.find(static_cast<char>(std::toupper(static_cast<unsigned char>(letter))));
      if (terrain == std::string_view::npos) {
        throw BadInput(concat("cell ", columns + 1, " of row ", map.rows, " is not one of ", letters));
      }
      map.cells.push_back(static_cast<Terrain>(terrain));
      ++columns;
    }
    if (columns < 1 || columns > maxColumns) throw BadInput(concat("a map has 1 to ", maxColumns, " columns"));
    if (map.rows > 1 && columns != map.columns) {
      throw BadInput(concat("row ", map.rows, " has ", columns, " cells, but the first row has ", map.columns));
    }
    map.columns = columns;
  }
  return map;
}

std::vector<std::string> rowsOf(const Map& map) {
  std::vector<std::string> rows;
  for (int row = 0; row < map.rows; ++row) {
    std::string text;
    for (int column = 0; column < map.columns; ++column) {
      if (column > 0 || row % 2 == 1) text += ' ';
      text += letters[indexOf(map.at(Cell::at(column, row)))];
    }
    rows.push_back(text);
  }
  return rows;
}

}  // namespace mettle
