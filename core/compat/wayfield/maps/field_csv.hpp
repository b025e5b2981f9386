// This header has moved.
#pragma once

#include "wayfield/io/field_csv.hpp"
