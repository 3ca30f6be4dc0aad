#include "ui/sharing/files.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

/// Only the title's digits and its Latin, Greek and Cyrillic letters, so that it can mean nothing to a file system.
std::string fileNameFor(std::string_view title) {
  std::string name = "mettle-";
  for (std::size_t at = 0; at < title.size(); ++at) {
    const auto byte = static_cast<unsigned char>(title[at]);
    const bool beginsTwoByteLetter = byte >= 0xC3 && byte <= 0xD3;
    const bool isAsciiLetterOrDigit = byte < 0x80 && std::isalnum(byte) != 0;

    if (beginsTwoByteLetter) {
      name += title.substr(at, 2);
      ++at;
    } else if (isAsciiLetterOrDigit) {
      name += static_cast<char>(std::tolower(byte));
    } else if (!name.ends_with('-')) {
      name += '-';
    }
  }

  if (name.ends_with('-')) name.pop_back();
  return name + ".json";
}

/// A battle by link makes many files, which their titles must tell apart.
std::string fileTitleOf(store::Document& document) {
  if (const auto* move = std::get_if<store::LinkMove>(&document))
    return concat(store::titleOf(document), " move ", move->position.link->move);

  const auto* record = std::get_if<Record>(&document);
  const bool holdsKey = (record != nullptr && record->ownEnd) || std::holds_alternative<remote::SavedTable>(document);
  if (holdsKey) return concat(store::titleOf(document), " private");
  return store::titleOf(document);
}

}  // namespace

void exportFile(Ui& ui, std::string_view title, std::string_view text) {
  const auto failure = failureOf([&] {
    const auto place = ui.platform().saveFile(fileNameFor(title), text);
    if (place) ui.inform(formatted("Saved as {}", *place));
  });
  if (failure) ui.alert(asSentence(*failure));
}

void exportDocument(Ui& ui, store::Document document) {
  const std::string title = fileTitleOf(document);
  exportFile(ui, title, store::toJson(document));
}

void importButton(Ui& ui, Rect rect, std::string_view name) {
  if (button(ui, rect, name, {.clickTask = ClickTask::chooseFile})) ui.platform().chooseFile();
}

}  // namespace mettle::ui
