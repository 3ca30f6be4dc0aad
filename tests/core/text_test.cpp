#include "core/text.hpp"

#include <doctest/doctest.h>

namespace mettle {

TEST_CASE("a sentence that has its own stop gets no other") {
  CHECK(joined({"Does anything come?", "", "Nothing", "Yet"}, ". ") == "Does anything come? Nothing. Yet");
  CHECK(joined({"Who?", "Nobody"}, " · ") == "Who? · Nobody");
  CHECK(asSentence("charge!") == "Charge!");
  CHECK(asSentence("they hold") == "They hold.");
}

}  // namespace mettle
