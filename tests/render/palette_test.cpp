#include "render/palette.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace mettle {
namespace {

double luminanceOf(Colour colour) {
  const auto linear = [&](unsigned shift) {
    const double value = ((colour >> shift) & 255U) / 255.0;
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return (0.2126 * linear(0)) + (0.7152 * linear(8)) + (0.0722 * linear(16));
}

double contrastOf(Colour one, Colour other) {
  const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

TEST_CASE("every colour of text has the contrast of WCAG AA on its backgrounds") {
  CHECK(contrastOf(palette::black, palette::white) == doctest::Approx(21));
  for (const Surface& surface : {onPanel, onParchment}) {
    for (const Colour text : {surface.text, surface.muted, surface.accent, surface.blue, surface.harm, surface.done}) {
      CHECK(contrastOf(text, surface.paper) >= 4.5);
      CHECK(contrastOf(text, surface.well) >= 4.5);
    }
  }
  CHECK(contrastOf(palette::ink, palette::gold) >= 4.5);
  CHECK(contrastOf(palette::charge, palette::parchment) >= 4.5);
}

TEST_CASE("the sides' tokens differ in lightness as well as hue, and their emblems stand out") {
  CHECK(contrastOf(palette::rimOfSide(0), palette::rimOfSide(1)) >= 7);
  for (const Side side : {Side{0}, Side{1}}) CHECK(contrastOf(palette::ivory, palette::ofSide(side)) >= 4.5);
}

}  // namespace
}  // namespace mettle
