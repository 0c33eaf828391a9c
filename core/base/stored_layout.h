#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <initializer_list>
#include <type_traits>

namespace ductus {

// An Archive holds structs and enums as their bytes, so an edit to one would change what old files mean. A
// static_assert with one of these stands beside the code that stores each. If it fails, store the new member as an
// entry of its own.

/// Whether `value` consists of the bytes of `members`, end to end.
template <class Struct, class... Members>
consteval bool is_stored_as(const Struct& value, const Members&... members) {
    std::array<char, (sizeof(Members) + ...)> expected{};
    auto next = expected.begin();
    ((next = std::ranges::copy(std::bit_cast<std::array<char, sizeof(Members)>>(members), next).out), ...);
    return std::ranges::equal(std::bit_cast<std::array<char, sizeof(Struct)>>(value), expected);
}

/// Whether `values` are stored as the `Integer`s from 0 up. New ones may follow them.
template <class Integer, class Enum>
consteval bool are_stored_in_order(std::initializer_list<Enum> values) {
    Integer next = 0;
    return std::is_same_v<std::underlying_type_t<Enum>, Integer> &&
           std::ranges::all_of(values, [&](Enum value) { return Integer(value) == next++; });
}

} // namespace ductus
