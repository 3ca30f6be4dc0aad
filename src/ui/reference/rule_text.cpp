#include "ui/reference/rule_text.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

using content::Authority;

constexpr Style cellStyle = sans(15, palette::ink);
constexpr Style firstCellStyle = serif(15, palette::ink);
constexpr Style headingCellStyle = sans(15, palette::fadedInk);

/// As much of a table as fits across the page: its first column, and those from `from` to just before `to`.
struct TableBlock {
  std::size_t from = 0;
  std::size_t to = 0;
  /// Of those columns together.
  float width = 0;
};

std::vector<float> columnWidthsOf(const Ui& ui, const content::Grid& table) {
  constexpr float padding = 14;
  std::vector<float> widths(table[0].size());

  for (const std::vector<std::string>& cells : table) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Style style = i == 0 ? firstCellStyle : cellStyle;
      widths[i] = std::max(widths[i], ui.widthOf(cells[i], style) + padding);
    }
  }
  return widths;
}

/// It always takes the column at `from`, even if that does not fit.
TableBlock blockFrom(std::size_t from, const std::vector<float>& widths, float room) {
  TableBlock block{from, from + 1, widths[0] + widths[from]};

  while (block.to < widths.size() && block.width + widths[block.to] <= room) {
    block.width += widths[block.to];
    ++block.to;
  }
  return block;
}

/// For a screen reader, which hears each cell after its column's heading.
std::string spokenRow(const content::Grid& table, std::size_t row, TableBlock block) {
  const std::vector<std::string>& cells = table[row];
  std::vector<std::string> parts{cells[0]};

  for (std::size_t i = block.from; i < block.to; ++i) {
    const bool bare = row == 0 || cells[i].empty();
    parts.push_back(bare ? cells[i] : concat(table[0][i], ' ', cells[i]));
  }
  return joined(parts, ", ");
}

void drawBlock(Ui& ui, Rect& column, const content::Grid& table, const std::vector<float>& widths, TableBlock block) {
  constexpr float rowHeight = 26;
  constexpr float mostSpare = 24;

  // Each column takes a share of the room that is left over.
  const float columns = real(block.to - block.from + 1);
  const float spare = std::clamp((column.width() - block.width) / columns, 0.0F, mostSpare);
  const float width = std::min(column.width(), block.width + (spare * columns));

  for (std::size_t index = 0; index < table.size(); ++index) {
    Rect row = column.cutTop(rowHeight).cutLeft(width);
    if (Clip::hides(row)) continue;

    if (index % 2 == 1) Painter::box(row, faded(palette::well, 0.7F));
    ui.expose(row, spokenRow(table, index, block), {Role::paragraph});

    const std::vector<std::string>& cells = table[index];
    const bool heading = index == 0;
    const Rect first = row.cutLeft(widths[0] + spare);
    ui.text(first.inset(6, 0), cells[0], heading ? headingCellStyle : firstCellStyle);

    for (std::size_t i = block.from; i < block.to; ++i) {
      const Rect cell = row.cutLeft(std::min(row.width(), widths[i] + spare));
      ui.text(cell, cells[i], heading ? headingCellStyle : cellStyle, Align::centre);
    }
  }
  column.top += 12;
}

/// A table that is too wide goes on in further blocks, each with the first column again.
void drawTable(Ui& ui, Rect& column, const content::Grid& table) {
  const std::vector<float> widths = columnWidthsOf(ui, table);

  std::size_t from = 1;
  while (from < widths.size()) {
    const TableBlock block = blockFrom(from, widths, column.width());
    drawBlock(ui, column, table, widths, block);
    from = block.to;
  }
}

/// `announces` is for the first passage under an authority, which names it.
void drawProse(Ui& ui, Rect& column, const content::Passage& passage, Authority authority, bool announces) {
  const bool published = authority == Authority::published;
  const Colour colour = published ? palette::blue : palette::charge;
  Rect text = column;
  if (authority != Authority::none) text.left += 14;

  if (announces) ui.label(text.cutTop(22), published ? "Published" : "Our ruling", capitals(colour));
  if (passage.listed) {
    const Rect bullet = text.cutLeft(16);
    Painter::disc({bullet.left + 4, bullet.top + 12}, 2.5F, palette::ink);
  }
  ui.paragraph(text, passage.text, sans(17, palette::ink), 8);

  const float barX = column.left + 1.5F;
  const std::array bar{Vec{barX, column.top + 2}, Vec{barX, text.top - 4}};
  if (published) Painter::polyline(bar, colour, 3);
  if (authority == Authority::ruling) Painter::dashed(bar, colour, 3, 5);

  column.top = text.top + 2;
}

}  // namespace

void drawPassages(Ui& ui, Rect& column, const content::Rule& rule) {
  // A passage with no authority of its own goes on under the last.
  Authority authority = Authority::none;

  for (const content::Passage& passage : rule.passages) {
    if (!passage.table.empty()) {
      drawTable(ui, column, passage.table);
      continue;
    }

    const bool announces = passage.authority != Authority::none && passage.authority != authority;
    if (announces) authority = passage.authority;
    drawProse(ui, column, passage, authority, announces);
  }
}

}  // namespace mettle::ui
