// This header has moved.
#pragma once

#include "wayfield/base/chunked.hpp"
