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

/// Throws BadInput, naming the line, if the parser has failed.
inline void checkSyntax(std::string_view text, const json::ParseResult& result) {
  if (!result.IsError()) return;
  const auto line = 1 + std::ranges::count(text.substr(0, result.Offset()), '\n');
  throw BadInput(concat("line ", line, " is not JSON in UTF-8: ", json::GetParseError_En(result.Code())));
}

}  // namespace mettle::store
