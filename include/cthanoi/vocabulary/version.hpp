// The one source of the version: CMake, pkg-config and `hanoi --version` all read these lines.
#pragma once

#define CTHANOI_VERSION_MAJOR 2
#define CTHANOI_VERSION_MINOR 0
#define CTHANOI_VERSION_PATCH 0
