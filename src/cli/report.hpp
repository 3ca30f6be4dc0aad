#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/text.hpp"

namespace mettle::cli {

/// A JSON value, already written out.
class Json {
 public:
  Json() : text_("null") {}
  Json(bool value) : text_(value ? "true" : "false") {}
  template <std::integral Number>
  Json(Number value) : text_(concat(value)) {}
  Json(double value);
  Json(std::string_view value);
  Json(const std::string& value) : Json(std::string_view(value)) {}
  Json(const char* value) : Json(std::string_view(value)) {}

  static Json list(const std::vector<Json>& items);
  static Json object(const std::vector<std::pair<std::string_view, Json>>& members);

  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

/// What a command has to say, in both its forms.
struct Report {
  std::string text;
  /// None where the text is all there is.
  std::optional<Json> json;
};

/// A number to so many decimal places.
std::string fixed(double value, int places);

}  // namespace mettle::cli
