// This header has moved.
#pragma once

#include "wayfield/io/glob2.hpp"
#include "wayfield/maps/map_file.hpp"
