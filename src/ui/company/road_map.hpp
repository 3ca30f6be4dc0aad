#pragma once

#include "ui/company/desk.hpp"
#include "ui/map/map_picture.hpp"

namespace mettle::ui {

/// What a stop holds, in a few words.
std::string aboutStop(const CompanyDesk& desk, const campaign::Stop& stop);

/// An expedition's stops and roads, drawn on a map of the country.
class RoadMap {
 public:
  /// Returns the stop that was pressed.
  std::optional<std::size_t> draw(Ui& ui, App& app, Rect rect, const CompanyDesk& desk,
                                  std::optional<std::size_t> chosen);

 private:
  void drawCountry(Ui& ui, App& app, Rect rect, const CompanyDesk& desk);

  MapPicture picture_;
  Field country_;
  /// What `country_` was made from.
  std::optional<std::uint16_t> seed_;
};

}  // namespace mettle::ui
