find_package(Catch2 2 REQUIRED)
find_program(KILN_PYTHON python3 REQUIRED)
include(Catch)

function(kiln_tests name)
    kiln_program(test-${name} SOURCES ${ARGN} PRIVATE kiln::test_support kiln::render Catch2::Catch2WithMain)
    target_compile_definitions(test-${name} PRIVATE KILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Tests spend their time in the libraries, and their own code builds a quarter faster so.
    target_compile_options(test-${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    # Drivers offer more than they are asked for, which would hide a use of something newer than GL 3.3.
    catch_discover_tests(test-${name} TEST_PREFIX "${name}: " PROPERTIES TIMEOUT 900
        ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=3.3\\\\;MESA_GLSL_VERSION_OVERRIDE=330")
endfunction()

kiln_tests(runtime formats/container.cpp formats/damage.cpp runtime/animator.cpp runtime/files.cpp
                   runtime/renderer.cpp runtime/sampling.cpp)
kiln_tests(tools tools/assimp_formats.cpp tools/clip_compression.cpp tools/materials.cpp tools/meshes.cpp
                 tools/settings.cpp tools/supervisor.cpp tools/text.cpp tools/textures.cpp)
kiln_tests(fbx tools/fbx_animation.cpp tools/fbx_bad_input.cpp tools/fbx_content.cpp tools/fbx_deformers.cpp
               tools/fbx_geometry.cpp tools/fbx_transforms.cpp tools/fbx_version6.cpp)
kiln_tests(programs end_to_end/converters.cpp end_to_end/viewer.cpp)
add_dependencies(test-programs modelconv textureconv soundconv attribconv levelconv particleconv brainconv uiconv kiln-bake
                 chunkdump kiln-play particleedit attribedit leveledit)
add_subdirectory(bake)
add_subdirectory(devices)
add_subdirectory(docs)
add_subdirectory(editors)
add_subdirectory(game)
add_subdirectory(games)
add_subdirectory(levels)
add_subdirectory(net)
add_subdirectory(particles)
add_subdirectory(sound)

add_subdirectory(fuzz)
kiln_tests(keeping fuzz/findings.cpp releases/first_release.cpp)
target_link_libraries(test-keeping PRIVATE kiln::fuzz_targets)
kiln_program(kiln-first-program SOURCES releases/0.1.0/program.cpp PRIVATE kiln::audio kiln::game kiln::particles)
add_dependencies(test-keeping kiln_programs kiln-first-program)
