#include "ui/kit/sound.hpp"

#include "core/random.hpp"
#include "platform/platform.hpp"
#include "render/rect.hpp"

namespace mettle::ui {
namespace {

/// A tone that glides and dies away, mixed with noise.
struct Voice {
  Cue cue;
  float start;
  float seconds;
  float fromHertz;
  float toHertz;
  float noise;
  float loudness;
};

constexpr std::array<Voice, 13> voices{{
    {Cue::step, 0, 0.06F, 150, 90, 0.3F, 0.07F},
    {Cue::step, 0.11F, 0.06F, 130, 80, 0.3F, 0.05F},
    {Cue::dice, 0, 0.035F, 1500, 1200, 0.55F, 0.08F},
    {Cue::dice, 0.09F, 0.03F, 1900, 1500, 0.55F, 0.06F},
    {Cue::dice, 0.16F, 0.03F, 1300, 1100, 0.55F, 0.05F},
    {Cue::dice, 0.21F, 0.025F, 1700, 1500, 0.55F, 0.03F},
    {Cue::arrow, 0, 0.2F, 900, 350, 0.8F, 0.06F},
    {Cue::hit, 0, 0.14F, 220, 80, 0.4F, 0.16F},
    {Cue::hit, 0, 0.1F, 2300, 2250, 0.2F, 0.03F},
    {Cue::fall, 0, 0.4F, 160, 50, 0.15F, 0.15F},
    {Cue::horn, 0, 0.35F, 294, 294, 0, 0.08F},
    {Cue::horn, 0.22F, 0.9F, 440, 440, 0, 0.07F},
    {Cue::horn, 0.22F, 0.9F, 220, 220, 0, 0.05F},
}};

}  // namespace

std::vector<float> samplesOf(Cue cue) {
  std::vector<float> samples;
  Random random(1);
  for (const Voice& voice : voices) {
    if (voice.cue != cue) continue;
    const auto first = static_cast<std::size_t>(voice.start * sampleRate);
    const auto count = static_cast<std::size_t>(voice.seconds * sampleRate);
    samples.resize(std::max(samples.size(), first + count));
    float phase = 0;
    float hiss = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const float share = real(i) / real(count);
      phase += fullTurn * (voice.fromHertz + ((voice.toHertz - voice.fromHertz) * share)) / sampleRate;
      hiss += 0.4F * ((real(random.between(-1000, 1000)) / 500) - hiss);
      const float envelope = std::min(1.0F, share * 25) * (1 - share) * (1 - share);
      samples[first + i] += voice.loudness * envelope * ((std::sin(phase) * (1 - voice.noise)) + (hiss * voice.noise));
    }
  }
  return samples;
}

}  // namespace mettle::ui
