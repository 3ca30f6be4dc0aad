#pragma once

#include <cereal/external/rapidjson/error/en.h>
#include <cereal/external/rapidjson/reader.h>

#include <algorithm>

#include "core/refusal.hpp"
#include "core/text.hpp"

namespace mettle::store {

namespace json = CEREAL_RAPIDJSON_NAMESPACE;

/// The iterative parser cannot overflow the stack.
inline constexpr unsigned jsonFlags = json::kParseIterativeFlag | json::kParseValidateEncodingFlag |
                                      json::kParseTrailingCommasFlag | json::kParseCommentsFlag;

inline std::string_view withoutByteOrderMark(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  return text;
}

/// Throws BadInput, naming the line, if the parser has failed.
inline void checkSyntax(std::string_view text, const json::ParseResult& result) {
  if (!result.IsError()) return;
  const auto line = 1 + std::ranges::count(text.substr(0, result.Offset()), '\n');
  if (result.Code() == json::kParseErrorStringInvalidEncoding)
    throw BadInput(concat("line ", line, " is not in UTF-8; save the file again, with UTF-8 as its encoding"));

  const std::string_view atFault = text.substr(std::min(result.Offset(), text.size()));
  for (const std::string_view quote : {"“", "”", "„"}) {
    if (atFault.starts_with(quote))
      throw BadInput(concat(
          "line ", line,
          " has a curly quotation mark; replace each with a straight one, and switch off smart quotes in the editor"));
  }

  std::string_view cause = json::GetParseError_En(result.Code());
  cause.remove_suffix(1);  // Its full stop.
  throw BadInput(concat("line ", line, " is not JSON: ", cause));
}

}  // namespace mettle::store
