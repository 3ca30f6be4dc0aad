#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/version.hpp"

namespace mettle::store {

/// One direction of one encoding, seen as a walk over a tree of values. A writer takes each value from its
/// argument, and a reader puts it there or throws BadInput.
class Format {
 public:
  virtual ~Format() = default;

  /// Whether members have names and may be left out.
  virtual bool isText() const { return false; }

  virtual void integer(std::int64_t& value, bool mayBeNegative) = 0;
  virtual void boolean(bool& value) = 0;
  /// One of the space-separated names.
  virtual void choice(std::size_t& index, std::string_view names) = 0;
  virtual void text(std::string& value) = 0;

  /// A `fixed` list has a count that the reader already knows. A `flat` one looks best on one line.
  virtual void beginList(std::size_t& count, bool fixed, bool flat) = 0;
  /// A hint for the next list.
  virtual void keepItemsOnOneLine() {}
  virtual void beginElement(std::size_t /*index*/) {}
  virtual void endList() {}

  virtual void beginObject() {}
  /// Returns whether the member is there. Only a text format may leave one out, when it is not `wanted`.
  virtual bool beginMember(std::string_view /*name*/, bool /*wanted*/) { return true; }
  virtual void endObject() {}
  /// Ends an element or a member.
  virtual void endValue() {}

  /// The path to the value being read, for error messages.
  virtual std::string where() const { return {}; }
  /// A writer returns what it wrote. A reader checks that nothing is left over.
  virtual std::string finish() = 0;
};

/// Readable JSON. Names of members and of choices are read in any letter case, and unknown members are errors. The
/// reader keeps a view of `text`.
std::unique_ptr<Format> jsonWriter();
std::unique_ptr<Format> jsonReader(std::string_view text);

/// Values in order, with variable-length integers and, for the texts in assets/texts.txt, their places there. The
/// reader keeps a view of `bytes`.
std::unique_ptr<Format> compactWriter();
/// The same with only the texts that version 1 had, so that what it writes never changes.
std::unique_ptr<Format> pinnedWriter();
std::unique_ptr<Format> compactReader(std::string_view bytes);

}  // namespace mettle::store
