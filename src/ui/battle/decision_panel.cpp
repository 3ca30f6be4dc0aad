#include "ui/battle/decision_panel.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/shell/open_table.hpp"
#include "ui/words/table_words.hpp"

namespace mettle::ui {
namespace {

constexpr float choiceGap = 4;

std::string_view wordsOnTile(const Choice& choice) { return choice.brief.empty() ? choice.label : choice.brief; }

void drawChoice(Ui& ui, Rect rect, const Choice& choice, Look look) {
  const Button style{.look = look,
                     .icon = choice.icon,
                     .text = look == Look::tile ? wordsOnTile(choice) : choice.label,
                     .refusal = choice.refusal,
                     .on = choice.on,
                     .key = choice.key,
                     .repeats = false};
  if (button(ui, rect, choice.label, style)) choice.take(ui);
}

/// F14: once the question has passed on, it needs an opponent's consent.
void offerTakeBack(Ui& ui, const Battle& battle) {
  const remote::TakeBack asking{remote::TakeBackStep::ask, battle.record().decisions};
  const live::Device& device = battle.table()->device();

  const live::SharedTable& shared = *device.table();
  const auto isOwnSealed = [&](Seat seat) { return shared.plays(device.self(), seat) && shared.hasBid(seat); };
  if (std::ranges::any_of(shared.bidders(), isOwnSealed)) {
    ui.alert({"A sealed bid cannot be changed.", "V3"});
    return;
  }
  if (const Objection objection = live::SharedTable(shared).take(device.self(), asking)) {
    ui.alert(objection);
    return;
  }

  const auto ask = [asking, table = std::weak_ptr(battle.keeper().table)] {
    if (const auto open = table.lock()) open->did(open->device().submit(asking));
  };
  ui.suggest(formatted("Play has passed on, so a take-back needs an opponent's consent. {}",
                       extentOfTakeBack(shared, device.self())),
             {"Ask for it", ask});
}

void drawUndoButton(Ui& ui, Rect rect, Battle& battle) {
  Button style{.sign = Sign::undo, .text = ""};
  if (battle.table() != nullptr && !battle.match().canUndo()) {
    if (button(ui, rect, "Undo", style)) offerTakeBack(ui, battle);
    return;
  }
  if (!battle.match().canUndo()) {
    style.refusal = battle.setup().isDelve()
                        ? "Nothing can be undone once dice have been thrown, or the party has learnt something."
                        : "There is nothing to undo since the last roll or sealed bid.";
  }
  if (button(ui, rect, "Undo", style)) battle.undo();
}

float widthOfChoice(const Ui& ui, const Choice& choice) {
  constexpr float widestLabel = 120;
  const float label = std::min(ui.widthOf(choice.label, sans(15, 0)), widestLabel);
  return std::max(touchSize, label + 16);
}

/// In one row if they fit, and otherwise in rows of nearly equal numbers.
void drawLesserChoices(Ui& ui, Rect& column, std::span<const Choice> choices) {
  constexpr float leastTileWidth = 48;
  const auto mostInRow =
      std::max<std::size_t>(1, static_cast<std::size_t>(column.width() / (leastTileWidth + choiceGap)));

  for (std::size_t rows = (choices.size() + mostInRow - 1) / mostInRow; rows > 0; --rows) {
    const std::size_t count = (choices.size() + rows - 1) / rows;
    const float width = (column.width() - (choiceGap * real(count - 1))) / real(count);

    Rect row = column.cutTop(touchSize + 2, choiceGap);
    for (const Choice& choice : choices.first(count)) drawChoice(ui, row.cutLeft(width, choiceGap), choice, Look::tile);
    choices = choices.subspan(count);
  }
}

}  // namespace

void drawChoices(Ui& ui, Rect& column, const Decision& asked, Battle& battle) {
  std::vector<Choice> extras = asked.extras;
  std::optional<Choice> second = asked.secondary;
  if (second) second->key = ImGuiKey_D;

  const bool roomForThree = column.width() >= 300;
  if (second && !roomForThree) extras.push_back(*std::exchange(second, std::nullopt));

  // One lesser choice is not worth a row of its own.
  const bool sharesRow = extras.size() == 1 && column.width() >= 340;
  if (!sharesRow) drawLesserChoices(ui, column, extras);

  constexpr float height = 50;
  Rect row = column.cutTop(height);
  const Rect undo = row.cutLeft(touchSize, choiceGap);
  const Rect beside = second ? row.cutRight(std::max(72.0F, widthOfChoice(ui, *second)), choiceGap) : Rect{};
  if (sharesRow) drawChoice(ui, row.cutLeft(56, choiceGap), extras[0], Look::tile);

  if (asked.primary.take) drawChoice(ui, row, asked.primary, Look::primary);
  if (second) {
    second->icon.reset();
    drawChoice(ui, beside, *second, Look::plain);
  }
  drawUndoButton(ui, undo, battle);
}

}  // namespace mettle::ui
