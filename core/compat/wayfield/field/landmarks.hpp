// This header has moved.
#pragma once

#include "wayfield/field/suggest_trip.hpp"
