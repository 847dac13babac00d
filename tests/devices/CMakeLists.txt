kiln_tests(devices controls.cpp input_files.cpp mixing.cpp rumble.cpp settings.cpp ../particles/heap_count.cpp)
target_link_libraries(test-devices PRIVATE kiln::input kiln::inputconv kiln::mixer kiln::soundconv)
add_dependencies(test-devices kiln-bake chunkdump)
