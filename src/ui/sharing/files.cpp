#include "ui/sharing/files.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

/// Only the title's digits and its Latin, Greek and Cyrillic letters, so that it can mean nothing to a file system.
std::string fileNameFor(std::string_view title) {
  std::string name = "mettle-";
  for (std::size_t at = 0; at < title.size(); ++at) {
    const auto byte = static_cast<unsigned char>(title[at]);
    if (byte >= 0xC3 && byte <= 0xD3) {
      name += title.substr(at++, 2);
    } else if (byte < 0x80 && std::isalnum(byte) != 0) {
      name += static_cast<char>(std::tolower(byte));
    } else if (!name.ends_with('-')) {
      name += '-';
    }
  }
  if (name.ends_with('-')) name.pop_back();
  return name + ".json";
}

}  // namespace

void exportFile(Ui& ui, std::string_view title, std::string_view text) {
  const auto failure = failureOf([&] {
    if (const auto place = ui.platform().saveFile(fileNameFor(title), text)) ui.inform(concat("Saved as ", *place));
  });
  if (failure) ui.alert(concat(capitalised(*failure), '.'));
}

void exportDocument(Ui& ui, store::Document document) {
  const auto* record = std::get_if<Record>(&document);
  const auto* turn = std::get_if<store::LinkMove>(&document);
  const std::string note = turn != nullptr ? concat(" move ", turn->position.link->move)
                                           : (record != nullptr && record->ownEnd ? " private" : "");
  exportFile(ui, store::titleOf(document) + note, store::toJson(document));
}

void importButton(Ui& ui, Rect rect, std::string_view name) {
  if (button(ui, rect, name, {.clickTask = ClickTask::chooseFile})) ui.platform().chooseFile();
}

}  // namespace mettle::ui
