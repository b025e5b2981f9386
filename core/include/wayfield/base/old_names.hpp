// Earlier names of types, which keep compiling. The headers that have moved are forwarded from core/compat.
#pragma once

#include <cstdint>

namespace wayfield {

using Guide = struct FieldView;
using Situation = struct SimContext;
using Kinds = uint8_t;  ///< ResourceMask.

}  // namespace wayfield
