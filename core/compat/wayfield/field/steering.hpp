// This header has moved.
#pragma once

#include "wayfield/field/field_view.hpp"
