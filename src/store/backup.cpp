#include "store/backup.hpp"

#include <cereal/external/rapidjson/memorystream.h>

#include <charconv>

#include "core/files.hpp"
#include "store/archive.hpp"
#include "store/json_syntax.hpp"
#include "store/link.hpp"

namespace mettle::store {

/// What an item says besides its document. Times are too large for the archives' numbers, so they are text.
struct Envelope {
  std::string key;
  std::string saved;
  /// A setting, or an item that cannot be read, as it is stored.
  std::optional<std::string> stored;
};

template <class Archive>
void serialize(Archive& archive, Envelope& envelope) {
  archive(member("key", envelope.key).upTo(maxKeyLength), optionally("saved", envelope.saved),
          optionally("stored", envelope.stored).upTo(maxDocumentBytes));
  // The document itself is read apart, and leaves a null in its place.
  std::optional<bool> item;
  archive(optionally("item", item));
}

struct Cover {};

enum class CoverTag : std::uint8_t { library };
constexpr std::string_view namesOf(CoverTag) { return "library"; }

template <class Archive>
void serialize(Archive& archive, Cover&) {
  transferVersion(archive);
  CoverTag tag{};
  std::vector<std::uint8_t> items;
  archive(member("mettle", tag), member("items", items));
}

namespace {

/// Finds where the objects at one depth lie, without building a tree of a file that may be very large.
class Splitter : public json::BaseReaderHandler<json::UTF8<>, Splitter> {
 public:
  Splitter(std::string_view text, int depth) : text_(text), stream_(text.data(), text.size()), wanted_(depth) {
    checkSyntax(text, json::Reader().Parse<jsonFlags>(stream_, *this));
  }

  // The reader calls these with the stream on the bracket.
  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): that is how RapidJSON's handlers work.
  bool StartObject() {
    if (++depth_ == wanted_) start_ = stream_.Tell();
    return true;
  }
  bool EndObject(json::SizeType) {
    if (depth_-- == wanted_) objects.push_back(text_.substr(start_, stream_.Tell() + 1 - start_));
    return true;
  }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)

  std::vector<std::string_view> objects;

 private:
  std::string_view text_;
  json::MemoryStream stream_;
  int wanted_;
  int depth_ = 0;
  std::size_t start_ = 0;
};

/// The text with everything from the first of these parts to the last replaced.
std::string without(std::string_view text, const std::vector<std::string_view>& parts, std::string_view instead) {
  if (parts.empty()) return std::string(text);
  return concat(text.substr(0, static_cast<std::size_t>(parts[0].data() - text.data())), instead,
                text.substr(static_cast<std::size_t>(parts.back().data() - text.data()) + parts.back().size()));
}

std::string itemOf(const Library& library, const std::string& key) {
  Envelope envelope{key};
  std::string document;
  try {
    document = toJson(library.peek(key));
    envelope.saved = concat(library.savedAt(key));
  } catch (const BadInput&) {
    // Whatever else has got into it could not be written as JSON, and is no part of a payload.
    std::string text = library.stored(key);
    std::ranges::replace_if(text, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    envelope.stored = text;
  }
  const std::string head = save(jsonWriter(), envelope);
  return document.empty() ? head : concat(trimmed(head.substr(0, head.rfind('}'))), ",\n  \"item\": ", document, "}\n");
}

Imported importEnveloped(Library& library, const Envelope& envelope, std::string_view document) {
  if (document.empty()) return library.importStored(envelope.key, envelope.stored.value_or(""));

  std::int64_t saved = 0;
  const char* end = envelope.saved.data() + envelope.saved.size();
  require(std::from_chars(envelope.saved.data(), end, saved).ptr == end && saved >= 0, "\"saved\" is not a time");
  return library.import(envelope.key, fromJson(document), saved);
}

void restoreItem(Library& library, std::string_view text, Restored& restored) {
  const std::vector<std::string_view> inner = Splitter(text, 2).objects;
  require(inner.size() <= 1, "an item holds one document");
  const std::string rest = without(text, inner, "null");
  checkSize(rest.size());
  const auto envelope = load<Envelope>(jsonReader(rest));
  const Imported outcome = importEnveloped(library, envelope, inner.empty() ? "" : inner[0]);
  if (isSetting(envelope.key) || isBinned(envelope.key)) return;
  ++(outcome == Imported::added ? restored.added : restored.present);
}

}  // namespace

std::string backupOf(const Library& library, std::span<const std::string> keys) {
  std::string text = concat("{\"version\": ", formatVersion, ", \"mettle\": \"library\", \"items\": [\n");
  std::string_view comma;
  for (const std::string& key : keys) text += concat(std::exchange(comma, ","), itemOf(library, key));
  return text += "]}\n";
}

bool isBackup(std::string_view text) {
  // It has one of these at its top, which no document has anywhere.
  for (const std::string_view end :
       {text.substr(0, 400), text.substr(text.size() - std::min<std::size_t>(text.size(), 400))}) {
    for (std::size_t open = end.find('"'); open != std::string_view::npos; open = end.find('"', open + 1)) {
      const std::string_view rest = end.substr(open + 1);
      if (sameName(rest.substr(0, 6), "items\"") && trimmed(rest.substr(6)).starts_with(':')) return true;
    }
  }
  return false;
}

Restored restore(Library& library, std::string_view text) {
  text = withoutByteOrderMark(text);
  require(text.size() <= maxFileBytes, fileTooLarge);

  const std::vector<std::string_view> items = Splitter(text, 2).objects;
  require(items.size() <= maxLibraryItems, "it has more than 10,000 items");
  const std::string cover = without(text, items, "0");
  checkSize(cover.size());
  load<Cover>(jsonReader(cover));
  Restored restored;
  for (const std::string_view& item : items) {
    try {
      restoreItem(library, item, restored);
    } catch (const BadInput& error) {
      restored.problems.push_back(concat("items[", &item - items.data(), "]: ", error.what()));
    }
  }
  return restored;
}

}  // namespace mettle::store
