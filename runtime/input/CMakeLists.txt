kiln_library(input
    SOURCES bindings.cpp controls.cpp evdev_motors.cpp pad_seats.cpp random_input.cpp rebinding.cpp rumble.cpp settings.cpp
    PUBLIC kiln::core)
