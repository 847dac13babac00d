kiln_library(particles
    SOURCES births.cpp draw_lists.cpp effect_player.cpp launch.cpp particle_pool.cpp preview_motion.cpp
            reference.cpp simulation.cpp stateless.cpp step.cpp step_rules.cpp
    PUBLIC kiln::core)

# The kernels are always inlined, so how a wide vector would be passed to them does not matter.
target_compile_options(kiln_particles PRIVATE -Wno-psabi)
