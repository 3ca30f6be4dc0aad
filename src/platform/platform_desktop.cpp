#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_sdl2.h>

#include <cctype>
#include <utility>

#include "core/files.hpp"
#include "core/refusal.hpp"
#include "platform/dialogs_desktop.hpp"
#include "platform/fonts_desktop.hpp"
#include "platform/window.hpp"

namespace mettle {
namespace {

namespace fs = std::filesystem;

/// One file for each key, in the user's data folder.
class FileStorage final : public Storage {
 public:
  FileStorage() {
    char* folder = SDL_GetPrefPath("", "mettle");
    if (folder != nullptr) folder_ = folder;
    SDL_free(folder);
  }

  std::vector<std::string> keys() const override {
    std::vector<std::string> keys;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, unreadable)) {
      if (entry.path().extension() == extension) keys.push_back(entry.path().stem().string());
    }
    return keys;
  }
  std::optional<std::string> read(const std::string& key) const override {
    return folder_.empty() ? std::nullopt : readFile(pathOf(key));
  }
  bool write(const std::string& key, const std::string& text) override {
    return !folder_.empty() && replaceFile(pathOf(key), text);
  }
  void remove(const std::string& key) override {
    std::error_code gone;
    if (!folder_.empty()) fs::remove(pathOf(key), gone);
  }

 private:
  static constexpr std::string_view extension = ".mettle";
  fs::path pathOf(const std::string& key) const { return folder_ / concat(key, extension); }

  fs::path folder_;
};

/// A browser that is confined, as a Snap or a Flatpak is, can read the user's downloads but no hidden folder.
fs::path downloadsFolder() {
  for (const char* variable : {"USERPROFILE", "HOME"}) {
    const char* home = SDL_getenv(variable);
    if (home == nullptr) continue;

    std::error_code error;
    const fs::path own(reinterpret_cast<const char8_t*>(home));
    return fs::is_directory(own / "Downloads", error) ? own / "Downloads" : own;
  }
  return fs::temp_directory_path();
}

std::string urlOf(const fs::path& file) {
  const std::u8string path = fs::absolute(file).generic_u8string();
  std::string url = path.starts_with('/') ? "file://" : "file:///";

  for (const char8_t byte : path) {
    constexpr std::string_view hex = "0123456789ABCDEF";
    const auto letter = static_cast<char>(byte);
    const bool plain = byte < 0x80 && (std::isalnum(letter) != 0 || std::string_view("/:.-_").contains(letter));
    url += plain ? std::string{letter} : std::string{'%', hex[byte / 16], hex[byte % 16]};
  }
  return url;
}

void takeFile(Input& input, const fs::path& path) {
  input.unreadable = failureOf([&] { input.link = contentsOf(path); });
}

/// It ends the wait for events, but calls for no frame.
void ringDoorbell() {
  SDL_Event event{.type = SDL_USEREVENT};
  if (SDL_HasEvent(SDL_USEREVENT) == SDL_FALSE) SDL_PushEvent(&event);
}

class Desktop final : public Platform {
 public:
  explicit Desktop(SDL_Window* frame) : frame_(frame) {}
  Storage& storage() override { return storage_; }
  std::optional<std::string> site() const override {
    const char* site = SDL_getenv("METTLE_SITE");
    return site != nullptr ? std::optional<std::string>(site) : std::nullopt;
  }
  std::string glslVersion() const override { return "#version 330 core"; }
  bool prefersReducedMotion() const override { return SDL_getenv("METTLE_REDUCED_MOTION") != nullptr; }
  bool hasPage() const override { return false; }
  std::optional<Glyph> glyphOf(char32_t character, int pixels, bool bold) override {
    return installedGlyph(character, pixels, bold);
  }

  void grant(Wishes wishes) override {
    if (wishes.staysAwake) {
      SDL_DisableScreenSaver();
    } else {
      SDL_EnableScreenSaver();
    }
  }

  std::function<void()> doorbell() override { return ringDoorbell; }

  void setAlarm(double seconds) override {
    const auto ringOnce = [](Uint32 /*interval*/, void* /*context*/) -> Uint32 {
      ringDoorbell();
      return 0;
    };
    SDL_RemoveTimer(alarm_);
    alarm_ = SDL_AddTimer(static_cast<Uint32>(seconds * 1000) + 1, ringOnce, nullptr);
  }

  void callForAttention(const std::string& text) override {
    SDL_SetWindowTitle(frame_, joined({text, "Mettle"}, " · ").c_str());

    const bool looking = (SDL_GetWindowFlags(frame_) & SDL_WINDOW_INPUT_FOCUS) != 0;
    if (!text.empty() && !looking) SDL_FlashWindow(frame_, SDL_FLASH_UNTIL_FOCUSED);
  }

  /// A machine with no sound is simply silent.
  void play(std::span<const float> samples) override {
    if (!speaker_) {
      const SDL_AudioSpec wanted{.freq = sampleRate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512};
      speaker_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
      SDL_PauseAudioDevice(*speaker_, 0);
    }
    SDL_ClearQueuedAudio(*speaker_);
    SDL_QueueAudio(*speaker_, samples.data(), static_cast<Uint32>(samples.size_bytes()));
  }

