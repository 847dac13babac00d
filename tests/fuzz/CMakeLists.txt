add_executable(fuzz-fbx fuzz_fbx.cpp)
target_compile_options(fuzz-fbx PRIVATE ${KILN_COMPILE_OPTIONS})
target_link_libraries(fuzz-fbx PRIVATE kiln::fbx kiln::model_builder)
target_link_options(fuzz-fbx PRIVATE -fsanitize=fuzzer)

add_executable(fuzz-network fuzz_network.cpp)
target_compile_options(fuzz-network PRIVATE ${KILN_COMPILE_OPTIONS})
target_link_libraries(fuzz-network PRIVATE kiln::protocol)
target_link_options(fuzz-network PRIVATE -fsanitize=fuzzer)
