#pragma once

#include "field/terrain.hpp"
#include "render/rect.hpp"

namespace mettle {

/// Which part of a board is seen in a rectangle of the screen.
class Camera {
 public:
  /// Keeps what is in the middle there, and goes on fitting the board if it was.
  void setView(Rect view, const Map& map);

  /// The room that `approach` leaves round two points.
  static constexpr Vec margin{80, 60};

  Rect view() const { return view_; }
  /// Pixels across a cell.
  float scale() const { return scale_; }
  float pixels(Length length) const { return real(length) / cellWidth * scale_; }

  Vec toScreen(Spot spot) const { return origin() + (Vec{real(spot.x), real(spot.y)} * scale_); }
  Vec toScreen(Point point) const { return toScreen(spotOf(point)); }
  Point toPoint(Vec screen) const;
  /// The whole board, on the screen.
  Rect board() const;
  /// The part of the board that is in view.
  Rect visible() const { return board().clippedTo(view_); }

  /// Where labels and buttons go: on the board, unless too little of that shows.
  Rect room() const { return visible().height() < 330 ? view_ : visible(); }

  void fit();
  /// Buttons lie over this much of the bottom of the view, so the board may be drawn out from under them.
  /// Returns whether that is more than they have covered of this view before.
  bool obscure(float height) { return std::exchange(obscured_, std::max(obscured_, height)) < height; }
  void lookAt(Spot spot, float scale);
  void pan(Vec by);
  /// Keeps the ground under `about` where it is.
  void zoom(float factor, Vec about);
  /// Goes this share of the way to a view that holds both points comfortably. Returns whether it is there.
  bool approach(Point a, Point b, float share);
  /// The scale at which the board just fills the view.
  float coveringScale() const { return std::max(view_.width() / bounds_.width(), view_.height() / bounds_.height()); }

  /// A part of the view that has buttons over it, which labels keep out of.
  Rect reserved;

 private:
  /// On a whole pixel, so that the cached terrain stays sharp.
  Vec origin() const;
  float fittingScale() const;
  void clamp();

  Rect view_;
  /// The board, in cells.
  Rect bounds_;
  Vec centre_;
  float scale_ = 1;
  /// The scale that was last asked for, which `approach` comes back to after it has had to draw away.
  float chosen_ = 0;
  float obscured_ = 0;
  bool fitted_ = true;
};

}  // namespace mettle
