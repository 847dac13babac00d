pkg_check_modules(lua REQUIRED lua5.4)
find_library(KILN_LUA_ARCHIVE liblua5.4.a HINTS ${lua_LIBRARY_DIRS} REQUIRED)

# The system's Lua, without its file and process libraries, and with its maths redirected to lua_maths.cpp: no script
# can replace the ^ operator. It is the C build, since the C++ one allocates an exception for every yield.
set(kept "")
foreach(name IN ITEMS luaL_newstate luaopen_base luaopen_coroutine luaopen_math luaopen_string luaopen_table luaopen_utf8)
    list(APPEND kept -u ${name})
endforeach()
set(renamed "")
foreach(name IN ITEMS sin cos tan asin acos atan2 exp log log2 log10 pow strcoll)
    list(APPEND renamed --redefine-sym ${name}=kiln_lua_${name})
endforeach()
add_custom_command(
    OUTPUT lua.o
    COMMAND ${CMAKE_C_COMPILER} -r -nostdlib ${kept} ${KILN_LUA_ARCHIVE} -o lua.o
    COMMAND ${CMAKE_OBJCOPY} ${renamed} lua.o
    DEPENDS ${KILN_LUA_ARCHIVE}
    VERBATIM)
kiln_library(lua SOURCES lua_maths.cpp PUBLIC kiln::core)
target_sources(kiln_lua PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/lua.o)
target_include_directories(kiln_lua SYSTEM PUBLIC $<BUILD_INTERFACE:${lua_INCLUDE_DIRS}>)

kiln_library(script
    SOURCES bind_ai.cpp bind_animation.cpp bind_entities.cpp bind_events.cpp bind_input.cpp bind_physics.cpp bind_stage.cpp bindings.cpp
            call.cpp fields.cpp machine.cpp pattern_trial.cpp plain_values.cpp safe_lua.cpp scripts.cpp vectors.cpp
            bind_ui.cpp bind_views.cpp signals.cpp
    PUBLIC kiln::ai kiln::screens
    PRIVATE kiln::lua)
