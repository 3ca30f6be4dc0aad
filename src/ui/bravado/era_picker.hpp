#pragma once

#include "ui/app.hpp"

namespace mettle::ui {

/// Chooses among the shipped eras and the player's own, and copies and edits them.
class EraPicker {
 public:
  /// Cut from the top of the column. Returns the era that was pressed.
  std::optional<bravado::Era> draw(Ui& ui, App& app, Rect& column, const bravado::Era& current);
  /// Call last in the frame. Returns the era whenever the editor changes it.
  std::optional<bravado::Era> drawEditor(Ui& ui, App& app);

 private:
  struct Listed {
    /// Empty for a shipped era.
    std::string key;
    bravado::Era era;
  };

  void refresh(App& app);

  std::vector<Listed> eras_;
  int version_ = -1;
  std::optional<Listed> editing_;
  /// What the editor last saved and reported.
  bravado::Era edited_;
  std::size_t type_ = 0;
};

/// "Foot, light · move 9″ · range 3″ / 12″ · melee −1"
std::string describe(const bravado::UnitType& type, const Field& field);

/// "light, spears"
std::string traitsOf(const bravado::UnitType& type);

}  // namespace mettle::ui
