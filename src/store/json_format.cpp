#include <cereal/external/rapidjson/document.h>
#include <cereal/external/rapidjson/memorystream.h>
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

/// Passes a parser's findings on to a tree, except for the objects far down a long list, such as a battle's events.
/// Each of those becomes a view of its own text, to be parsed when its turn comes, so the tree stays small.
class Pruner {
 public:
  Pruner(json::Document& tree, std::string_view text, const json::MemoryStream& stream)
      : tree_(tree), text_(text), stream_(stream) {}

  // The parser calls these, by its own names. For a bracket, its stream is on the bracket.
  bool Null() { return skips() || tree_.Null(); }
  bool Bool(bool value) { return skips() || tree_.Bool(value); }
  bool Int(int value) { return skips() || tree_.Int(value); }
  bool Uint(unsigned value) { return skips() || tree_.Uint(value); }
  bool Int64(std::int64_t value) { return skips() || tree_.Int64(value); }
  bool Uint64(std::uint64_t value) { return skips() || tree_.Uint64(value); }
  bool Double(double value) { return skips() || tree_.Double(value); }
  bool String(const char* text, json::SizeType size, bool) { return skips() || tree_.String(text, size, true); }
  bool RawNumber(const char* text, json::SizeType size, bool copy) { return String(text, size, copy); }
  bool Key(const char* text, json::SizeType size, bool copy) { return String(text, size, copy); }

  bool StartArray() {
    if (skips()) return true;
    objectsIn_.push_back(0);
    return tree_.StartArray();
  }
  bool EndArray(json::SizeType count) {
    if (skips()) return true;
    objectsIn_.pop_back();
    return tree_.EndArray(count);
  }
  bool StartObject() {
    const bool isFarDown = !objectsIn_.empty() && objectsIn_.back() >= longList;
    if (skips() || isFarDown) {
      if (skippedDepth_++ == 0) start_ = stream_.Tell();
      return true;
    }

    if (!objectsIn_.empty() && objectsIn_.back() != noList) ++objectsIn_.back();
    objectsIn_.push_back(noList);
    return tree_.StartObject();
  }
  bool EndObject(json::SizeType count) {
    if (skips()) {
      const auto size = static_cast<json::SizeType>(stream_.Tell() + 1 - start_);
      return --skippedDepth_ > 0 || tree_.String(&text_[start_], size, false);
    }

    objectsIn_.pop_back();
    return tree_.EndObject(count);
  }

 private:
  static constexpr int longList = 1000;
  static constexpr int noList = -1;

  bool skips() const { return skippedDepth_ > 0; }

  json::Document& tree_;
  std::string_view text_;
  const json::MemoryStream& stream_;
  /// For each bracket that is open, how many objects it has held so far, or `noList`.
  std::vector<int> objectsIn_;
  int skippedDepth_ = 0;
  std::size_t start_ = 0;
};

std::unique_ptr<json::Document> treeOf(std::string_view text) {
  auto tree = std::make_unique<json::Document>();
  auto parse = [&](json::Document& filling) {
    json::MemoryStream stream(text.data(), text.size());
    Pruner pruner(filling, text, stream);
    checkSyntax(text, json::Reader().Parse<jsonFlags>(stream, pruner));
    return true;
  };
  tree->Populate(parse);
  return tree;
}

class JsonReader final : public Format {
 public:
  explicit JsonReader(std::string_view text) : text_(withoutByteOrderMark(text)) {
    path_.push_back({.tree = treeOf(text_)});
    path_.back().value = path_.back().tree.get();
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
    if (!isPruned(here())) return;

    path_.back().tree = treeOf(textOf(here()));
    path_.back().value = path_.back().tree.get();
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
    /// What `value` is the root of, if it was parsed by itself.
    std::unique_ptr<json::Document> tree;
  };

  /// Any other string in a tree is a copy.
  bool isPruned(const json::Value& value) const {
    return value.IsString() && std::greater_equal{}(value.GetString(), text_.data()) &&
           std::less{}(value.GetString(), text_.data() + text_.size());
  }

  const json::Value& here() const { return *path_.back().value; }

  std::string_view text_;
  std::vector<Level> path_;
};

}  // namespace

std::unique_ptr<Format> jsonWriter() { return std::make_unique<JsonWriter>(); }
std::unique_ptr<Format> jsonReader(std::string_view text) { return std::make_unique<JsonReader>(text); }

}  // namespace mettle::store
