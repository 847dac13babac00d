#pragma once

#include "tests/levels/level_folder.h"

// Pieces of levels.
namespace kiln::test {

/// A block that stands on `foot`.
inline std::string block(std::string_view id, glm::vec3 foot, glm::vec3 size) {
    return fmt::format(R"(<entity id="{}" class="Entity" position="{} {} {}" scale="{} {} {}"><set field="model" value="cube.obj"/><set field="collision" value="box"/></entity>)",
                       id, foot.x, foot.y, foot.z, size.x, size.y, size.z);
}

/// `values` is "field=value;field=value". `more` holds further XML attributes.
inline std::string thing(std::string_view id, std::string_view type, glm::vec3 at, std::string_view values = "", std::string_view more = "") {
    std::string text = fmt::format(R"(<entity id="{}" class="{}" position="{} {} {}" {}>)", id, type, at.x, at.y, at.z, more);
    while (!values.empty()) {
        const std::string_view pair = values.substr(0, values.find(';'));
        text += fmt::format(R"(<set field="{}" value="{}"/>)", pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1));
        values.remove_prefix(std::min(pair.size() + 1, values.size()));
    }
    return text + "</entity>";
}

/// A floor at y = 0 that is 40 m square around the origin, with its navmesh.
inline std::string yard() {
    return block("floor", {0, -1, 0}, {40, 1, 40}) + R"(<navigation min="-20 -2 -20" max="20 10 20"/>)";
}

/// It runs right across the yard at z = 0, but for a doorway at x = 0 that is 3 m high.
inline std::string wallWithDoorway(float width = 2.4F, float height = 4) {
    const float side = 20 - width / 2;
    return block("west", {-20 + side / 2, 0, 0}, {side, height, 0.6F}) + block("east", {20 - side / 2, 0, 0}, {side, height, 0.6F}) +
           block("lintel", {0, 3, 0}, {width, height - 3, 0.6F});
}

inline std::string airOverYard() {
    return thing("air", "AirVolume", {0, 4, 0}, "size=40 8 40;cell=0.6;clearance=0.4");
}

} // namespace kiln::test
