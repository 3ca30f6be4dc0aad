#pragma once

#include "ui/kit/history.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// An era as the editor leaves it, and how its unit types came from those of the era that it was opened on.
struct EraEdit {
  bravado::Era source;
  bravado::Era era;
  /// For each of the era's types, its name in the source; empty for a new one.
  std::vector<std::string> formerNames;

  bool operator==(const EraEdit&) const = default;
  /// An army of the source era, in this one. Units follow a type that has been renamed.
  bravado::Army appliedTo(bravado::Army army) const;
};

/// The dialog in which a player's own era is changed. It saves each change, and nothing until there is one.
class EraEditor {
 public:
  /// `era` is the source or a copy of it, and `key` is where it is saved, if it is.
  EraEditor(const bravado::Era& source, bravado::Era era, std::string key);

  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app);
  /// None if nothing has been saved, or the era has been deleted.
  std::optional<EraEdit> result() const;

 private:
  void drawEra(Ui& ui, Rect& column, EraEdit& edit);
  void drawTypeChips(Ui& ui, Rect& column, EraEdit& edit);
  void removeType(Ui& ui, EraEdit& edit);
  void save(Ui& ui, App& app);

  History<EraEdit> history_;
  std::string key_;
  /// The era as it was last saved here.
  std::optional<bravado::Era> saved_;
  /// The unit type that is shown.
  std::size_t type_ = 0;
};

}  // namespace mettle::ui
