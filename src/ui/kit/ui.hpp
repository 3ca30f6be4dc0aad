#pragma once

#include <functional>
#include <map>
#include <random>
#include <unordered_set>

#include "core/gradual.hpp"
#include "core/random.hpp"
#include "core/refusal.hpp"
#include "platform/platform.hpp"
#include "render/painter.hpp"
#include "ui/kit/frame_time.hpp"
#include "ui/kit/press_guard.hpp"
#include "ui/kit/remark.hpp"
#include "ui/kit/sound.hpp"

namespace mettle::ui {

/// What the pointer or the keyboard did to a widget in this frame.
struct Touch {
  bool clicked = false;
  bool hovered = false;
  bool held = false;

  explicit operator bool() const { return clicked; }
};

/// "The target is out of range. (B20)", or nothing: for plain text, which leads nowhere.
inline std::string refusalText(const Objection& objection) { return Remark(objection).cited(); }

/// What a pressable widget tells the mirror, besides its name.
struct Control {
  Role role = Role::button;
  std::string_view value;
  bool on = false;
  bool disabled = false;
  ClickTask clickTask = ClickTask::none;
  std::string_view parcel;
  /// The key that presses it.
  ImGuiKey key = ImGuiKey_None;
  /// Whether Enter does too, when nothing has the focus.
  bool takesEnter = false;
  /// Whether a quick second press means it again, as on a stepper. One that ends a step or deletes should say no.
  bool repeats = true;
};

enum class Pace : std::uint8_t { slow, normal, fast, instant };
constexpr std::string_view namesOf(Pace) { return "slow normal fast instant"; }
enum class TextSize : std::uint8_t { normal, large, larger, largest };
constexpr std::string_view namesOf(TextSize) { return "100 125 150 200"; }

constexpr float scaleOf(TextSize size) { return entryFor(size, std::array{1.0F, 1.25F, 1.5F, 2.0F}); }

struct Preferences {
  Pace pace = Pace::normal;
  TextSize textSize = TextSize::normal;
  bool sound = true;
};

/// A button on a notice.
struct Remedy {
  std::string label;
  std::function<void()> take;
};

/// One frame of the interface: a painter that also takes input and records each widget for the mirror.
/// Where widgets overlap, the one made first takes the pointer.
class Ui : public Painter {
 public:
  explicit Ui(Platform& platform);

  void beginFrame(const Input& input);
  /// Returns whether another frame is wanted.
  bool endFrame();

  Rect screen() const { return screen_; }
  /// Whether there is room for only one column.
  bool narrow() const { return screen_.width() < 700; }
  /// Whether the last pointer was a finger.
  static bool byTouch() { return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen; }
  static double now() { return ImGui::GetTime(); }
  const Input& input() const { return *input_; }
  Platform& platform() const { return platform_; }
  bool reducedMotion() const { return reducedMotion_; }

  /// Whether a key was pressed that is for neither a text field nor a dialog above. Only the first to ask gets it.
  bool shortcut(ImGuiKey key);
  /// The same for the browser's Back button, which leaves the site if nobody asks.
  bool wentBack();
  /// Whether the pointer's present press is the second of a double click whose first went to a widget. Whatever reads
  /// the pointer for itself should leave it alone.
  bool strayPress() const { return secondPress_ && guard_.widget() != 0; }
  /// The same wherever the first went.
  bool secondPress() const { return secondPress_; }
  /// Keeps a key from moving ImGui's own focus. Call in each frame.
  void claimKey(ImGuiKey key) const;
  /// Hides that focus, when something else has taken the keyboard.
  static void hideFocus();
  /// Call when one screen takes over from another.
  void changeScreen() {
    guard_.loseWidget();
    screenIsNew_ = true;
    animate();
  }
  /// Whether this is a screen's first frame, which has enough to do. Another follows.
  bool screenIsNew() const { return screenIsNew_; }
  /// The run of typing that has gone on in this frame, or 0. A run ends with a press, or with typing in another field.
  std::uint32_t typingRun() const { return hasTyped_ ? typingRuns_ : 0; }
  /// Like a press, it ends a notice, whose button might otherwise undo the typing instead of what it names.
  void noteTyping(std::uint32_t field) {
    if (std::exchange(typingField_, field) != field) ++typingRuns_;
    hasTyped_ = true;
    notice_ = {};
  }
  /// Whether Enter has been pressed in a text field. As with any press, a second is kept off what it brings up.
  bool enteredText();
  /// Whether the widget was in the mirror before this frame.
  bool wasShown(std::uint32_t id) const { return std::ranges::contains(shownMirror_, id, &MirrorNode::id); }
  /// Call in each frame for as long as the screen should stay on.
  void keepAwake() { wishes_.staysAwake = true; }
  void sound(Cue cue) const {
    if (preferences.sound) platform_.play(samplesOf(cue));
  }

  /// Asks for another frame.
  void animate() { animating_ = true; }
  /// From 0 to 1, easing out, over the seconds since `start`. Asks for frames until it gets there.
  float eased(double start, float seconds);
  /// Works on it for as long as this frame can spare, and asks for frames until it is whole.
  template <class Result>
  const Result& soFar(const Gradual<Result>& gradual) {
    time_.spendOn(gradual.chores());
    return gradual.soFar();
  }
  /// Has this done between this frame and the next, which it asks for.
  void afterFrame(std::function<void()> task) {
    afterFrame_.add(std::move(task));
    animate();
  }
  /// Does one such task, and returns whether there was one. All must be done before `beginFrame`.
  bool doTaskAfterFrame() { return afterFrame_.step(); }
  bool hasTasksAfterFrame() const { return !afterFrame_.done(); }

