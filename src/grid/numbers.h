#pragma once

#include "base/numbers.h"
