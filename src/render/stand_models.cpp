#include "render/stand_models.hpp"

namespace mettle {
namespace {

constexpr Colour carriage = rgb(0x8A5A2C);
constexpr Colour bayHorse = rgb(0xA5703C);
constexpr Colour hide = rgb(0x9A9892);
constexpr Colour burlap = rgb(0xC9B27C);
constexpr Colour gunMetal = rgb(0xC4C8CE);
constexpr Colour rubber = rgb(0x34343A);

constexpr std::array bothHands{-1.0F, 1.0F};

class ModelPainter {
 public:
  ModelPainter(const Sketch& sketch, const Stand& stand, const Uniform& uniform, float opacity)
      : inked_(opacity < 1 ? sketch.unlined() : sketch),
        plain_(sketch.unlined()),
        stand_(stand),
        uniform_(uniform),
        opacity_(opacity) {}

  void draw() const {
    if (stand_.posture == Posture::limbered) {
      drawLimber();
      return;
    }

    if (stand_.posture == Posture::dugIn || stand_.figures == Figures::machineGun) drawParapet();
    if (stand_.posture == Posture::dismounted) drawHorse(plain_.at({0.02F, 0.25F}, fullTurn / 4), 0.8F);

    switch (stand_.figures) {
      case Figures::guns: drawCannon(inked_); break;
      case Figures::catapult: drawCatapult(); break;
      case Figures::elephant: drawElephant(); break;
      case Figures::chariot: drawChariot(); break;
      case Figures::machineGun: drawMachineGun(); break;
      case Figures::mortar: drawMortars(); break;
      case Figures::antiTankGun: drawAntiTankGun(inked_); break;
      case Figures::tank: drawTank(); break;
      case Figures::halfTrack: drawHalfTrack(); break;
      case Figures::armouredCar: drawArmouredCar(); break;
      default: break;
    }
  }

 private:
  Colour tint(Colour colour) const { return faded(colour, opacity_); }
  Colour hull() const { return tint(blend(uniform_.coat, palette::ivory, 0.22F)); }
  Colour turret() const { return tint(uniform_.front); }

  void drawHorse(const Sketch& place, float size) const {
    place.oval({0, 0}, Vec{0.06F, 0.16F} * size, tint(bayHorse));
    place.oval({0, -0.19F * size}, Vec{0.032F, 0.075F} * size, tint(bayHorse));
    place.box({0, -0.13F * size}, 0.02F, 0.12F * size, tint(rgb(0x2A1A10)));
  }

  /// Sandbags, or turned earth.
  void drawParapet() const {
    const bool isWide = stand_.figures == Figures::line || stand_.figures == Figures::squad;
    const float reach = isWide ? 0.38F : 0.27F;
    for (const float aside : {-1.0F, 1.0F, -0.6F, 0.6F, -0.2F, 0.2F}) {
      const Vec place{aside * reach, (isWide ? -0.22F : -0.25F) + (aside * aside * (isWide ? 0.05F : 0.17F))};
      inked_.at(place, aside * (isWide ? 0.25F : 0.8F)).oval({0, 0}, {reach * 0.28F, 0.075F}, tint(burlap));
    }
  }

  void drawCannon(const Sketch& place) const {
    place.unlined().box({0, -0.05F}, 0.34F, 0.05F, tint(carriage));
    place.unlined().box({0, 0.15F}, 0.07F, 0.3F, tint(carriage));
    for (const float hand : bothHands) place.unlined().box({hand * 0.16F, -0.05F}, 0.06F, 0.28F, tint(uniform_.steel));
    place.shape({{-0.035F, -0.46F}, {0.035F, -0.46F}, {0.055F, 0.08F}, {-0.055F, 0.08F}}, tint(brass));
  }

  void drawAntiTankGun(const Sketch& place) const {
    for (const float hand : bothHands) {
      place.line({{0, -0.04F}, {hand * 0.13F, 0.28F}}, tint(uniform_.steel), 2.4F);
      place.box({hand * 0.19F, -0.04F}, 0.06F, 0.17F, tint(rubber));
    }
    place.box({0, -0.24F}, 0.045F, 0.5F, tint(gunMetal));
    place.shape({{-0.1F, -0.16F}, {0.1F, -0.16F}, {0.18F, -0.07F}, {-0.18F, -0.07F}}, hull());
  }

  /// The gun trails behind its team or its tractor.
  void drawLimber() const {
    const Sketch gun = inked_.at({0, 0.12F}, fullTurn / 2).scaled(0.55F);
    if (stand_.figures == Figures::antiTankGun) {
      drawAntiTankGun(gun);
      inked_.box({0, -0.2F}, 0.24F, 0.34F, hull());
      inked_.box({0, -0.3F}, 0.18F, 0.07F, tint(gunMetal));
      return;
    }

    for (const float hand : bothHands) drawHorse(plain_.at({hand * 0.075F, -0.22F}), 0.85F);
    drawCannon(gun);
    inked_.box({0, -0.04F}, 0.24F, 0.09F, hull());
  }

  void drawCatapult() const {
    for (const float hand : bothHands) inked_.box({hand * 0.11F, -0.06F}, 0.055F, 0.44F, tint(carriage));
    inked_.box({0, -0.2F}, 0.38F, 0.06F, tint(carriage));
    inked_.box({0, -0.06F}, 0.045F, 0.36F, tint(burlap));
    inked_.disc({0, 0.13F}, 0.055F, tint(hide));
  }

