// This header has moved.
#pragma once

#include "wayfield/generate/generate.hpp"
#include "wayfield/sim/plan.hpp"
