#pragma once

// The cereal archive. cereal's own size a container before reading it, accept any number as an enumeration and
// narrow integers silently, so this one bounds and checks every value, over either `Format`.

#include <cereal/cereal.hpp>
#include <limits>
#include <optional>
#include <variant>
#include <vector>

#include "core/bounded.hpp"
#include "core/names.hpp"
#include "core/refusal.hpp"
#include "store/format.hpp"

namespace mettle::store {

/// It both saves and loads, so that each `serialize` is in the program once and not twice.
struct TwoWayArchive : cereal::InputArchive<TwoWayArchive> {
  TwoWayArchive(Format& through, bool loads, std::uint16_t ofVersion)
      : InputArchive(this), format(through), loading(loads), version(ofVersion) {}

  Format& format;
  bool loading;
  /// The version that is being written or, from `transferVersion` on, read. A `serialize` may migrate by it.
  std::uint16_t version;
};

/// The default bound on the characters of a text and the items of a list.
inline constexpr std::size_t usualLimit = 40;

/// What does not depend on a member's type.
struct MemberTerms {
  std::string_view name;
  std::size_t limit = usualLimit;
  std::uint16_t firstVersion = 1;
  /// Whether it is written even when it is the usual.
  bool always = false;
  bool dense = false;
};

/// Returns whether the member is there, and if so leaves the format at its value. Throws BadInput if one that is not
/// `optional` is missing.
bool enterMember(TwoWayArchive& archive, const MemberTerms& terms, bool wanted, bool optional);

/// A named part of an object, as handed to an archive by a `serialize` function.
template <class T>
struct Member : MemberTerms {
  T& value;
  /// What a text format means by leaving it out. With none, it must be there.
  std::optional<T> usual;

  /// For an optional member that earlier versions do not have. What they stored is read as having the usual.
  Member&& since(std::uint16_t version) && {
    firstVersion = version;
    return std::move(*this);
  }

  Member&& upTo(std::size_t most) && {
    limit = most;
    return std::move(*this);
  }
  /// For a long list of small objects.
  Member&& oneToALine() && {
    dense = true;
    return std::move(*this);
  }
  Member&& alwaysWritten() && {
    always = true;
    return std::move(*this);
  }
};

template <class T>
Member<T> member(std::string_view name, T& value) {
  return {{name}, value};
}

template <class T>
Member<T> optionally(std::string_view name, T& value, std::type_identity_t<T> usual = {}) {
  return {{name}, value, std::optional<T>(std::in_place, std::move(usual))};
}

/// Throws BadInput if a list has too many items.
void checkCount(std::size_t count, std::size_t limit);
/// Throws BadInput unless the text is UTF-8, has no control characters and has at most `limit` characters.
void checkText(std::string_view text, std::size_t limit);

template <class T>
concept Sequence = requires(T list) { list.push_back(list[0]); } && !std::is_same_v<T, std::string>;
template <class T>
concept FixedSequence = requires { std::tuple_size<T>::value; };
template <class T>
concept Optional = requires(T maybe) { maybe.has_value(); };
/// A type that is stored as a simpler one: it has `simplified(value)` and `restore(value, simpler)`.
template <class T>
struct StoredAs;
template <class T>
concept StoredAsSimpler = requires { sizeof(StoredAs<T>); };

/// A text that may have line breaks.
struct Paragraphs {
  std::string text;

