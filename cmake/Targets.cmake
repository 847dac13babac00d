# kiln_library(NAME SOURCES ... [PUBLIC ...] [PRIVATE ...]) and kiln_program(NAME SOURCES ... [PRIVATE ...])
# add a target with the shared options, the shared precompiled header and a unit for scripts/lint.

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
add_library(kiln_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(kiln_precompiled PRIVATE kiln_base)
target_compile_options(kiln_precompiled PRIVATE ${KILN_COMPILE_OPTIONS})
target_precompile_headers(kiln_precompiled PRIVATE ${PROJECT_SOURCE_DIR}/cmake/precompiled.h)

# clang-tidy spends most of its time in headers, so it reads a whole target as one file. Its analyzer
# looks into included .cpp files only if that file's name starts with UnifiedSource.
function(kiln_add_lint_unit name)
    set(includes "")
    foreach(source IN LISTS ARGN)
        cmake_path(ABSOLUTE_PATH source)
        string(APPEND includes "#include \"${source}\" // NOLINT(bugprone-suspicious-include)\n")
    endforeach()
    set(unit ${PROJECT_BINARY_DIR}/lint/UnifiedSource-${name}.cpp)
    file(CONFIGURE OUTPUT ${unit} CONTENT "@includes@" @ONLY)
    add_library(lint_${name} OBJECT EXCLUDE_FROM_ALL ${unit})
    target_compile_features(lint_${name} PRIVATE cxx_std_20)
    target_include_directories(lint_${name} SYSTEM PRIVATE
        "$<FILTER:$<TARGET_PROPERTY:${name},INCLUDE_DIRECTORIES>,INCLUDE,/(stb|generated|glad/include|recastnavigation|opus|imgui|bullet|lua5.4)$>")
    target_include_directories(lint_${name} PRIVATE ${PROJECT_SOURCE_DIR})
    target_compile_definitions(lint_${name} PRIVATE $<TARGET_PROPERTY:${name},COMPILE_DEFINITIONS>)
endfunction()

function(kiln_configure_target name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    target_sources(${name} PRIVATE ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC kiln_base ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    target_compile_options(${name} PRIVATE ${KILN_COMPILE_OPTIONS})
    target_precompile_headers(${name} REUSE_FROM kiln_precompiled)
    kiln_add_lint_unit(${name} ${arg_SOURCES})
endfunction()

function(kiln_library name)
    add_library(kiln_${name} STATIC)
    add_library(kiln::${name} ALIAS kiln_${name})
    set_target_properties(kiln_${name} PROPERTIES EXPORT_NAME ${name})
    kiln_configure_target(kiln_${name} ${ARGN})
endfunction()

function(kiln_program name)
    add_executable(${name})
    target_compile_definitions(${name} PRIVATE KILN_VERSION="${PROJECT_VERSION}")
    kiln_configure_target(${name} ${ARGN})
endfunction()
