// This header has moved.
#pragma once

#include "wayfield/io/posthoc.hpp"