  bool empty() const { return text.empty(); }
};

/// Makes every line break a line feed, and checks the rest as `checkText` does.
void checkParagraphs(std::string& text, std::size_t limit);

/// A type that is one value in every format: it has `transfer(archive, value)`.
template <class T>
struct Scalar;

template <class Archive, class T>
void transfer(Archive& archive, T& value, std::size_t limit = usualLimit);

template <class Archive, class List>
void transferList(Archive& archive, List& list, std::size_t limit) {
  using Item = List::value_type;
  if constexpr (requires { std::integral_constant<std::size_t, List::capacity>{}; }) limit = List::capacity;
  std::size_t count = list.size();
  archive.format.beginList(count, FixedSequence<List>, std::is_scalar_v<Item> || StoredAsSimpler<Item>);
  if constexpr (Sequence<List>) {
    if (archive.loading) {
      checkCount(count, limit);
      list.clear();
    }
  }
  for (std::size_t index = 0; index < count; ++index) {
    // The list grows only as fast as items are really there.
    if constexpr (Sequence<List>) {
      if (archive.loading) list.push_back({});
    }
    archive.format.beginElement(index);
    transfer(archive, list[index], std::is_same_v<Item, std::string> ? limit : usualLimit);
    archive.format.endValue();
  }
  archive.format.endList();
}

template <class Archive, std::integral T>
void transferInteger(Archive& archive, T& value) {
  // No stored signed number needs more, and geometry cannot overflow within this.
  constexpr std::int64_t high =
      std::min<std::int64_t>(std::numeric_limits<T>::max(), std::is_signed_v<T> ? 100'000 : INT64_MAX);
  constexpr std::int64_t low = std::is_signed_v<T> ? -high : 0;
  auto wide = static_cast<std::int64_t>(+value);
  archive.format.integer(wide, std::is_signed_v<T>);
  if (archive.loading) {
    if (wide < low || wide > high) throw BadInput(concat(wide, " is not from ", low, " to ", high));
    value = static_cast<T>(wide);
  }
}

template <class Archive, class T>
void transfer(Archive& archive, T& value, std::size_t limit) {
  Format& format = archive.format;
  if constexpr (StoredAsSimpler<T>) {
    auto simpler = StoredAs<T>::simplified(value);
    transfer(archive, simpler, limit);
    if (archive.loading) StoredAs<T>::restore(value, simpler);
  } else if constexpr (requires { sizeof(Scalar<T>); }) {
    Scalar<T>::transfer(archive, value);
  } else if constexpr (std::is_same_v<T, bool>) {
    format.boolean(value);
  } else if constexpr (std::is_integral_v<T>) {
    transferInteger(archive, value);
  } else if constexpr (std::is_enum_v<T>) {
    std::size_t index = indexOf(value);
    format.choice(index, namesOf(value));
    require(index < countOf<T>, "a value is not one of its kind");
    if (archive.loading) value = static_cast<T>(index);
  } else if constexpr (std::is_same_v<T, std::string>) {
    format.text(value);
    if (archive.loading) checkText(value, limit);
  } else if constexpr (std::is_same_v<T, Paragraphs>) {
    format.text(value.text);
    if (archive.loading) checkParagraphs(value.text, limit);
  } else if constexpr (Optional<T>) {
    // In text, a member that is there has a value.
    bool there = value.has_value() || format.isText();
    if (!format.isText()) format.boolean(there);
    if (there) transfer(archive, value ? *value : value.emplace(), limit);
  } else if constexpr (Sequence<T> || FixedSequence<T>) {
    transferList(archive, value, limit);
  } else {
    format.beginObject();
    archive(value);
    format.endObject();
  }
}

template <class Archive, class T>
void serialize(Archive& archive, Member<T>& part) {
  bool wanted = true;
  if constexpr (requires { part.value.empty(); } && !FixedSequence<T>) {
    wanted = part.always || !part.usual || !part.value.empty();
  } else if constexpr (Optional<T>) {
    wanted = part.value.has_value();
  } else if constexpr (std::equality_comparable<T>) {
    wanted = part.always || !part.usual || !(*part.usual == part.value);
  }
  if (enterMember(archive, part, wanted, part.usual.has_value())) {
    transfer(archive, part.value, part.limit);
    archive.format.endValue();
  } else if (archive.loading && part.usual) {
    part.value = std::move(*part.usual);
  }
}

template <class Variant, std::size_t index = 0>
void become(Variant& variant, std::size_t wanted) {
  if constexpr (index < std::variant_size_v<Variant>) {
    if (wanted == index) {
      variant.template emplace<index>();
    } else {
      become<Variant, index + 1>(variant, wanted);
    }
  }
}

/// Stores which alternative a variant holds, as a member of the enumeration `Tag`, and then that one's own members.
template <class Tag, class Archive, class Variant>
void tagged(Archive& archive, std::string_view name, Variant& variant) {
  static_assert(countOf<Tag> == std::variant_size_v<Variant>);
  auto tag = static_cast<Tag>(variant.index());
  archive(member(name, tag));
  if (archive.loading) become(variant, indexOf(tag));
  std::visit([&](auto& alternative) { archive(alternative); }, variant);
}

template <class Archive>
void transferVersion(Archive& archive) {
  std::uint16_t& version = archive.version;
  archive(member("version", version));
  require(version <= formatVersion, "it was made by a newer version of Mettle; update Mettle to open it");
  require(version >= 1, "there is no version 0");
}

template <class T>
std::string save(const std::unique_ptr<Format>& format, const T& value, std::uint16_t version = formatVersion) {
  TwoWayArchive saver(*format, false, version);
  // One `serialize` serves both directions, so it takes its argument as changeable. Saving changes nothing.
  transfer(saver, const_cast<T&>(value), SIZE_MAX);
  return format->finish();
}

/// Throws BadInput, with the path to the value at fault.
template <class T>
T load(const std::unique_ptr<Format>& format) {
  T value;
  TwoWayArchive loader(*format, true, formatVersion);
  try {
    transfer(loader, value);
    format->finish();
  } catch (const BadInput& error) {
    throw BadInput(joined({format->where(), error.what()}, ": "));
  }
  return value;
}

}  // namespace mettle::store
