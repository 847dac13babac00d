#pragma once

#include "formats/level_view.h"
#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/text.h"
#include "tools/textureconv/image.h"

namespace kiln::test {

/// A level that has passed the verifier.
struct BakedLevel : LevelView {
    explicit BakedLevel(ByteVector file);
    explicit BakedLevel(std::string_view file)
        : BakedLevel(ByteVector(asBytes(file).begin(), asBytes(file).end())) {}
    BakedLevel(const BakedLevel&) = delete;
    BakedLevel& operator=(const BakedLevel&) = delete;
    ~BakedLevel() = default;

    const Entity& entity(std::string_view id) const;
    glm::vec3 placeOf(std::string_view id) const { return entity(id).toWorld[3]; }
    std::string_view classOf(std::string_view id) const { return text(types[entity(id).type].name); }
    template <class T>
    T get(std::string_view id, std::string_view field) const {
        if (findField(entity(id).type, field) == nullptr) throw std::runtime_error("no such field");
        return value<T>(entity(id).type, entity(id).record, field);
    }
    const Room& room(std::string_view name) const;
    const Path& path(std::string_view id) const;
    Transform onPath(std::string_view id, double seconds) const;

    ByteVector bytes;
};

using HeightRule = std::function<double(uint32_t column, uint32_t row)>;

/// Sources for one level. It starts with cube.obj, a metre wide and standing on the origin.
class LevelFolder : public ScratchFolder {
public:
    LevelFolder();

    /// Bakes <level>`content`</level>, whose first line is line 1. Throws the messages if it fails.
    ByteVector bake(const std::string& content);
    /// The messages of a level that must fail.
    std::string errorsOf(const std::string& content);

    /// Writes classes.xml, which later levels include.
    void describe(const std::string& content);
    /// Writes a RAW file, and returns the attributes of a <terrain> that has these heights, of 0 to 655.35 m.
    std::string heights(glm::uvec2 size, const HeightRule& metres) const;
    void writePng(const std::string& name, const Image& image) const;

    std::string messages; ///< Of the last level, with the folder left out.

private:
    std::string includes_;
};

/// The line of `messages` that starts with `place` and a colon, and any more that do.
std::string messagesAt(const std::string& messages, const std::string& place);

/// Heights from 0 to 30 with detail at every scale.
double roughGround(uint32_t column, uint32_t row);

} // namespace kiln::test
