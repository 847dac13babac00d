pkg_check_modules(opus REQUIRED IMPORTED_TARGET GLOBAL opus)

kiln_library(audio SOURCES opus_reader.cpp sound_stream.cpp PUBLIC kiln::formats PRIVATE PkgConfig::opus)

if(KILN_PLAYER)
    find_package(Threads REQUIRED)
    pkg_check_modules(openal REQUIRED IMPORTED_TARGET GLOBAL openal)
    kiln_library(mixer
        SOURCES cue_table.cpp mixer.cpp soundscape.cpp speakers.cpp voice.cpp
        PUBLIC kiln::audio
        PRIVATE PkgConfig::openal Threads::Threads ${CMAKE_DL_LIBS})
endif()
