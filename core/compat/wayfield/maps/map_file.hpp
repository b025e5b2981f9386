// This header has moved.
#pragma once

#include "wayfield/io/map_file.hpp"
#include "wayfield/maps/sketch.hpp"
#include "wayfield/sim/plan.hpp"
