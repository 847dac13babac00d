pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
# The Python that comes first on PATH may not have glad, so Debian's own script is tried first.
find_program(KILN_GLAD glad HINTS /usr/bin REQUIRED)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_command(
    OUTPUT ${generated}/glad/src/gl.c ${generated}/glad/include/glad/gl.h
    COMMAND ${KILN_GLAD} --quiet --reproducible --api gl:core=3.3 --out-path ${generated}/glad
            --extensions GL_EXT_texture_compression_s3tc,GL_EXT_texture_sRGB,GL_EXT_texture_filter_anisotropic c
    VERBATIM)
add_library(kiln_glad STATIC ${generated}/glad/src/gl.c)
target_include_directories(kiln_glad SYSTEM PUBLIC $<BUILD_INTERFACE:${generated}/glad/include>)

# Each shader file becomes a string: shaders/mesh.vert is kiln::shaders::mesh_vert.
set(shader_names "")
set(shader_strings "")
foreach(shader IN ITEMS air.glsl backdrop.frag bloom.frag decal.vert decal.frag deferred.frag develop.frag ground.vert
                        ground.frag instance.glsl line.vert line.frag mesh.vert mesh.frag screen.vert shadows.glsl
                        sky.frag smooth_edges.frag surface.glsl sway.glsl terrain.vert terrain.frag tone.glsl veil.frag
                        water.vert water.frag
                        overlay.vert overlay.frag preview.vert preview.frag
                        overdraw.frag particle.glsl particle.frag particle_mesh.vert particle_quad.vert
                        particle_source.glsl particle_sprites.glsl particle_strip.vert)
    file(READ shaders/${shader} text)
    string(MAKE_C_IDENTIFIER ${shader} name)
    string(APPEND shader_names "extern const char ${name}[];\n")
    string(APPEND shader_strings "extern const char ${name}[] = R\"glsl(${text})glsl\";\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS shaders/${shader})
endforeach()
file(CONFIGURE OUTPUT ${generated}/shader_sources.h
     CONTENT "#pragma once\nnamespace kiln::shaders {\n@shader_names@}\n" @ONLY)
file(CONFIGURE OUTPUT ${generated}/shader_sources.cpp CONTENT "namespace kiln::shaders {\n@shader_strings@}\n" @ONLY)

kiln_library(render
    SOURCES cloud_texture.cpp environment.cpp frame.cpp gpu_assets.cpp gpu_model.cpp gpu_terrain.cpp
            gpu_texture.cpp headless_context.cpp level_renderer.cpp overlay.cpp particle_readback.cpp
            particle_renderer.cpp particle_uniforms.cpp program.cpp renderer.cpp texture_preview.cpp
            texture_target.cpp deferred_targets.cpp entity_looks.cpp figure.cpp item_painter.cpp lamp_grid.cpp
            mesh_drawing.cpp mesh_list.cpp mirror_view.cpp primitives.cpp shading.cpp shadow_maps.cpp
    PUBLIC kiln::anim kiln::assets kiln::particles kiln::world kiln_glad
    PRIVATE kiln::text PkgConfig::egl)
target_sources(kiln_render PRIVATE ${generated}/shader_sources.cpp)
set_source_files_properties(${generated}/shader_sources.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Only stb's PNG writer is compiled in. Its library would bring the decoders along.
target_include_directories(kiln_render SYSTEM PRIVATE ${generated} ${stb_INCLUDE_DIRS})
