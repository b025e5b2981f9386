#pragma once

#include "grid.hpp"
#include "wayfield/sim/timeline.hpp"

namespace wayfield::bindings {

template <>
inline constexpr std::array kNames<Role>{"marcher", "worker", "warrior"};
template <>
inline constexpr std::array kNames<FlagKind>{"war", "clearing"};
template <>
inline constexpr std::array kNames<Purpose>{"goal",  "resource", "forbidden", "guard",
                                            "clear", "building", "flag",      "round-trip"};
template <>
inline constexpr std::array kNames<Task>{"none",       "march", "fetch", "deliver", "clear-area",
                                         "clear-flag", "guard", "rally", "chase",   "escape"};
template <>
inline constexpr std::array kNames<Wait>{"none", "room", "traffic", "route", "work", "job", "field", "refresh", "post"};

}  // namespace wayfield::bindings
