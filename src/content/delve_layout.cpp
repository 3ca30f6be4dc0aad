#include "content/delve_layout.hpp"

#include <algorithm>

#include "field/map_editing.hpp"

namespace mettle::content {

namespace {

/// The rooms lie in a grid, and share their walls.
constexpr int roomsAcross = 4;
constexpr int roomsDown = 3;
constexpr int plots = roomsAcross * roomsDown;

struct Link {
  int from = 0;
  int to = 0;
  Terrain terrain = Terrain::door;
  Door door;

  bool joins(int a, int b) const { return (from == a && to == b) || (from == b && to == a); }
};

std::vector<int> plotsBeside(int plot) {
  std::vector<int> beside;
  if (plot % roomsAcross > 0) beside.push_back(plot - 1);
  if (plot % roomsAcross < roomsAcross - 1) beside.push_back(plot + 1);
  if (plot >= roomsAcross) beside.push_back(plot - roomsAcross);
  if (plot < plots - roomsAcross) beside.push_back(plot + roomsAcross);
  return beside;
}

class Digger {
 public:
  explicit Digger(Random& random) : random_(random) {}

  Battlefield dig() {
    growTree();
    addLoops();
    stakeOutPlots();

    Battlefield dug{.field = {{columns_, rows_, {}, Theme::underground}}};
    Map& map = dug.field.map;
    map.cells.assign(static_cast<std::size_t>(columns_) * static_cast<std::size_t>(rows_), Terrain::rock);
    for (const int plot : order_) {
      narrow(plot);
      buildRoom(map, zoneOf(plot).grown());
      dug.story.plan.rooms.push_back({.zone = zoneOf(plot)});
    }
    for (Link& link : links_) {
      link.door.cell = placeOfDoor(link);
      map.set(link.door.cell, link.terrain);
      dug.story.plan.doors.push_back(link.door);
    }
    for (const int plot : std::span(order_).subspan(1)) furnish(map, zoneOf(plot));

    dug.zones = {zoneOf(order_[0]), Zone{}};
    return dug;
  }

 private:
  Zone& zoneOf(int plot) { return zones_[static_cast<std::size_t>(plot)]; }
  bool areLinked(int a, int b) const {
    return std::ranges::any_of(links_, [&](const Link& link) { return link.joins(a, b); });
  }

  /// It mostly goes on from the newest room, which makes a long way with a few branches.
  void growTree() {
    order_ = {random_.below(roomsDown) * roomsAcross};
    std::array<int, plots> depths{};
    const auto depthOf = [&](int plot) -> int& { return depths[static_cast<std::size_t>(plot)]; };

    while (std::ssize(order_) < plots) {
      const int from = random_.oneIn(4) ? random_.pick(order_) : order_.back();
      const int to = random_.pick(plotsBeside(from));
      if (std::ranges::contains(order_, to)) continue;

      Link link{from, to, random_.oneIn(4) ? Terrain::floor : Terrain::door};
      if (link.terrain == Terrain::door && random_.oneIn(5)) link.door.fastening = Fastening::stuck;
      links_.push_back(link);
      order_.push_back(to);
      depthOf(to) = depthOf(from) + 1;
    }
    std::ranges::stable_sort(order_, {}, depthOf);
  }

  void addLoops() {
    const std::array<Door, 4> kinds{
        {{.fastening = Fastening::locked}, {.secret = true}, {.fastening = Fastening::barred}, {}}};
    for (const Door& kind : kinds) {
      for (int tries = 0; tries < 20; ++tries) {
        const int from = random_.below(plots);
        const int to = random_.pick(plotsBeside(from));
        // Only a key or a search cuts the way to the goal short.
        const bool isToGoal = from == order_.back() || to == order_.back();
        if (areLinked(from, to) || (isToGoal && kind == Door{})) continue;

        links_.push_back({from, to, kind.fastening == Fastening::locked ? Terrain::gate : Terrain::door, kind});
        break;
      }
    }
  }

  void stakeOutPlots() {
    constexpr int margin = 3;
    std::array<int, roomsAcross> widths{};
    for (int& width : widths) width = random_.between(7, 9);

    rows_ = margin;
    for (int down = 0; down < roomsDown; ++down) {
      const int height = random_.between(6, 8);
      columns_ = margin;
      for (int across = 0; across < roomsAcross; ++across) {
        const int width = widths[static_cast<std::size_t>(across)];
        zoneOf((down * roomsAcross) + across) = {columns_, rows_, width, height};
        columns_ += width + 1;
      }
      rows_ += height + 1;
    }
    columns_ += margin - 1;
    rows_ += margin - 1;
  }

  /// Pulls in the sides that have no door.
  void narrow(int plot) {
    const auto slack = [&](int other) { return areLinked(plot, other) ? 0 : random_.below(3); };
    const int west = slack(plot - 1);
    const int east = std::min(slack(plot + 1), 3 - west);
    const int north = slack(plot - roomsAcross);
    const int south = std::min(slack(plot + roomsAcross), 2 - north);

    Zone& zone = zoneOf(plot);
    zone = {zone.column + west, zone.row + north, zone.columns - west - east, zone.rows - north - south};
  }

  /// In the wall that the two share, and away from its ends.
  Cell placeOfDoor(const Link& link) {
    const Zone& first = zoneOf(std::min(link.from, link.to));
    const Zone& second = zoneOf(std::max(link.from, link.to));
    const auto within = [&](int low, int end) { return end - low > 2 ? random_.between(low + 1, end - 2) : low; };

    if (std::abs(link.from - link.to) == 1) {
      const int end = std::min(first.row + first.rows, second.row + second.rows);
      return Cell::at(second.column - 1, within(std::max(first.row, second.row), end));
    }
    const int end = std::min(first.column + first.columns, second.column + second.columns);
    return Cell::at(within(std::max(first.column, second.column), end), second.row - 1);
  }

  /// Pillars, rubble or a puddle, none of them against a wall.
  void furnish(Map& map, const Zone& zone) {
    const Zone inner{zone.column + 1, zone.row + 1, zone.columns - 2, zone.rows - 2};
    if (zone.columns >= 8 && zone.rows >= 7 && !random_.oneIn(3)) {
      for (const int column : {inner.column + 1, inner.column + inner.columns - 2}) {
        for (const int row : {inner.row + 1, inner.row + inner.rows - 2}) map.set(Cell::at(column, row), Terrain::wall);
      }
    } else if (!random_.oneIn(3)) {
      const Terrain patch = random_.oneIn(2) ? Terrain::rough : Terrain::ford;
      map.forCellsNear(random_.pick(inner.cells()), 1, [&](Cell cell) {
        if (inner.contains(cell)) map.set(cell, patch);
      });
    }
  }

  Random& random_;
  /// The plots, by how far they are from the start.
  std::vector<int> order_;
  std::vector<Link> links_;
  std::array<Zone, plots> zones_;
  int columns_ = 0;
  int rows_ = 0;
};

}  // namespace

Battlefield madeUpLayout(Random& random) { return Digger(random).dig(); }

}  // namespace mettle::content
