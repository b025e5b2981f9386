// This header has moved.
#pragma once

#include "wayfield/io/layer_text.hpp"
