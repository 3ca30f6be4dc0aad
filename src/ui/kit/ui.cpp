#include "ui/kit/ui.hpp"

#include <imgui_internal.h>

#include "ui/kit/system_glyphs.hpp"

namespace mettle::ui {
namespace {

MirrorNode nodeOf(std::string_view name, const Control& control) {
  return {0,          control.role,     std::string(name), std::string(control.value),
          control.on, control.disabled, control.clickTask, std::string(control.parcel)};
}

}  // namespace

Ui::Ui(Platform& platform) : Painter([&](Face face) { mergeSystemGlyphs(platform, face); }), platform_(platform) {}

void Ui::claimKey(ImGuiKey key) const {
  if (!covered_ && !ImGui::GetIO().WantTextInput) ImGui::SetKeyOwner(key, ImHashStr("claimed"));
}

void Ui::hideFocus() { ImGui::SetNavCursorVisible(false); }

void Ui::beginFrame(const Input& input) {
  time_.beginFrame();
  input_ = &input;
  screen_ = Rect::at({}, ImGui::GetIO().DisplaySize.x, ImGui::GetIO().DisplaySize.y);
  reducedMotion_ = platform_.prefersReducedMotion();
  animating_ = holdMirror_ = covered_ = screenIsNew_ = false;
  if (!ids_.contains(guard_.widget())) guard_.loseWidget();
  hasTyped_ = false;
  if (ImGui::IsMouseClicked(0) || input.activated != 0) typingField_ = 0;
  mirror_.clear();
  ids_.clear();
  keysTaken_.clear();
  wishes_ = {};

  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(screen_.max());
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = {};
  style.WindowBorderSize = 0;
  style.CircleTessellationMaxError = 0.12F;
  style.Colors[ImGuiCol_WindowBg] = ImColor(palette::ground);
  style.Colors[ImGuiCol_NavCursor] = ImColor(palette::ivory);
  ImGui::Begin("Mettle", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
  followPointer();
  takeTipInput();
  takeNoticeInput();
  beganCovered_ = covered_ = std::exchange(dialogShown_, false);
}

bool Ui::endFrame() {
  covered_ = false;
  drawNotice();
  drawTip();
  ImGui::End();

  if (!holdMirror_ && mirror_ != shownMirror_) {
    constexpr std::size_t manyNewWidgets = 24;
    if (time_.isLate() || mirror_.size() > shownMirror_.size() + manyNewWidgets) {
      afterFrame([this] { showMirror(); });
    } else {
      showMirror();
    }
  }
  // A browser takes milliseconds over its history.
  if (std::exchange(granted_, wishes_) != wishes_ || input_->back) afterFrame([this] { platform_.grant(granted_); });

  // What lies under a dialog goes out of reach, and comes back, a frame late.
  return animating_ || holdMirror_ || time_.leftChores() || beganCovered_ != dialogShown_;
}

void Ui::showMirror() {
  platform_.showMirror(mirror_, shownMirror_);
  mirror_.swap(shownMirror_);
}

PressGuard::Press Ui::pointerPress() const {
  const Vec at = ImGui::GetIO().MouseClickedPos[0];
  return {PressGuard::pointer, input_->time, at.x, at.y};
}

bool Ui::pointerClicked() {
  constexpr float farthestSlip = 8;
  return ImGui::IsMouseReleased(0) && ImGui::GetIO().MouseDragMaxDistanceSqr[0] < farthestSlip * farthestSlip;
}

void Ui::followPointer() {
  if (input_->focused != 0) guard_.reset();
  if (ImGui::IsMouseClicked(0)) secondPress_ = guard_.isSecond(pointerPress());

  // A widget that takes this press will put its own name to it.
  if (pointerClicked() && !secondPress_) guard_.note(pointerPress(), 0, false);
}

bool Ui::accept(const PressGuard::Press& press, bool second, std::uint32_t id, bool repeats) {
  if (second && !guard_.maySecond(id)) return false;

  guard_.note(press, id, repeats);
  if (press.by == ImGuiKey_Enter) notice_ = {};
  animate();
  return true;
}

bool Ui::shortcut(ImGuiKey key) { return takeKey(key) && accept({key, input_->time}, false, 0, false); }

bool Ui::takeKey(ImGuiKey key) {
  const ImGuiIO& io = ImGui::GetIO();
  // While ImGui's own focus is showing, Enter presses the control that has it.
  const bool isImGuis = io.WantTextInput || io.KeyCtrl || io.KeyAlt || (key == ImGuiKey_Enter && io.NavVisible);
  if (covered_ || isImGuis || key == ImGuiKey_None) return false;

  const bool repeatsWhenHeld = key != ImGuiKey_Enter;
  if (!ImGui::IsKeyPressed(key, repeatsWhenHeld) || std::ranges::contains(keysTaken_, key)) return false;

  keysTaken_.push_back(key);
  return true;
}

bool Ui::enteredText() {
  const bool inImGuisField = ImGui::GetIO().WantTextInput && ImGui::IsKeyPressed(ImGuiKey_Enter, false);
  return !covered_ && (input_->entered || inImGuisField) && accept({ImGuiKey_Enter, input_->time}, false, 0, false);
}

bool Ui::wentBack() {
  wishes_.takesBack = true;
  return !covered_ && input_->back;
}

float Ui::eased(double start, float seconds) {
  const float share = real(now() - start) / (reducedMotion_ ? std::min(seconds, 0.1F) : seconds);
  if (share >= 1) return 1;
  animate();
  return 1 - ((1 - share) * (1 - share));
}

bool Ui::hovering(Rect rect) const {
  return !covered_ && rect.clippedTo(Clip::current()).contains(ImGui::GetMousePos());
}

std::uint32_t Ui::record(Rect rect, MirrorNode node) {
  if (covered_) return 0;
  // Hashing the bytes, not an ImGui label, keeps "##" in a player's name from meaning anything.
  node.id = ImHashData(node.name.data(), node.name.size(), static_cast<ImGuiID>(node.role));
  while (node.id == 0 || !ids_.insert(node.id).second) ++node.id;
  if (node.id == input_->focused) focused_ = rect;
  // What is scrolled out of sight is a sliver at the edge, where it covers nothing but can still take the focus.
  const Rect clip = Clip::current();
  const Rect seen = rect.clippedTo(clip).empty() ? Rect::at(rect.min(), 1, 1).keptIn(clip) : rect.clippedTo(clip);
  const auto whole = [&](float pixels) { return static_cast<int>(std::lround(pixels * input_->scale)); };
  node.textSize = whole(real(node.textSize));
  node.box = {whole(seen.left), whole(seen.top), whole(seen.width()), whole(seen.height())};
  mirror_.push_back(std::move(node));
  return mirror_.back().id;
}

bool Ui::expose(Rect rect, std::string_view name, Control control) {
  const std::uint32_t id = record(rect, nodeOf(name, control));
  return id != 0 && id == input_->activated;
}

Touch Ui::press(Rect rect, std::string_view name, Control control) {
  const std::uint32_t id = record(rect, nodeOf(name, control));
  if (id == 0) return {};
  Touch touch;
  bool pressed = false;
  const ImRect bounds(rect.min(), rect.max());
  if (ImGui::ItemAdd(bounds, id)) {
    pressed = ImGui::ButtonBehavior(bounds, id, &touch.hovered, &touch.held);
    ImGui::RenderNavCursor(bounds, id);
  }
  if (touch.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  touch.held = touch.held && (!secondPress_ || guard_.maySecond(id));

  const PressGuard::Press enter{ImGuiKey_Enter, input_->time};
  const PressGuard::Press ownKey{control.key, input_->time};
  if (pressed && ImGui::IsMouseReleased(0)) {
    touch.clicked = accept(pointerPress(), secondPress_, id, control.repeats);
  } else if (pressed || (control.takesEnter && takeKey(ImGuiKey_Enter))) {
    touch.clicked = accept(enter, guard_.isSecond(enter), id, control.repeats);
  } else if (id == input_->activated) {
    // This press names its widget, so it cannot land on another.
    touch.clicked = accept(enter, guard_.isSecond(enter) && id == guard_.widget(), id, control.repeats);

  } else if (takeKey(control.key)) {
    touch.clicked = accept(ownKey, guard_.isSecond(ownKey), id, control.repeats);
  }
  return touch;
}

float Ui::label(Rect rect, std::string_view text, Style style, Align align, Role role) {
  if (!text.empty()) expose(rect, text, {role});
  return this->text(rect, text, style, align);
}

void Ui::paragraph(Rect& column, std::string_view text, Style style, float gap, Align align) {
  if (text.empty()) return;
  const float top = column.top;
  for (const std::string_view line : wrapped(text, style, column.width()))
    this->text(column.cutTop(style.leading()), line, style, align);
  expose({column.left, top, column.right, column.top}, text, {Role::paragraph});
  column.top += gap;
}

void Ui::lines(Rect& column, std::string_view text, Style style, std::size_t most) {
  const float top = column.top;
  const std::vector<std::string_view> all = wrapped(text, style, column.width());
  for (std::size_t i = 0; i < std::min(all.size(), most); ++i) {
    const std::string_view rest = text.substr(static_cast<std::size_t>(all[i].data() - text.data()));
    this->text(column.cutTop(style.size + 2), i + 1 == most ? rest : all[i], style);
  }
  const Rect rect{column.left, top, column.right, column.top};
  if (!text.empty()) expose(rect, text, {Role::paragraph});
  if (all.size() > most) explain(rect, "In full", text);
}

void Ui::beginDialog(Rect rect, std::string_view title) {
  covered_ = false;
  dialogShown_ = true;
  if (!tip_.pinned) tip_ = {};
  record(rect, {.role = Role::dialog, .name = std::string(title)});
}

void Ui::strip(float height, const std::function<void(Rect)>& draw) {
  const bool before = std::exchange(covered_, false);
  draw(screen_.cutBottom(height));
  covered_ = before;
}

void Ui::rehearse(const std::function<void()>& draw) {
  const bool before = std::exchange(covered_, true);
  const Clip nothing({});
  draw();
  covered_ = before;
}

Ui::Scrolling& Ui::scrolling(std::string_view name) {
  Scrolling& state = scrolling_[std::string(name)];
  if (state.frame < ImGui::GetFrameCount() - 1) state = {};
  state.frame = ImGui::GetFrameCount();
  return state;
}

}  // namespace mettle::ui
