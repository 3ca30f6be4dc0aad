#pragma once

#include "ui/forces/era_editor.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// Chooses among the shipped eras and the player's own, and copies and edits them.
class EraPicker {
 public:
  /// Cut from the top of the column. `own` is an army's era, which is offered even if it is not in the library.
  /// Returns the era that was pressed.
  std::optional<bravado::Era> draw(Ui& ui, App& app, Rect& column, const bravado::Era& current,
                                   const bravado::Era& own);
  /// Call last in the frame. Returns what has come of the editor, as it closes.
  std::optional<EraEdit> drawEditor(Ui& ui, App& app);

 private:
  struct Listed {
    /// Empty for an era that is not the library's.
    std::string key;
    bravado::Era era;
    /// Its name, told apart from any other of the same.
    std::string label;
  };

  void refresh(App& app);
  void list(std::string key, const bravado::Era& era);
  const Listed* find(const bravado::Era& era) const;
  std::string unusedLabel(std::string_view name) const;

  std::vector<Listed> eras_;
  /// The version of the shelves that was listed, or −1 to list them again.
  int version_ = -1;
  std::optional<EraEditor> editor_;
};

inline bool sameEra(const bravado::Era& a, const bravado::Era& b) { return kinshipOf(a, b) == Kinship::same; }

}  // namespace mettle::ui
