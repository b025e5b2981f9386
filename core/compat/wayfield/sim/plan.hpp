// This header has moved.
#pragma once

#include "wayfield/scene/plan.hpp"
#include "wayfield/sim/crowd.hpp"
