// The C++ half of the bridge. The page, in web/, owns the canvas, input, focus and the frame clock.
#include <emscripten.h>
#include <emscripten/html5_webgl.h>
#include <imgui.h>

#include <cstdlib>

#include "core/embedded.hpp"
#include "core/files.hpp"
#include "platform/window.hpp"

// clang-format off
EM_JS_DEPS(page, "$UTF8ToString,$stringToNewUTF8");
EM_JS(char*, pageKeys, (), { return stringToNewUTF8(Module["page"].storage.keys().join(" ")); });
EM_JS(char*, pageRead, (const char* key), {
  const text = Module["page"].storage.read(UTF8ToString(key));
  return text === null ? 0 : stringToNewUTF8(text);
});
EM_JS(bool, pageWrite, (const char* key, const char* text), { return Module["page"].storage.write(UTF8ToString(key), UTF8ToString(text)); });
EM_JS(void, pageRemove, (const char* key), { Module["page"].storage.remove(UTF8ToString(key)); });
EM_JS(char*, pageSite, (), {
  const site = Module["page"].site();
  return site === null ? 0 : stringToNewUTF8(site);
});
EM_JS(char*, pageOrigin, (), {
  const site = Module["page"].origin();
  return site === null ? 0 : stringToNewUTF8(site);
});
EM_JS(bool, pageReducedMotion, (), { return Module["page"].reducedMotion(); });
EM_JS(bool, pageHasShareSheet, (), { return Module["page"].hasShareSheet; });
EM_JS(int, pageOffline, (), { return Module["page"].offline; });
EM_JS(void, pageDownload, (const char* name, const char* bytes, int size), { Module["page"].download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size)); });
EM_JS(void, pageFont, (bool serif, const char* bytes, int size), { Module["page"].addFont(!!serif, HEAPU8.slice(bytes, bytes + size)); });
EM_JS(void, pageNode, (int id, const char* role, const char* name, const char* value, bool on, bool disabled, const char* clickTask, const char* parcel,
                       int limit, bool multiline, const int* box, bool serif, int textSize, int textColour), {
  Module["page"].mirror.add({
    id, role: UTF8ToString(role), name: UTF8ToString(name), value: UTF8ToString(value), on: !!on, disabled: !!disabled,
    clickTask: UTF8ToString(clickTask), parcel: UTF8ToString(parcel), limit, multiline: !!multiline, box: [...HEAP32.subarray(box / 4, box / 4 + 4)], serif: !!serif, textSize, textColour,
  });
});
EM_JS(float, pageDrawGlyph, (int character, int pixels, bool bold, int* box), {
  const glyph = Module["page"].glyph = Module["page"].drawGlyph(character, pixels, !!bold);
  HEAP32.set(glyph.box, box / 4);
  return glyph.advance;
});
EM_JS(void, pageTakeGlyph, (unsigned char* coverage), { HEAPU8.set(Module["page"].glyph.coverage, coverage); });
EM_JS(void, pageGrant, (bool takesBack, bool staysAwake), { Module["page"].grant(!!takesBack, !!staysAwake); });
EM_JS(void, pagePlay, (const float* samples, int count, int rate), { Module["page"].play(HEAPF32.slice(samples / 4, samples / 4 + count), rate); });
EM_JS(void, pageDownloadProgram, (), { Module["page"].downloadProgram(); });
EM_JS(void, pagePrint, (const char* html), { Module["page"].print(UTF8ToString(html)); });
EM_JS(void, pageSameNode, (int id), { Module["page"].mirror.keep(id); });
EM_JS(void, pageMirrorPatched, (const unsigned* ids, int count), { Module["page"].mirror.patch([...HEAP32.subarray(ids / 4, ids / 4 + count)]); });
EM_JS(void, pageMirrorDone, (), { Module["page"].mirror.show(); });
EM_JS(void, pageSetAlarm, (double seconds), { Module["page"].setAlarm(seconds); });
EM_JS(void, pageCallForAttention, (const char* text), { Module["page"].attention.callFor(UTF8ToString(text)); });
EM_JS(bool, pageMayAskToNotify, (), { return Module["page"].attention.mayAsk(); });
EM_JS(void, pageAskToNotify, (), { Module["page"].attention.ask(); });
EM_JS(char*, pageSiteRelays, (bool site), {
  const named = Module["page"].relays.ofSite();
  return named ? stringToNewUTF8(site ? named.site : named.relays) : 0;
});
// clang-format on

