find_file(KILN_TEST_SOUND_FONT TimGM6mb.sf2 PATHS /usr/share/sounds/sf2 REQUIRED)

kiln_tests(sound bad_input.cpp banks.cpp damage.cpp formats.cpp levels.cpp loops.cpp programs.cpp rendering.cpp
                 sound_files.cpp sound_folder.cpp streaming.cpp)
target_link_libraries(test-sound PRIVATE kiln::soundconv PkgConfig::sound_decoders)
target_compile_definitions(test-sound PRIVATE KILN_SOUND_FONT="${KILN_TEST_SOUND_FONT}")
add_dependencies(test-sound soundconv chunkdump)
