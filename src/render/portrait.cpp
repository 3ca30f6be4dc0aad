#include "render/portrait.hpp"

#include "core/random.hpp"
#include "render/sketch.hpp"

namespace mettle {

namespace {

constexpr Colour brightSteel = rgb(0xC9CED2);
constexpr Colour dullSteel = rgb(0x969DA3);
constexpr Colour ashWood = rgb(0xC79A55);

/// Draws a bust in a disc of radius 1, from the back to the front. It looks a little to the right.
class Limner {
 public:
  Limner(const Sketch& sketch, const Portrait& portrait) : sketch_(sketch), portrait_(portrait) {
    Random random(portrait.seed);
    const auto pick = [&](std::initializer_list<unsigned> colours) {
      return rgb(random.pick(std::span(colours.begin(), colours.size())));
    };
    field_ = pick({0x3A5A92, 0x6F8F5C, 0xC29A50, 0x4F8488, 0x7C92B4, 0x7A5680});
    skin_ = pick({0xF3CDA8, 0xEFC096, 0xE6B388, 0xF3CDA8, 0xC98F62, 0x94603E});
    hair_ = pick({0x3A2A1E, 0x6B4226, 0xC2622C, 0xDDB250, 0x6B4226, 0xD6D2C8});
    cloth_ = pick({0xA83A2E, 0x4A7040, 0x2F5896, 0x7A5232, 0xC9993E, 0x6A4470});
    style_ = random.below(2);
    beard_ = portrait.sex == Sex::man ? random.below(4) : 0;
    width_ = real(random.between(33, 39)) / 100;
    mood_ = real(random.between(-3, 3)) / 100;
  }

  void draw() const {
    sketch_.unlined().disc({}, 1, field_);
    drawTool();
    if (portrait_.sex == Sex::woman && !isHooded()) sketch_.oval({-0.08F, 0.12F}, {0.47F, 0.6F}, hair_);
    drawShoulders();
    if (isHooded()) sketch_.oval({-0.03F, -0.04F}, {0.56F, 0.68F}, hoodColour());

    drawHead();
    drawFeatures();
    drawHeadgear();
  }

 private:
  bool is(Emblem emblem) const { return portrait_.emblem == emblem; }
  bool isHooded() const { return is(Emblem::hood) || is(Emblem::cowl) || is(Emblem::mask) || is(Emblem::helm); }
  Colour hoodColour() const {
    if (is(Emblem::helm)) return dullSteel;
    return is(Emblem::hood) && style_ == 0 ? rgb(0x4A7040) : rgb(0x6B4A32);
  }

  void drawTool() const {
    const Sketch tool = sketch_.at({-0.66F, 0.1F}, -0.08F);
    if (is(Emblem::swords)) {
      tool.box({0, 0.15F}, 0.07F, 0.75F, ashWood);
      tool.shape({{0, -0.58F}, {0.1F, -0.3F}, {0, -0.16F}, {-0.1F, -0.3F}}, brightSteel);
    } else if (is(Emblem::bowman) || is(Emblem::hood)) {
      for (const float lean : {-0.16F, 0.12F}) {
        tool.at({0, 0.5F}, lean).box({0, -0.25F}, 0.04F, 0.6F, ashWood);
        tool.at({0, 0.5F}, lean).oval({0, -0.58F}, {0.06F, 0.16F}, palette::ivory);
      }
    } else if (is(Emblem::cannon)) {
      tool.box({0, 0.1F}, 0.13F, 0.9F, rgb(0x55595E));
    } else if (is(Emblem::farmer)) {
      tool.box({0, 0.25F}, 0.06F, 0.6F, ashWood);
      tool.box({0, -0.06F}, 0.26F, 0.06F, ashWood);
      for (const float tine : {-0.11F, 0.0F, 0.11F}) tool.box({tine, -0.22F}, 0.045F, 0.3F, ashWood);
    }
  }

  /// Their lower edge follows the rim.
  void drawShoulders() const {
    const Colour colour = entryFor(portrait_.garb, std::array{cloth_, rgb(0x8A5E38), dullSteel, brightSteel});
    sketch_.shape({{-0.72F, 0.68F},
                   {-0.5F, 0.52F},
                   {0, 0.42F},
                   {0.5F, 0.52F},
                   {0.72F, 0.68F},
                   {0.55F, 0.83F},
                   {0.3F, 0.95F},
                   {0, 1},
                   {-0.3F, 0.95F},
                   {-0.55F, 0.83F}},
                  colour);
    if (portrait_.garb >= Garb::mail)
      sketch_.shape({{-0.3F, 0.66F}, {0.3F, 0.66F}, {0.26F, 0.96F}, {-0.26F, 0.96F}}, cloth_);
    sketch_.oval({0.02F, 0.42F}, {0.19F, 0.2F}, blend(skin_, palette::ink, 0.15F));
  }

  void drawHead() const {
    if (!isHooded()) sketch_.oval({-width_, 0.02F}, {0.08F, 0.11F}, skin_);
    sketch_.oval({0.03F, -0.02F}, {width_, 0.47F}, skin_);
    sketch_.unlined().oval({-0.15F, 0.14F}, {0.09F, 0.06F}, faded(rgb(0xD9604A), 0.3F));

    if (beard_ == 3) sketch_.slice({0.03F, 0.14F}, {width_ - 0.01F, 0.46F}, 0, 0.5F, hair_);
    if (beard_ == 2) sketch_.oval({0.09F, 0.42F}, {0.11F, 0.12F}, hair_);
  }

