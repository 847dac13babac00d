find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET GLOBAL stb)

add_subdirectory(common)
add_subdirectory(textureconv)
add_subdirectory(modelconv)
add_subdirectory(soundconv)
add_subdirectory(chunkdump)
