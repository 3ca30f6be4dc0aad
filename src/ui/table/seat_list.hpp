#pragma once

#include "ui/forces/rosters.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/open_table.hpp"

namespace mettle::ui {

/// A table's places and its onlookers, with what a newcomer and the host can do about each.
class SeatList {
 public:
  /// The table must outlive it, and must have arrived before anything is drawn.
  explicit SeatList(OpenTable& table) : table_(table) {}

  void draw(Ui& ui, App& app, Rect& column);
  /// Whether the roster picker, or a question for the host, is open.
  bool hasDialog() const { return picker_.isOpen() || doubt_; }
  /// Call this last.
  void drawDialogs(Ui& ui, App& app);

  /// The first place that nobody has.
  std::optional<std::uint8_t> firstFree() const;
  void take(std::uint8_t place, std::optional<AnyForces> forces = {});

 private:
  /// A deed of the host's that he cannot simply take back.
  struct Doubt {
    std::string title;
    std::string text;
    std::string_view yes;
    remote::Deed deed;
  };

  const live::SharedTable& shared() const { return *table_.table(); }
  const remote::TableState& state() const { return shared().state(); }

  void drawPlace(Ui& ui, App& app, Rect& column, std::uint8_t place);
  std::string occupantOf(const remote::Place& place) const;
  void offerToNewcomer(App& app, Chips& chips, std::uint8_t place);
  void offerToHost(Chips& chips, std::uint8_t place);
  void drawPeople(Ui& ui, Rect& column);
  void drawPerson(Ui& ui, Rect& column, const remote::Bytes& key, const std::string& name, bool there);
  bool hasRefereeship() const { return state().company || shared().setup().playMode.refereed; }

  RosterRequest requestFor(std::uint8_t place);
  RosterRequest requestToJoinCompany();

  OpenTable& table_;
  RosterPicker picker_;
  std::optional<Doubt> doubt_;
};

/// It is lit for someone who is there, and hollow for someone who is not.
void drawLamp(const Surface& surface, Vec at, bool there);

}  // namespace mettle::ui
