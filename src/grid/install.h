#pragma once

#include "base/install.h"