  void drawFeatures() const {
    for (const float x : {-0.09F, 0.22F}) {
      sketch_.line({{x - 0.08F, -0.15F + (x > 0 ? mood_ : 0)}, {x + 0.08F, -0.15F + (x > 0 ? 0 : mood_)}},
                   blend(hair_, palette::ink, 0.6F), 1.4F);
      if (portrait_.fallen) {
        sketch_.line({{x - 0.07F, -0.05F}, {x, -0.02F}, {x + 0.07F, -0.05F}});
        continue;
      }
      sketch_.unlined().oval({x, -0.05F}, {0.075F, 0.045F}, palette::white);
      sketch_.unlined().disc({x + 0.02F, -0.05F}, 0.042F, palette::ink);
    }

    sketch_.line({{0.09F, -0.02F}, {0.16F, 0.13F}, {0.07F, 0.15F}});
    if (beard_ > 0) sketch_.slice({0.09F, 0.26F}, {0.17F, 0.08F}, 0.5F, 1, hair_);
    sketch_.line({{-0.01F, 0.29F - mood_}, {0.09F, 0.3F}, {0.18F, 0.28F}}, rgb(0x8A3A2E), 1.2F);
    if (portrait_.scarred) sketch_.line({{-0.2F, -0.02F}, {-0.1F, 0.2F}}, rgb(0xB8352A), 1.6F);
  }

  void drawCap(Colour colour, float height) const {
    sketch_.slice({0.02F, -0.24F}, {width_ + 0.07F, height}, 0.5F, 1, colour);
  }

  void drawHeadgear() const {
    if (is(Emblem::helm) || (is(Emblem::swords) && style_ == 1)) {
      if (is(Emblem::helm)) sketch_.at({-0.3F, -0.62F}, -0.6F).oval({}, {0.28F, 0.1F}, cloth_);
      drawCap(brightSteel, 0.5F);
      sketch_.box({0.02F, -0.26F}, 2 * (width_ + 0.08F), 0.1F, is(Emblem::helm) ? palette::gold : dullSteel);
      sketch_.box({0.08F, -0.12F}, 0.07F, 0.26F, brightSteel);
    } else if (is(Emblem::swords) || (is(Emblem::farmer) && style_ == 0)) {
      const Colour colour = is(Emblem::swords) ? brightSteel : rgb(0xE6C870);
      drawCap(colour, 0.48F);
      sketch_.shape({{-0.44F, -0.4F}, {0.48F, -0.4F}, {0.66F, -0.23F}, {-0.62F, -0.23F}}, colour);
    } else if (is(Emblem::mitre)) {
      sketch_.shape({{0.02F, -0.9F}, {0.38F, -0.55F}, {0.35F, -0.26F}, {-0.31F, -0.26F}, {-0.34F, -0.55F}},
                    palette::ivory);
      sketch_.box({0.02F, -0.52F}, 0.1F, 0.5F, palette::gold);
    } else if (is(Emblem::cannon) || is(Emblem::lyre) || (is(Emblem::bowman) && style_ == 0)) {
      drawCap(hair_, 0.3F);
      sketch_.at({0, -0.47F}, -0.12F).oval({}, {0.52F, 0.2F}, cloth_);
      sketch_.at({-0.36F, -0.62F}, 0.7F).oval({}, {0.2F, 0.06F}, palette::ivory);
    } else if (isHooded()) {
      sketch_.slice({0.03F, -0.25F}, {width_ - 0.04F, 0.24F}, 0.5F, 1, hair_);
    } else {
      drawCap(hair_, 0.36F);
      for (const float x : {-0.26F, -0.06F, 0.14F, 0.31F}) sketch_.slice({x, -0.27F}, {0.12F, 0.09F}, 0, 0.5F, hair_);
    }
  }

  const Sketch& sketch_;
  const Portrait& portrait_;
  Colour field_ = 0;
  Colour skin_ = 0;
  Colour hair_ = 0;
  Colour cloth_ = 0;
  /// One of two kinds of headgear.
  int style_ = 0;
  /// None, a moustache, a tuft too, or a full one.
  int beard_ = 0;
  float width_ = 0;
  float mood_ = 0;
};

}  // namespace

void drawPortrait(const Painter& painter, Vec centre, float radius, const Portrait& portrait) {
  const Sketch sketch(centre, radius * 0.93F, 0.028F);
  if (portrait.emblem == Emblem::dog) {
    sketch.disc({}, 1, rgb(0x6F8F5C));
    painter.icon(Icon::dog, centre, radius * 1.4F, palette::ivory);
  } else {
    Limner(sketch, portrait).draw();
  }
  if (portrait.fallen) sketch.unlined().disc({}, 1, faded(rgb(0x8A8478), 0.5F));

  const float rim = std::max(2.0F, radius * 0.09F);
  Painter::disc(centre, radius - (rim / 2), palette::none, portrait.rank >= 3 ? palette::gold : palette::ivory, rim);
  Painter::disc(centre, radius, palette::none, palette::ink, 1);

  for (int stud = 1; stud < portrait.rank; ++stud) {
    const float along = (real(stud) - (real(portrait.rank) / 2)) * 0.3F;
    const Vec at = centre + (heading((fullTurn / 4) + along) * (radius - 1));
    Painter::convex(Painter::polygon(at, std::max(3.5F, radius * 0.13F), 4), palette::gold, palette::ink);
  }
}

}  // namespace mettle
