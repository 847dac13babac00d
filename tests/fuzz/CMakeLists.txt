add_executable(fuzz-fbx fuzz_fbx.cpp)
target_compile_options(fuzz-fbx PRIVATE ${KILN_COMPILE_OPTIONS})
target_link_libraries(fuzz-fbx PRIVATE kiln::fbx kiln::model_builder)
target_link_options(fuzz-fbx PRIVATE -fsanitize=fuzzer)
