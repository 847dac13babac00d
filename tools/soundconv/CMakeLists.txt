pkg_check_modules(sound_decoders REQUIRED IMPORTED_TARGET GLOBAL sndfile libmpg123 libopenmpt)
pkg_check_modules(soxr REQUIRED IMPORTED_TARGET GLOBAL soxr)
# Its pkg-config file would bring the compiler flags of every audio driver that it was built with.
find_library(KILN_FLUIDSYNTH fluidsynth REQUIRED)

kiln_library(soundconv
    SOURCES convert_sound.cpp sound_settings.cpp source_sound.cpp
            bank/bank_builder.cpp bank/source_bank.cpp
            builder/levels.cpp builder/loops.cpp builder/loudness.cpp builder/opus_builder.cpp
            builder/resampler.cpp builder/sound_builder.cpp
            import/iff_headers.cpp import/import_sound.cpp import/midi_file.cpp import/midi_importer.cpp
            import/module_importer.cpp import/mpeg_importer.cpp import/sndfile_importer.cpp
            import/synthesizer.cpp import/xiph_headers.cpp
    PUBLIC kiln::tools
    PRIVATE kiln::audio PkgConfig::opus PkgConfig::sound_decoders PkgConfig::soxr ${KILN_FLUIDSYNTH})
kiln_program(soundconv SOURCES main.cpp PRIVATE kiln::soundconv CLI11::CLI11)
