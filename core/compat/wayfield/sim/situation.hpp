// This header has moved.
#pragma once

#include "wayfield/sim/sim_context.hpp"
