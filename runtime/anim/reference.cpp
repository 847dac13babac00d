#include "runtime/anim/reference.h"

#include "runtime/anim/clip_rows.h"

namespace kiln::reference {
namespace {

glm::vec3 readKey(const TrackGroup& group, uint32_t lane, const std::byte* keys, uint32_t bit) {
    glm::vec3 key;
    for (int component = 0; component < 3; ++component) {
        const uint32_t width = componentBits(group.tracks[lane], component);
        const uint32_t stored = loadUnaligned<uint32_t>(keys + bit / 8) >> bit % 8 & ((1U << width) - 1);
        key[component] = group.minimum[component][lane] + group.step[lane] * float(stored);
        bit += width;
    }
    return key;
}

float dot4(glm::vec4 a, glm::vec4 b) {
    return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
}

glm::vec4 decodeRotation(glm::vec3 key) {
    const float scale = 2 / ((1 + key.x * key.x) + (key.y * key.y + key.z * key.z));
    return {key * scale, scale - 1};
}

} // namespace

glm::vec4 interpolateKeys(TrackKind kind, glm::vec3 before, glm::vec3 after, float share) {
    if (kind != TrackKind::Rotation) return {before + (after - before) * share, 0};
    const glm::vec4 from = decodeRotation(before);
    const glm::vec4 to = decodeRotation(after);
    const glm::vec4 mixed = from * (1 - share) + to * (std::signbit(dot4(from, to)) ? -share : share);
    return mixed * (1 / std::sqrt(dot4(mixed, mixed)));
}

void sampleClip(const ModelView& model, const Clip& clip, float time, Pose& pose) {
    setStillValues(model, clip, pose);
    const std::span<const float> times = slice(model.clipTimes, clip.times);
    time = clampTime(times, time);
    const uint32_t clipRow = findRow(times, time);
    const uint32_t row = clipRow % kSpansPerBlock;
    const std::span<const float> blockTimes = times.subspan(clipRow - row);
    const std::byte* keys = slice(model.keyBytes, clip.keyBytes).data();
    const KeyBlock* block = blocksAtRow(model, clip, clipRow).data();

    for (const TrackGroup& group : slice(model.trackGroups, clip.groups)) {
        uint32_t trackBit = block->firstBit;
        for (uint32_t lane = 0; lane < group.trackCount; ++lane) {
            const uint32_t rows = block->keyRows[lane];
            const uint32_t width = keyBits(group.tracks[lane]);
            const uint32_t passed = rows & ((2U << row) - 1);
            const float start = blockTimes[std::bit_width(passed) - 1];
            const float end = blockTimes[std::countr_zero(rows - passed)];
            const uint32_t bit = trackBit + (std::popcount(passed) - 1) * width;
            const glm::vec4 value =
                interpolateKeys(group.kind, readKey(group, lane, keys, bit),
                                readKey(group, lane, keys, bit + width), (time - start) / (end - start));
            setTrackValue(pose, group.kind, group.tracks[lane] >> kTrackTargetShift, value);
            trackBit += std::popcount(rows) * width;
        }
        ++block;
    }
}

glm::mat4 nodeMatrix(const Node& node, const Transform& local, const glm::mat4& parent,
                     glm::vec3 parentScale) {
    const glm::mat3 rotation = glm::mat3_cast(local.rotation);
    glm::mat4 frame = parent;
    if (node.flags & kNodeCompensatesScale) {
        for (int axis = 0; axis < 3; ++axis) frame[axis] *= undoScale(parentScale[axis]);
    }
    glm::mat4 matrix;
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 column = rotation[axis] * local.scale[axis];
        matrix[axis] = frame[0] * column.x + frame[1] * column.y + frame[2] * column.z;
    }
    const glm::vec3 move = local.translation;
    matrix[3] = (parent[0] * move.x + parent[1] * move.y) + (parent[2] * move.z + parent[3]);
    return matrix;
}

void computeModelMatrices(std::span<const Node> nodes, std::span<const Transform> locals,
                          std::span<glm::mat4> matrices) {
    for (size_t index = 0; index < nodes.size(); ++index) {
        const Node& node = nodes[index];
        matrices[index] = node.parent == kNone ? nodeMatrix(node, locals[index], glm::mat4(1), glm::vec3(1))
                                               : nodeMatrix(node, locals[index], matrices[node.parent],
                                                            locals[node.parent].scale);
    }
}

} // namespace kiln::reference
