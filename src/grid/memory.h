#pragma once

#include "base/memory.h"
