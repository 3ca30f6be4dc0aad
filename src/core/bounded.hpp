#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>

namespace mettle {

/// A list of at most N items that owns no memory, so whatever holds it stays a flat value.
template <class T, std::size_t N>
class Bounded {
  static_assert(N <= 255);

 public:
  using value_type = T;
  static constexpr std::size_t capacity = N;

  constexpr Bounded() = default;
  constexpr Bounded(std::initializer_list<T> items) {
    for (const T& item : items) push_back(item);
  }

  constexpr std::size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr bool full() const { return size_ == N; }

  constexpr T* begin() { return items_.data(); }
  constexpr T* end() { return begin() + size_; }
  constexpr const T* begin() const { return items_.data(); }
  constexpr const T* end() const { return begin() + size_; }
  constexpr T& operator[](std::size_t index) { return items_[index]; }
  constexpr const T& operator[](std::size_t index) const { return items_[index]; }
  constexpr T& back() { return items_[size_ - 1U]; }
  constexpr const T& back() const { return items_[size_ - 1U]; }

  constexpr void push_back(const T& item) {
    if (full()) throw std::length_error("a bounded list is full");
    items_[size_++] = item;
  }
  constexpr void pop_back() { --size_; }
  constexpr void clear() { size_ = 0; }
  constexpr void erase(T* item) {
    std::move(item + 1, end(), item);
    --size_;
  }
  constexpr bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

  constexpr bool operator==(const Bounded& other) const {
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  std::array<T, N> items_{};
  std::uint8_t size_ = 0;
};

}  // namespace mettle
