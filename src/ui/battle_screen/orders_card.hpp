#pragma once

#include "ui/kit/containers.hpp"
#include "ui/odds/odds_panel.hpp"

namespace mettle::ui {

/// Where the parchment goes: floating in a corner, as a sheet across the bottom, or filling a column at the side.
enum class Berth : std::uint8_t { corner, bottom, side };

/// What is on the parchment.
struct Orders {
  std::string heading;
  Colour headingColour = palette::ink;
  std::string hint;
  bool warns = false;

  /// The advice: the odds, or else the notes.
  std::optional<OddsTable> odds;
  Contents notes;
  /// Whether the notes stay when it is folded.
  bool notesStay = false;
  /// What has no card of its own on a small screen, and follows the advice when the sheet is pulled up.
  Contents more;
  Contents controls;
};

/// The parchment on the battle screen, which has the question, the advice and the buttons. Folded, it keeps a headline.
class OrdersCard {
 public:
  /// Returns where it is.
  Rect draw(Ui& ui, Rect room, Berth berth, const Orders& orders);
  /// The most of the room that it has needed, short of being pulled up. The camera keeps that clear, and so need not
  /// move whenever the card changes.
  Rect reserveIn(Rect room, Berth berth) const;
  /// Lets it shrink again. Within one question it only grows, so that it cannot flicker under the pointer.
  void beginQuestion() { adviceHeight_ = 0; }
  /// For when the questions to come are of another kind, and need other room.
  void startAfresh() { room_ = {}; }

 private:
  bool isOpen(Berth berth) const { return berth == Berth::side || open_.value_or(berth == Berth::corner); }
  void drawHandle(Ui& ui, Rect card, Rect& headline, Berth berth);

  /// None until the player has chosen.
  std::optional<bool> open_;
  /// How far the sheet is being pulled down, or up if negative. It moves when it is let go.
  float pull_ = 0;
  /// The room that the heights were found for.
  Rect room_;
  float adviceHeight_ = 0;
  float tallest_ = 0;
};

}  // namespace mettle::ui
