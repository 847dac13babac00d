# Serves find_package(Kiln) without an install, which the test of the Debian package covers.
include(${CMAKE_CURRENT_LIST_DIR}/../../../cmake/KilnBake.cmake)
