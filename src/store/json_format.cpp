#include <cereal/external/rapidjson/document.h>
#include <cereal/external/rapidjson/prettywriter.h>
#include <utf8.h>

#include <utility>
#include <vector>

#include "core/names.hpp"
#include "core/refusal.hpp"
#include "store/format.hpp"
#include "store/json_syntax.hpp"

namespace mettle::store {
namespace {

std::string_view textOf(const json::Value& value) { return {value.GetString(), value.GetStringLength()}; }

/// Someone's text, made short and printable enough for a message.
std::string quoted(std::string_view text) {
  std::string shown = utf8::replace_invalid(firstCharacters(text, maxNameLength));
  const auto isControl = [](unsigned char byte) { return byte < ' ' || byte == 0x7F; };
  std::ranges::replace_if(shown, isControl, '?');
  return concat('"', shown, '"');
}

class JsonWriter final : public Format {
 public:
  JsonWriter() { writer_.SetIndent(' ', 2); }

  bool isText() const override { return true; }
  void integer(std::int64_t& value, bool) override {
    write([&](auto& writer) { writer.Int64(value); });
  }
  void boolean(bool& value) override {
    write([&](auto& writer) { writer.Bool(value); });
  }
  void choice(std::size_t& index, std::string_view names) override { string(nameAt(names, index)); }
  void text(std::string& value) override { string(value); }
  void keepItemsOnOneLine() override { denseNext_ = true; }
  void beginList(std::size_t&, bool, bool flat) override {
    write([](auto& writer) { writer.StartArray(); });
    lists_.push_back({flat, std::exchange(denseNext_, false)});
    setLayout();
  }
  void endList() override {
    write([](auto& writer) { writer.EndArray(); });
    lists_.pop_back();
    setLayout();
  }
  void beginObject() override {
    if (lineDepth_ > 0 || (!lists_.empty() && lists_.back().dense)) ++lineDepth_;
    write([](auto& writer) { writer.StartObject(); });
  }
  bool beginMember(std::string_view name, bool wanted) override {
    if (wanted) string(name);
    return wanted;
  }
  void endObject() override {
    write([](auto& writer) { writer.EndObject(); });
    if (lineDepth_ == 0) return;
    if (--lineDepth_ > 0) return;
    writer_.RawValue(line_.GetString(), line_.GetSize(), json::kObjectType);
    line_.Clear();
    lineWriter_.Reset(line_);
  }
  std::string finish() override { return concat(std::string_view(buffer_.GetString(), buffer_.GetSize()), '\n'); }

 private:
  struct List {
    bool flat;
    bool dense;
  };

  template <class Write>
  void write(Write write) {
    if (lineDepth_ > 0) {
      write(lineWriter_);
    } else {
      write(writer_);
    }
  }
  void string(std::string_view value) {
    write([&](auto& writer) { writer.String(value.data(), static_cast<json::SizeType>(value.size())); });
  }
  void setLayout() {
    writer_.SetFormatOptions(!lists_.empty() && lists_.back().flat ? json::kFormatSingleLineArray
                                                                   : json::kFormatDefault);
  }

  json::StringBuffer buffer_;
  json::PrettyWriter<json::StringBuffer> writer_{buffer_};
  /// An item that goes on one line is written here first.
  json::StringBuffer line_;
  json::Writer<json::StringBuffer> lineWriter_{line_};
  int lineDepth_ = 0;
  bool denseNext_ = false;
  std::vector<List> lists_;
};

class JsonReader final : public Format {
 public:
  explicit JsonReader(std::string_view text) {
    // This overload skips a byte-order mark.
    checkSyntax(text, document_.Parse<jsonFlags>(text.data(), text.size()));
    path_.push_back({&document_});
  }

  bool isText() const override { return true; }
  void integer(std::int64_t& value, bool) override {
    require(here().IsInt64(), "expected a whole number");
    value = here().GetInt64();
  }
  void boolean(bool& value) override {
    require(here().IsBool(), "expected true or false");
    value = here().GetBool();
  }
  void choice(std::size_t& index, std::string_view names) override {
    require(here().IsString(), "expected a name in quotes");
    const std::optional<std::size_t> found = indexNamed(names, textOf(here()));
    if (!found) throw BadInput(concat(quoted(textOf(here())), " is not one of: ", names));
    index = *found;
  }
  void text(std::string& value) override {
    require(here().IsString(), "expected text in quotes");
    value = trimmed(textOf(here()));
  }

  void beginList(std::size_t& count, bool fixed, bool) override {
    require(here().IsArray(), "expected a list in square brackets");
    if (fixed && here().Size() != count) throw BadInput(concat("expected a list of ", count));
    count = here().Size();
  }
  void beginElement(std::size_t index) override {
    path_.push_back({&here()[static_cast<json::SizeType>(index)], {}, index});
  }

  void beginObject() override {
    require(here().IsObject(), "expected an object in braces");
    path_.back().used.assign(here().MemberCount(), false);
  }
  bool beginMember(std::string_view name, bool) override {
    const json::Value* found = nullptr;
    std::size_t index = 0;
    for (const auto& member : here().GetObject()) {
      if (sameName(textOf(member.name), name)) {
        if (found != nullptr) throw BadInput(concat(quoted(name), " is given twice"));
        found = &member.value;
        path_.back().used[index] = true;
      }
      ++index;
    }
    if (found == nullptr || found->IsNull()) return false;
    path_.push_back({found, name});
    return true;
  }
  void endObject() override {
    const std::vector<bool>& used = path_.back().used;
    const auto unused = std::find(used.begin(), used.end(), false);
    if (unused == used.end()) return;
    throw BadInput(
        concat(quoted(textOf((here().MemberBegin() + (unused - used.begin()))->name)), " does not belong here"));
  }
  void endValue() override { path_.pop_back(); }

  std::string where() const override {
    std::string path;
    for (std::size_t depth = 1; depth < path_.size(); ++depth) {
      const Level& level = path_[depth];
      path += level.name.empty() ? concat('[', level.index, ']') : concat(depth > 1 ? "." : "", level.name);
    }
    return path;
  }
  std::string finish() override { return {}; }

 private:
  struct Level {
    const json::Value* value = nullptr;
    std::string_view name;
    std::size_t index = 0;
    std::vector<bool> used;
  };

  const json::Value& here() const { return *path_.back().value; }

  json::Document document_;
  std::vector<Level> path_;
};

}  // namespace

std::unique_ptr<Format> jsonWriter() { return std::make_unique<JsonWriter>(); }
std::unique_ptr<Format> jsonReader(std::string_view text) { return std::make_unique<JsonReader>(text); }

}  // namespace mettle::store
