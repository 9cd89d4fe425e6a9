#pragma once

#include "program/program.h"
