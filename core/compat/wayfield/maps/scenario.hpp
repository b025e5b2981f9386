// This header has moved.
#pragma once

#include "wayfield/io/scenario_file.hpp"
