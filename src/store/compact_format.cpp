#include <algorithm>
#include <span>

#include "core/embedded.hpp"
#include "core/refusal.hpp"
#include "store/format.hpp"

namespace mettle::store {
namespace {

/// The list only ever grows at its end.
const std::vector<std::string_view>& shippedTexts() {
  static const std::vector<std::string_view> texts = split(bytesOf(assetFiles(), "texts.txt"), "\n");
  return texts;
}

constexpr std::size_t textsInVersionOne = 335;

/// Everything is an unsigned number or a run of bytes.
class Compact : public Format {
 public:
  void integer(std::int64_t& value, bool mayBeNegative) final {
    auto bits = static_cast<std::uint64_t>(value);
    // Small numbers of either sign become small unsigned ones.
    if (mayBeNegative) bits = value < 0 ? ~(bits << 1U) : bits << 1U;
    number(bits);
    if (mayBeNegative) bits = (bits & 1U) != 0 ? ~(bits >> 1U) : bits >> 1U;
    value = static_cast<std::int64_t>(bits);
  }
  void boolean(bool& value) final {
    std::size_t bit = value ? 1 : 0;
    size(bit);
    require(bit <= 1, "a yes or no is neither");
    value = bit == 1;
  }
  void choice(std::size_t& index, std::string_view) final { size(index); }
  void beginList(std::size_t& count, bool fixed, bool) final {
    if (!fixed) size(count);
  }

 protected:
  virtual void number(std::uint64_t& value) = 0;

  void size(std::size_t& value) {
    std::uint64_t wide = value;
    number(wide);
    require(wide <= INT32_MAX, "a count is too large");
    value = static_cast<std::size_t>(wide);
  }
};

class Writer final : public Compact {
 public:
  explicit Writer(std::span<const std::string_view> texts) : texts_(texts) {}
  void text(std::string& value) override {
    // An odd number is a place in the list, and an even one a length.
    const auto place = static_cast<std::size_t>(std::ranges::find(texts_, value) - texts_.begin());
    std::size_t code = place < texts_.size() ? (2 * place) + 1 : 2 * value.size();
    size(code);
    if (code % 2 == 0) bytes_ += value;
  }
  std::string finish() override { return std::move(bytes_); }

 private:
  void number(std::uint64_t& value) override {
    std::uint64_t rest = value;
    for (; rest >= 0x80; rest >>= 7U) bytes_ += static_cast<char>(rest | 0x80U);
    bytes_ += static_cast<char>(rest);
  }

  std::span<const std::string_view> texts_;
  std::string bytes_;
};

class Reader final : public Compact {
 public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  void text(std::string& value) override {
    std::size_t code = 0;
    size(code);
    require(code % 2 == 0 || code / 2 < shippedTexts().size(),
            "it uses a name from a newer version of Mettle; update Mettle to open it");
    value = code % 2 == 0 ? take(code / 2) : shippedTexts()[code / 2];
  }
  std::string finish() override {
    require(rest_.empty(), "there is more data than there should be");
    return {};
  }

 private:
  std::string_view take(std::size_t count) {
    require(count <= rest_.size(), "the data ends too soon");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }
  void number(std::uint64_t& value) override {
    value = 0;
    for (unsigned shift = 0;; shift += 7) {
      require(shift < 63, "a number is too large");
      const auto byte = static_cast<std::uint8_t>(take(1)[0]);
      value |= std::uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) return;
    }
  }

  std::string_view rest_;
};

}  // namespace

std::unique_ptr<Format> compactWriter() { return std::make_unique<Writer>(shippedTexts()); }

std::unique_ptr<Format> pinnedWriter() {
  return std::make_unique<Writer>(std::span(shippedTexts()).first(textsInVersionOne));
}
std::unique_ptr<Format> compactReader(std::string_view bytes) { return std::make_unique<Reader>(bytes); }

}  // namespace mettle::store