  /// The system's browser does the printing.
  std::string print(const std::string& html) override {
    const fs::path path = downloadsFolder() / "mettle-print.html";
    if (!replaceFile(path, html + "<script>print()</script>"))
      return concat("The page could not be written to ", path.string(), '.');
    return concat(
        SDL_OpenURL(urlOf(path).c_str()) == 0 ? "Sent to your browser: " : "Open this in a browser to print it: ",
        path.string());
  }

  std::optional<std::string> saveFile(const std::string& name, std::string_view text) override {
    const std::optional<fs::path> path = askWhereToSave(lastFolder(), name);
    forgetPresses();
    if (!path) return std::nullopt;

    rememberFolderOf(*path);
    if (!replaceFile(*path, text)) throw BadInput(concat("cannot write \"", path->string(), '"'));
    return path->string();
  }

  void chooseFile() override {
    chosen = askWhatToOpen(lastFolder());
    forgetPresses();
    if (chosen) rememberFolderOf(*chosen);
  }

  /// With METTLE_MIRROR set, the widgets are listed in that file for scripts to find, one to a line.
  void showMirror(const Mirror& mirror, const Mirror& /*last*/) override {
    const char* path = SDL_getenv("METTLE_MIRROR");
    if (path == nullptr) return;
    std::string text;
    for (const MirrorNode& node : mirror) {
      text += concat(nameOf(node.role), '\t', node.name, '\t', node.value);
      for (const int number : node.box) text += concat('\t', number);
      text += '\n';
    }
    replaceFile(path, text);
  }

  /// A file for the next frame to open.
  std::optional<fs::path> chosen;

 private:
  /// Those that were made while a dialog of the system's was open.
  static void forgetPresses() {
    SDL_PumpEvents();
    for (const SDL_EventType type : {SDL_MOUSEBUTTONDOWN, SDL_KEYDOWN, SDL_TEXTINPUT}) SDL_FlushEvent(type);
  }

  static constexpr const char* folderKey = "setting-folder";

  fs::path lastFolder() const {
    std::error_code error;
    const fs::path last = storage_.read(folderKey).value_or("");
    return fs::is_directory(last, error) ? last : fs::current_path(error);
  }

  void rememberFolderOf(const fs::path& file) { storage_.write(folderKey, file.parent_path().string()); }

  SDL_Window* frame_;
  SDL_TimerID alarm_ = 0;
  FileStorage storage_;
  std::optional<SDL_AudioDeviceID> speaker_;
};

void takeDrop(Input& input, const SDL_DropEvent& drop) {
  const std::unique_ptr<char, decltype(&SDL_free)> text(drop.file, &SDL_free);
  if (drop.type == SDL_DROPFILE) {
    takeFile(input, reinterpret_cast<const char8_t*>(text.get()));
  } else {
    input.link = text.get();
  }
}

/// Even between the frames of an animation there is time for six slices, and there is always time for one.
void workUntilEvent(Window& window) {
  for (int slices = 1; window.work() && SDL_PollEvent(nullptr) == 0; ++slices) {
    if (window.wantsFrame() && slices >= 6) return;
  }
}

/// Returns false when the window is closed.
bool takeEvents(Window& window) {
  workUntilEvent(window);

  SDL_Event event;
  while ((window.wantsFrame() ? SDL_PollEvent(&event) : SDL_WaitEvent(&event)) != 0) {
    if (event.type == SDL_USEREVENT) {
      workUntilEvent(window);
      continue;
    }
    if (event.type == SDL_QUIT && (window.mayClose() || askWhetherToLoseWork())) return false;
    if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP || event.type == SDL_KEYDOWN)
      window.stamp(event.common.timestamp / 1000.0);
    if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) takeDrop(window.input, event.drop);
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
      window.input.storageChanged = true;
    // After the pointer has been warped, the position that ImGui polls from SDL is stale. The event's own is right.
    if (event.type == SDL_MOUSEBUTTONDOWN) {
      ImGui::GetIO().AddMousePosEvent(static_cast<float>(event.button.x), static_cast<float>(event.button.y));
    }
    ImGui_ImplSDL2_ProcessEvent(&event);
    window.wake();
  }
  return true;
}

}  // namespace

int runProgram(ProgramMaker make, const std::optional<std::string>& link) {
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
  // While a file dialog is open nothing answers, and the desktop would offer to kill the program.
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_PING, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_TIMER) != 0)
    throw std::runtime_error(concat("cannot open a window: ", SDL_GetError()));
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  SDL_Window* frame = SDL_CreateWindow("Mettle", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 800,
                                       SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  SDL_GLContext context = frame != nullptr ? SDL_GL_CreateContext(frame) : nullptr;
  if (context == nullptr) throw std::runtime_error(concat("cannot open a window with OpenGL: ", SDL_GetError()));
  SDL_GL_SetSwapInterval(1);
  SDL_SetWindowMinimumSize(frame, 360, 360);

  ImGui::CreateContext();
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  ImGui_ImplSDL2_InitForOpenGL(frame, context);
  ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_Manual);
  {
    Desktop desktop(frame);
    Window window(desktop, make);
    window.input.link = link;
    while (takeEvents(window)) {
      ImGui_ImplSDL2_NewFrame();
      window.drawFrame();
      SDL_GL_SwapWindow(frame);

      if (desktop.chosen) takeFile(window.input, *std::exchange(desktop.chosen, std::nullopt));
    }
  }
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
  SDL_GL_DeleteContext(context);
  SDL_DestroyWindow(frame);
  SDL_Quit();
  return 0;
}

}  // namespace mettle
