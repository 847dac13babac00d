kiln_library(anim
    SOURCES animator.cpp playback.cpp pose.cpp reference.cpp root_motion.cpp sampling.cpp skinning.cpp
    PUBLIC kiln::core)

# The kernels are always inlined, so how a wide vector would be passed to them does not matter.
target_compile_options(kiln_anim PRIVATE -Wno-psabi)
