// This header has moved.
#pragma once

#include "wayfield/io/terrain_text.hpp"
