include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(glm)
find_dependency(PkgConfig)
pkg_check_modules(xxhash REQUIRED QUIET IMPORTED_TARGET libxxhash)
find_dependency(Threads)
# Only some of the libraries need these.
pkg_check_modules(bullet QUIET IMPORTED_TARGET bullet)
pkg_check_modules(openal QUIET IMPORTED_TARGET openal)
pkg_check_modules(opus QUIET IMPORTED_TARGET opus)
pkg_check_modules(egl QUIET IMPORTED_TARGET egl)

include("${CMAKE_CURRENT_LIST_DIR}/KilnTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/KilnBake.cmake")