namespace mettle {
namespace {

/// Takes over a string that the page has allocated.
std::optional<std::string> taken(char* text) {
  const std::unique_ptr<char, decltype(&std::free)> owned(text, &std::free);
  return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

class Web final : public Platform, Storage {
 public:
  explicit Web(ProgramMaker make) : window(*this, make) {}

  Storage& storage() override { return *this; }
  std::optional<std::string> site() const override { return taken(pageSite()); }
  std::optional<std::string> origin() const override { return taken(pageOrigin()); }
  std::string glslVersion() const override { return "#version 300 es"; }
  bool prefersReducedMotion() const override { return pageReducedMotion(); }
  bool hasPage() const override { return true; }
  bool hasShareSheet() const override { return pageHasShareSheet(); }
  Offline offline() const override { return static_cast<Offline>(pageOffline()); }
  std::optional<std::string> saveFile(const std::string& name, std::string_view text) override {
    pageDownload(name.c_str(), text.data(), static_cast<int>(text.size()));
    return std::nullopt;
  }
  std::optional<Glyph> glyphOf(char32_t character, int pixels, bool bold) override {
    std::array<int, 4> box{};
    const float advance = pageDrawGlyph(static_cast<int>(character), pixels, bold, box.data());

    Glyph glyph{box[0], box[1], box[2], box[3], advance};
    glyph.coverage.resize(static_cast<std::size_t>(glyph.width) * static_cast<std::size_t>(glyph.height));
    pageTakeGlyph(glyph.coverage.data());
    return glyph;
  }

  void setAlarm(double seconds) override { pageSetAlarm(seconds); }
  void callForAttention(const std::string& text) override { pageCallForAttention(text.c_str()); }
  bool mayAskToNotify() const override { return pageMayAskToNotify(); }
  void askToNotify() override { pageAskToNotify(); }
  std::optional<SiteRelays> siteRelays() override {
    const std::optional<std::string> relays = taken(pageSiteRelays(false));
    if (!relays) return std::nullopt;
    return SiteRelays{*relays, taken(pageSiteRelays(true)).value_or("")};
  }

  void downloadProgram() override { pageDownloadProgram(); }
  void grant(Wishes wishes) override { pageGrant(wishes.takesBack, wishes.staysAwake); }
  void play(std::span<const float> samples) override {
    pagePlay(samples.data(), static_cast<int>(samples.size()), sampleRate);
  }
  std::string print(const std::string& html) override {
    pagePrint(html.c_str());
    return {};
  }
  void showMirror(const Mirror& mirror, const Mirror& last) override {
    const bool onlyWords = std::ranges::equal(mirror, last, [](const MirrorNode& now, const MirrorNode& before) {
      return now == before || (now.role == before.role && (now.role == Role::paragraph || now.role == Role::heading));
    });
    std::vector<std::uint32_t> replaced;
    for (std::size_t i = 0; i < mirror.size(); ++i) {
      const MirrorNode& node = mirror[i];
      if (i < last.size() && node == last[i] && (onlyWords || node.role != Role::textbox)) {
        if (!onlyWords) pageSameNode(static_cast<int>(node.id));
        continue;
      }
      if (onlyWords) replaced.push_back(last[i].id);
      pageNode(static_cast<int>(node.id), std::string(nameOf(node.role)).c_str(), node.name.c_str(), node.value.c_str(),
               node.on, node.disabled, std::string(nameOf(node.clickTask)).c_str(), node.parcel.c_str(), node.limit,
               node.multiline, node.box.data(), node.serif, node.textSize, static_cast<int>(node.textColour));
    }
    if (onlyWords) {
      pageMirrorPatched(replaced.data(), static_cast<int>(replaced.size()));
    } else {
      pageMirrorDone();
    }
  }

  std::vector<std::string> keys() const override {
    const std::string all = taken(pageKeys()).value_or("");
    const std::vector<std::string_view> keys = split(all, " ");
    return {keys.begin(), keys.end()};
  }
  std::optional<std::string> read(const std::string& key) const override { return taken(pageRead(key.c_str())); }
  bool write(const std::string& key, const std::string& text) override { return pageWrite(key.c_str(), text.c_str()); }
  void remove(const std::string& key) override { pageRemove(key.c_str()); }

  Window window;
};

Window& windowOf(Web* web) {
  web->window.wake();
  return web->window;
}

}  // namespace

// What the page calls. Each takes the handle that it was given at the start.
extern "C" {

/// The size is in CSS pixels, and `seconds` have passed since the last frame.
EMSCRIPTEN_KEEPALIVE bool mettle_frame(Web* web, float width, float height, float ratio, float seconds) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {width, height};
  io.DisplayFramebufferScale = {ratio, ratio};
  io.DeltaTime = seconds;
  web->window.drawFrame();
  return web->window.wantsFrame();
}

/// Returns 1 if there is more work, plus 2 if a frame is wanted.
EMSCRIPTEN_KEEPALIVE int mettle_work(Web* web) {
  const bool more = web->window.work();
  return static_cast<int>(more) + (web->window.wantsFrame() ? 2 : 0);
}

EMSCRIPTEN_KEEPALIVE bool mettle_is_preparing(Web* web) { return web->window.isPreparing(); }

EMSCRIPTEN_KEEPALIVE void mettle_wake(Web* web) { windowOf(web); }

EMSCRIPTEN_KEEPALIVE void mettle_stamp(Web* web, double seconds) { web->window.stamp(seconds); }

EMSCRIPTEN_KEEPALIVE bool mettle_may_close(Web* web) { return windowOf(web).mayClose(); }

EMSCRIPTEN_KEEPALIVE void mettle_pointer(Web* web, float x, float y, bool touch) {
  windowOf(web);
  ImGui::GetIO().AddMouseSourceEvent(touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
  ImGui::GetIO().AddMousePosEvent(x, y);
}

EMSCRIPTEN_KEEPALIVE void mettle_button(Web* web, int button, bool down) {
  windowOf(web);
  ImGui::GetIO().AddMouseButtonEvent(button, down);
}

EMSCRIPTEN_KEEPALIVE void mettle_wheel(Web* web, float notches) {
  windowOf(web);
  ImGui::GetIO().AddMouseWheelEvent(0, notches);
}

/// `key` is an index into the list in web/input.js.
EMSCRIPTEN_KEEPALIVE void mettle_key(Web* web, std::size_t key, bool down) {
  constexpr std::array keys{
      ImGuiMod_Shift,     ImGuiMod_Ctrl,       ImGuiKey_Escape,  ImGuiKey_Space,     ImGuiKey_Z,     ImGuiKey_Enter,
      ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow, ImGuiKey_Equal, ImGuiKey_Equal,
      ImGuiKey_Minus,     ImGuiKey_Slash,      ImGuiKey_A,       ImGuiKey_D,         ImGuiKey_F,     ImGuiKey_H,
      ImGuiKey_L,         ImGuiKey_M,          ImGuiKey_N,       ImGuiKey_T,         ImGuiKey_1,     ImGuiKey_2,
      ImGuiKey_3,         ImGuiKey_4,          ImGuiKey_5,       ImGuiKey_6};
  windowOf(web);
  ImGui::GetIO().AddKeyEvent(keys.at(key), down);
}

EMSCRIPTEN_KEEPALIVE void mettle_pinch(Web* web, float spread, float moveX, float moveY, float x, float y) {
  Input& input = windowOf(web).input;
  input.pinch *= spread;
  input.pinchMove = {input.pinchMove[0] + moveX, input.pinchMove[1] + moveY};
  input.pinchAt = {x, y};
}

EMSCRIPTEN_KEEPALIVE void mettle_activate(Web* web, std::uint32_t id) { windowOf(web).input.activated = id; }
EMSCRIPTEN_KEEPALIVE void mettle_focus(Web* web, std::uint32_t id) { windowOf(web).input.focused = id; }
EMSCRIPTEN_KEEPALIVE void mettle_copied(Web* web, bool done) { windowOf(web).input.copied = done; }
EMSCRIPTEN_KEEPALIVE void mettle_type(Web* web, std::uint32_t id, char* text) {
  windowOf(web).input.typed[id] = taken(text).value_or("");
}
EMSCRIPTEN_KEEPALIVE void mettle_entered(Web* web) { windowOf(web).input.entered = true; }
EMSCRIPTEN_KEEPALIVE void mettle_link(Web* web, char* text) { windowOf(web).input.link = taken(text); }

EMSCRIPTEN_KEEPALIVE void mettle_back(Web* web) { windowOf(web).goBack(); }

/// Makes room for a file to be opened, which the page then fills with its bytes.
EMSCRIPTEN_KEEPALIVE char* mettle_file(Web* web, std::size_t size) {
  return windowOf(web).input.link.emplace(size, '\0').data();
}

EMSCRIPTEN_KEEPALIVE void mettle_failed(Web* web, char* text) { windowOf(web).input.failure = taken(text); }
EMSCRIPTEN_KEEPALIVE void mettle_renewed(Web* web) { windowOf(web).input.graphicsRenewed = true; }
EMSCRIPTEN_KEEPALIVE void mettle_storage(Web* web) { windowOf(web).input.storageChanged = true; }
EMSCRIPTEN_KEEPALIVE std::size_t mettle_largest_file() { return maxFileBytes; }
EMSCRIPTEN_KEEPALIVE void mettle_unreadable(Web* web, bool tooLarge) {
  windowOf(web).input.unreadable = tooLarge ? fileTooLarge : "the browser could not read it";
}

}  // extern "C"

int runProgram(ProgramMaker make, const std::optional<std::string>&) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.enableExtensionsByDefault = false;
  emscripten_webgl_make_context_current(emscripten_webgl_create_context("#canvas", &attributes));
  ImGui::CreateContext();
  for (const bool serif : {false, true}) {
    const std::string_view font = bytesOf(fontFiles(), serif ? "serif.ttf" : "sans.ttf");
    pageFont(serif, font.data(), static_cast<int>(font.size()));
  }
  // It lives as long as the page.
  EM_ASM({ Module["page"].handle = $0; }, new Web(make));
  return 0;
}

}  // namespace mettle
