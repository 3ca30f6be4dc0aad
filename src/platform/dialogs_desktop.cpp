#include "platform/dialogs_desktop.hpp"

#include <FL/Fl.H>
#include <FL/Fl_Native_File_Chooser.H>
#include <FL/fl_ask.H>

#include "platform/platform.hpp"

namespace mettle {
namespace {

std::optional<std::filesystem::path> answerTo(Fl_Native_File_Chooser& chooser, const std::filesystem::path& folder) {
  chooser.directory(reinterpret_cast<const char*>(folder.u8string().c_str()));
  const bool chosen = chooser.show() == 0;
  // Nothing else runs FLTK's events, and the dialog leaves the screen only once they have run.
  Fl::check();

  if (!chosen) return std::nullopt;
  return reinterpret_cast<const char8_t*>(chooser.filename());
}

}  // namespace

std::optional<std::filesystem::path> askWhatToOpen(const std::filesystem::path& folder) {
  Fl_Native_File_Chooser chooser(Fl_Native_File_Chooser::BROWSE_FILE);
  chooser.title("Open a file");
  return answerTo(chooser, folder);
}

std::optional<std::filesystem::path> askWhereToSave(const std::filesystem::path& folder, const std::string& name) {
  Fl_Native_File_Chooser chooser(Fl_Native_File_Chooser::BROWSE_SAVE_FILE);
  chooser.title("Save a file");
  chooser.options(Fl_Native_File_Chooser::SAVEAS_CONFIRM);
  chooser.preset_file(name.c_str());
  return answerTo(chooser, folder);
}

bool askWhetherToLoseWork() {
  // Escape answers with the first button, and Enter with the second, which is left out.
  constexpr int closing = 2;
  fl_message_title("Not saved");
  const int pressed = fl_choice("Some of your work could not be saved, and is only in this window.", "Stay", nullptr,
                                "Close and lose it");
  Fl::check();
  return pressed == closing;
}

void showFailure(const char* message) {
  fl_message_title("Mettle cannot go on");
  fl_alert("%s", message);
}

}  // namespace mettle
