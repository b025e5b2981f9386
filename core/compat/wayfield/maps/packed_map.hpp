// This header has moved.
#pragma once

#include "wayfield/io/packed_map.hpp"
