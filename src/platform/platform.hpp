#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>

#include "core/storage.hpp"
#include "platform/glyph.hpp"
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
  /// A link or a file's bytes to open: from the address bar, the command line, a file dialog or a drop.
  std::optional<std::string> link;
  /// When the latest press or release that this frame takes in was made, in seconds. Frames may come much later.
  double time = 0;
  /// Why a file could not be read.
  std::optional<std::string> unreadable;
  /// Something else that has failed, as a sentence.
  std::optional<std::string> failure;
  /// Whether another window may have changed what is stored.
  bool storageChanged = false;
  /// Whether the browser let the last copy through, once it has said.
  std::optional<bool> copied;
  /// The screen's pixels to one of the program's.
  float scale = 1;
  /// Whether Enter was pressed in one of the page's text fields.
  bool entered = false;
  /// The browser's Back button.
  bool back = false;
  /// Whether the graphics card has come back, with nothing on it.
  bool graphicsRenewed = false;
};

/// How the site stands with the browser's cache.
enum class Offline : std::uint8_t { unknown, ready, outdated, lacking };

/// What the screen that is showing asks of the platform.
struct Wishes {
  bool takesBack = false;
  bool staysAwake = false;

  bool operator==(const Wishes&) const = default;
};

/// What a site says of live tables, in the file beside it.
struct SiteRelays {
  /// Their addresses, parted by spaces.
  std::string relays;
  /// The address that friends can reach the site by, if that may not be the one in use here.
  std::string site;
};

inline constexpr int sampleRate = 22'050;

/// All that differs between the browser and the desktop.
class Platform {
 public:
  virtual ~Platform() = default;

  virtual Storage& storage() = 0;
  /// The address that links made here start with, if this is a site.
  virtual std::optional<std::string> site() const = 0;
  /// For the program as one file, the site that it was downloaded from.
  virtual std::optional<std::string> origin() const { return std::nullopt; }
  virtual std::string glslVersion() const = 0;
  virtual bool prefersReducedMotion() const = 0;
  /// Whether the mirror holds real text fields and does the copying, so that ImGui need not.
  virtual bool hasPage() const = 0;
  /// From the system's fonts, if any has it. `pixels` is the size of an em.
  virtual std::optional<Glyph> glyphOf(char32_t character, int pixels, bool bold) = 0;
  virtual void showMirror(const Mirror& mirror, const Mirror& last) = 0;

  virtual void grant(Wishes wishes) = 0;
  virtual void play(std::span<const float> samples) = 0;
  /// Hands a page of HTML over for printing. Returns what the player should be told, if anything.
  virtual std::string print(const std::string& html) = 0;

  /// Offers the text as a file of this name. Returns where it was put, if that is known. Throws BadInput if it fails.
  virtual std::optional<std::string> saveFile(const std::string& name, std::string_view text) = 0;
  /// Asks for a file, which comes as `Input::link`. A page has asked already, inside the click.
  virtual void chooseFile() {}

  // For a live table, which goes on while no frames are drawn.
  /// Has `Program::work` called after so many seconds, instead of at any time that was asked for before.
  virtual void setAlarm(double /*seconds*/) {}
  /// A function that has it called at once, from any thread.
  virtual std::function<void()> doorbell() {
    return [] {};
  }
  /// Puts this in the title, and tells a player who is not looking. An empty text ends that.
  virtual void callForAttention(const std::string& /*text*/) {}
  /// None until the site has answered, which it is not asked to do before this is first called.
  virtual std::optional<SiteRelays> siteRelays() { return SiteRelays{}; }

  // Only a page has these.
  /// Whether the player could still be asked to allow notifications.
  virtual bool mayAskToNotify() const { return false; }
  virtual void askToNotify() {}
  virtual bool hasShareSheet() const { return false; }
  virtual Offline offline() const { return Offline::unknown; }
  /// Offers the whole program as one file.
  virtual void downloadProgram() {}
};

/// What came of a spell of work between frames.
enum class Work : std::uint8_t { none, more, news, moreAndNews };

/// What runs in the window.
class Program {
 public:
  virtual ~Program() = default;

  /// Builds one ImGui frame, and returns whether another is wanted even if nothing happens.
  virtual bool frame(Input input) = 0;
  /// Does a few milliseconds of whatever can go on without drawing. News calls for a frame.
  virtual Work work() = 0;
  /// Whether the next frame would be long if it came before more of that work.
  virtual bool isPreparing() const = 0;
  /// How much larger than usual the player wants everything.
  virtual float scale() const = 0;
  /// Makes a last attempt to save, and returns whether closing would lose nothing.
  virtual bool mayClose() = 0;
};

using ProgramMaker = std::unique_ptr<Program> (*)(Platform&);

/// Opens the window and runs the program, drawing only when something has happened or is moving.
/// On the web this returns at once and the page drives the frames.
int runProgram(ProgramMaker make, const std::optional<std::string>& link);

/// On the desktop: says why the program cannot go on, to someone who may have no terminal to read it in.
void showFailure(const char* message);

}  // namespace mettle
