#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>

#include "core/storage.hpp"
#include "platform/mirror.hpp"

namespace mettle {

/// What has happened since the last frame, besides the pointer and keys, which go to ImGui.
struct Input {
  /// A widget pressed through the mirror: by the keyboard or a screen reader.
  std::uint32_t activated = 0;
  /// A widget that the keyboard has moved to, which should be scrolled into view.
  std::uint32_t focused = 0;
  /// What has been typed in the page's text fields.
  std::map<std::uint32_t, std::string> typed;
  /// A two-fingered gesture: how much it has spread, how far it has moved, and where it is.
  float pinch = 1;
  std::array<float, 2> pinchMove{};
  std::array<float, 2> pinchAt{};
  /// A link or a file's text to open: from the address bar, the command line, a file dialog or a drop.
  std::optional<std::string> link;
  /// Why a file could not be read.
  std::optional<std::string> unreadable;
  /// Whether another window may have changed what is stored.
  bool storageChanged = false;
  /// Whether the browser let the last copy through, once it has said.
  std::optional<bool> copied;
  /// The screen's pixels to one of the program's.
  float scale = 1;
  /// The browser's Back button.
  bool back = false;
  /// Whether the graphics card has come back, with nothing on it.
  bool graphicsRenewed = false;
};

/// How the site stands with the browser's cache.
enum class Offline : std::uint8_t { unknown, ready, outdated };

/// What the screen that is showing asks of the platform.
struct Wishes {
  bool takesBack = false;
  bool staysAwake = false;

  bool operator==(const Wishes&) const = default;
};

inline constexpr int sampleRate = 22'050;

/// All that differs between the browser and the desktop.
class Platform {
 public:
  virtual ~Platform() = default;

  virtual Storage& storage() = 0;
  /// The address that links made here start with, if this is a site.
  virtual std::optional<std::string> site() const = 0;
  virtual std::string glslVersion() const = 0;
  virtual bool prefersReducedMotion() const = 0;
  /// Whether the mirror holds real text fields and does the copying, so that ImGui need not.
  virtual bool hasPage() const = 0;
  virtual void showMirror(const Mirror& mirror, const Mirror& last) = 0;

  virtual void grant(Wishes wishes) = 0;
  virtual void play(std::span<const float> samples) = 0;
  /// Hands a page of HTML over for printing. Returns what the player should be told, if anything.
  virtual std::string print(const std::string& html) = 0;

  // Only a page has these.
  virtual bool hasShareSheet() const { return false; }
  virtual Offline offline() const { return Offline::unknown; }
  /// Offers the whole program as one file.
  virtual void downloadProgram() {}
  virtual void download(const std::string& /*name*/, std::string_view /*text*/) {}
};

/// What came of a spell of work between frames.
enum class Work : std::uint8_t { none, more, news };

/// What runs in the window.
class Program {
 public:
  virtual ~Program() = default;

  /// Builds one ImGui frame, and returns whether another is wanted even if nothing happens.
  virtual bool frame(const Input& input) = 0;
  /// Does a few milliseconds of whatever can go on without drawing. News calls for a frame.
  virtual Work work() = 0;
  /// How much larger than usual the player wants everything.
  virtual float scale() const = 0;
};

using ProgramMaker = std::unique_ptr<Program> (*)(Platform&);

/// Opens the window and runs the program, drawing only when something has happened or is moving.
/// On the web this returns at once and the page drives the frames.
int runProgram(ProgramMaker make, const std::optional<std::string>& link);

}  // namespace mettle