  /// Whether a dialog lies over what is being drawn.
  bool covered() const { return covered_; }
  bool hovering(Rect rect) const;
  Touch press(Rect rect, std::string_view name, Control control = {});
  /// Puts a widget in the mirror only, and returns whether it was pressed there.
  bool expose(Rect rect, std::string_view name, Control control);
  /// Gives the node its id and box, and records it.
  std::uint32_t record(Rect rect, MirrorNode node);
  /// Leaves the mirror as it is for this frame, while the camera is moving.
  void holdMirror() { holdMirror_ = true; }
  bool holdsMirror() const { return holdMirror_; }
  /// Has the scrolling area that is being drawn bring this into view.
  void reveal(Rect rect) { focused_ = rect; }
  /// The rectangle that the keyboard has just moved to, once it has been drawn.
  std::optional<Rect> takeFocused() { return std::exchange(focused_, std::nullopt); }

  /// One line of text that is also in the mirror. Returns its width.
  float label(Rect rect, std::string_view text, Style style, Align align = Align::left, Role role = Role::paragraph);
  /// Wrapped text, cut from the top of the column.
  void paragraph(Rect& column, std::string_view text, Style style, float gap = 0, Align align = Align::left);

  /// The same, set close, in at most so many lines. What does not fit is shown on hover or tap.
  void lines(Rect& column, std::string_view text, Style style, std::size_t most);

  /// Shows an explanation while the pointer is over the rectangle, or after a tap on it.
  void explain(Rect rect, std::string_view title, const Remark& remark);
  /// Shows a message until the next press. A refusal or failure is an alert.
  void alert(Remark remark, Remedy remedy = {}) { post({Role::alert, std::move(remark), std::move(remedy)}); }
  /// `undo` adds a button that calls it.
  void inform(Remark remark, std::function<void()> undo = {}) {
    post({Role::status, std::move(remark), {"Put back", std::move(undo)}});
  }
  void suggest(Remark remark, Remedy remedy) { post({Role::status, std::move(remark), std::move(remedy)}); }
  void dismissNotice() { notice_ = {}; }
  /// Asks for the rulebook, at the rule of this id or at its start.
  void openRule(std::string_view id) {
    rule_ = id;
    animate();
  }
  std::optional<std::string> takeRule() { return std::exchange(rule_, std::nullopt); }

  /// Everything drawn after this is in a dialog, and everything before is out of reach.
  void beginDialog(Rect rect, std::string_view title);
  /// Takes a strip off the bottom of the screen, for something that stays in reach under any dialog.
  void strip(float height, const std::function<void(Rect)>& draw);
  /// Runs `draw` unseen and untouchable, to measure it.
  void rehearse(const std::function<void()>& draw);

  struct Scrolling {
    float offset = 0;
    float height = 0;
    int frame = 0;
  };
  /// The state of a scrolling area, which starts afresh if the area was not drawn in the last frame.
  Scrolling& scrolling(std::string_view name);

  /// The background that widgets are being drawn on.
  Surface surface = onPanel;
  Preferences preferences;
  /// For dice that belong to no battle.
  Random looseDice{std::random_device{}()};

 private:
  struct Notice {
    Role role = Role::status;
    Remark remark;
    Remedy remedy;
    /// What its button says, if it has one.
    std::string button() const;
    /// Without the rule that the button names.
    std::string shown() const;
  };
  struct Tip {
    Rect anchor;
    std::string title;
    Remark remark;
    bool pinned = false;
  };

  void post(Notice notice) {
    notice_ = std::move(notice);
    animate();
  }
  void showMirror();
  bool takeKey(ImGuiKey key);
  PressGuard::Press pointerPress() const;
  /// Whether the pointer has just been released where it was pressed.
  static bool pointerClicked();
  void followPointer();
  bool accept(const PressGuard::Press& press, bool second, std::uint32_t id, bool repeats);

  // notice.cpp
  Rect noticeRect() const;
  void takeNoticeInput();
  void drawNotice();
  // tip.cpp
  Rect tipRect() const;
  void takeTipInput();
  void drawTip();

  Platform& platform_;
  const Input* input_ = nullptr;
  FrameTime time_;
  Chores afterFrame_;
  Rect screen_;
  Mirror mirror_;
  Mirror shownMirror_;
  std::unordered_set<std::uint32_t> ids_;
  std::map<std::string, Scrolling, std::less<>> scrolling_;
  std::optional<Rect> focused_;
  Notice notice_;
  Tip tip_;
  std::optional<std::string> rule_;
  std::vector<ImGuiKey> keysTaken_;
  PressGuard guard_;
  bool secondPress_ = false;
  std::uint32_t typingField_ = 0;
  std::uint32_t typingRuns_ = 0;
  bool hasTyped_ = false;
  Wishes wishes_;
  Wishes granted_;
  bool reducedMotion_ = false;
  bool animating_ = false;
  bool screenIsNew_ = false;
  bool holdMirror_ = false;
  bool covered_ = false;
  bool dialogShown_ = false;
  bool beganCovered_ = false;
};

/// Sets the background that widgets are drawn on, for as long as it lives.
class On {
 public:
  On(Ui& ui, const Surface& surface) : ui_(ui), before_(std::exchange(ui.surface, surface)) {}
  ~On() { ui_.surface = before_; }
  On(const On&) = delete;
  On& operator=(const On&) = delete;

 private:
  Ui& ui_;
  Surface before_;
};

}  // namespace mettle::ui