  void drawElephant() const {
    for (const float hand : bothHands) {
      inked_.at({hand * 0.075F, -0.35F}, hand * 0.3F).box({0, 0}, 0.03F, 0.16F, tint(palette::ivory));
      inked_.at({hand * 0.15F, -0.17F}, hand * 0.4F).oval({0, 0}, {0.11F, 0.07F}, tint(hide));
    }
    inked_.oval({0, 0.1F}, {0.17F, 0.26F}, tint(hide));
    inked_.box({0, -0.36F}, 0.05F, 0.18F, tint(hide));
    inked_.disc({0, -0.21F}, 0.1F, tint(hide));
    inked_.box({0, 0.1F}, 0.36F, 0.24F, hull());
    inked_.box({0, 0.1F}, 0.21F, 0.22F, tint(brass));
  }

  void drawChariot() const {
    for (const float hand : bothHands) {
      drawHorse(plain_.at({hand * 0.08F, -0.13F}), 1.1F);
      inked_.box({hand * 0.21F, 0.23F}, 0.05F, 0.24F, tint(rubber));
    }
    plain_.box({0, -0.2F}, 0.32F, 0.035F, hull());
    plain_.box({0, 0.02F}, 0.025F, 0.36F, tint(carriage));
    inked_.shape({{-0.1F, 0.12F}, {0.1F, 0.12F}, {0.17F, 0.2F}, {0.17F, 0.33F}, {-0.17F, 0.33F}, {-0.17F, 0.2F}},
                 tint(brass));
  }

  void drawMachineGun() const {
    inked_.box({0.12F, -0.02F}, 0.12F, 0.065F, tint(brass));
    inked_.box({0, -0.3F}, 0.035F, 0.32F, tint(gunMetal));
    inked_.box({0, -0.1F}, 0.07F, 0.3F, tint(gunMetal));
  }

  void drawMortars() const {
    for (const float hand : bothHands) {
      const Sketch mortar = inked_.at({hand * 0.13F, -0.04F});
      mortar.box({0, 0.03F}, 0.14F, 0.12F, tint(burlap));
      mortar.line({{-0.09F, -0.17F}, {0, -0.1F}, {0.09F, -0.17F}}, tint(uniform_.steel), 1.4F);
      mortar.box({0, -0.08F}, 0.06F, 0.2F, tint(gunMetal));
      mortar.disc({0, -0.18F}, 0.036F, tint(rubber));
    }
  }

  void drawTracks(float middle, float length, float aside) const {
    constexpr float pitch = 0.085F;
    for (const float hand : bothHands) {
      inked_.box({hand * aside, middle}, 0.11F, length, tint(rubber));
      for (int link = 1; real(link) * pitch < length; ++link)
        plain_.box({hand * aside, middle - (length / 2) + (real(link) * pitch)}, 0.09F, 0.014F, tint(hide));
    }
  }

  /// A heavy one is broader, with a square turret.
  void drawTank() const {
    drawTracks(0.04F, 0.62F, stand_.picked ? 0.22F : 0.19F);
    inked_.box({0, 0.04F}, stand_.picked ? 0.36F : 0.3F, 0.58F, hull());
    inked_.box({0, 0.25F}, 0.2F, 0.06F, turret());
    inked_.box({0, -0.22F}, stand_.picked ? 0.065F : 0.05F, stand_.picked ? 0.54F : 0.42F, tint(gunMetal));

    if (stand_.picked) {
      inked_.shape({{-0.09F, -0.12F}, {0.09F, -0.12F}, {0.15F, 0.17F}, {-0.15F, 0.17F}}, turret());
    } else {
      inked_.disc({0, 0.02F}, 0.135F, turret());
    }
    inked_.disc({0.035F, 0.06F}, 0.04F, tint(palette::ivory));
  }

  void drawHalfTrack() const {
    drawTracks(0.17F, 0.34F, 0.17F);
    for (const float hand : bothHands) inked_.box({hand * 0.15F, -0.24F}, 0.07F, 0.14F, tint(rubber));
    inked_.shape({{-0.1F, -0.36F}, {0.1F, -0.36F}, {0.16F, -0.1F}, {0.16F, 0.34F}, {-0.16F, 0.34F}, {-0.16F, -0.1F}},
                 hull());
    inked_.box({0, -0.13F}, 0.24F, 0.045F, tint(gunMetal));
    inked_.box({0, 0.14F}, 0.25F, 0.34F, tint(uniform_.plate));
  }

  /// Wheels and an open turret.
  void drawArmouredCar() const {
    for (const float hand : bothHands) {
      for (const float along : {-0.17F, 0.08F, 0.25F}) inked_.box({hand * 0.18F, along}, 0.08F, 0.14F, tint(rubber));
    }
    inked_.shape({{-0.09F, -0.3F}, {0.09F, -0.3F}, {0.16F, -0.14F}, {0.16F, 0.34F}, {-0.16F, 0.34F}, {-0.16F, -0.14F}},
                 hull());
    inked_.box({0, -0.24F}, 0.04F, 0.46F, tint(gunMetal));
    inked_.disc({0, 0.05F}, 0.125F, turret());
    plain_.disc({0, 0.05F}, 0.085F, tint(uniform_.plate));
  }

  Sketch inked_;
  Sketch plain_;
  const Stand& stand_;
  const Uniform& uniform_;
  float opacity_;
};

}  // namespace

void drawModels(const Sketch& sketch, const Stand& stand, const Uniform& uniform, float opacity) {
  ModelPainter(sketch, stand, uniform, opacity).draw();
}

}  // namespace mettle
