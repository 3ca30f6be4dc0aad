#pragma once

#include "ui/forces/rosters.hpp"
#include "ui/kit/history.hpp"
#include "ui/sharing/sharing.hpp"

namespace mettle::ui {

/// What is left on each side of a builder's page, which is at most so wide.
float builderMargin(const Ui& ui, float widest);

/// What the builders of squads and of armies have in common: the header, sharing, and where the roster goes next.
class BuilderFrame {
 public:
  explicit BuilderFrame(std::optional<RosterRequest> request) : request_(std::move(request)) {}

  /// Returns whether the table's options were asked for.
  bool drawHeader(Ui& ui, App& app, Rect& screen, const ListedRoster& built, UndoControls& history);
  /// Why the roster cannot take the field; empty if it can.
  Remark refusalOf(const AnyRoster& roster) const { return objectionTo(roster, request_); }
  /// The gold button.
  void drawTakeTheField(Ui& ui, App& app, Rect rect, const ListedRoster& built) const;
  void openShare(const Ui& ui, const App& app, const AnyRoster& roster);
  /// Call last in the frame, with whether the roster has changed in it.
  void finish(Ui& ui, App& app, bool changed);

  bool hasRequest() const { return request_.has_value(); }

 private:
  void leave(Ui& ui, App& app, const ListedRoster& built) const;

  std::optional<RosterRequest> request_;
  ShareDialog share_;
  bool changed_ = false;
};

}  // namespace mettle::ui
