// Included by sampling.cpp once for each instruction set. The order of every sum matches reference.cpp.

template <class Vector>
KILN_KERNEL Vector load(const void* memory) {
    Vector vector;
    std::memcpy(&vector, memory, sizeof vector);
    return vector;
}

KILN_KERNEL void store(void* memory, Float4 vector) {
    std::memcpy(memory, &vector, sizeof vector);
}

KILN_KERNEL Float8 toFloat(Uint8 values) {
    return __builtin_convertvector(Int8(values), Float8);
}

KILN_KERNEL Uint8 countBits(Uint8 bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return ((bits + (bits >> 4)) & 0x0f0f0f0f) * 0x01010101 >> 24;
}

/// Read from the exponent as a float. The next bit down must be clear, or rounding could carry into it.
KILN_KERNEL Uint8 highestBit(Uint8 bits) {
    return (Uint8(toFloat(bits)) >> 23) - 127;
}

KILN_KERNEL Uint8 sumOfEarlierLanes(Uint8 values) {
    const Uint8 zero{};
    Uint8 sums = values + __builtin_shufflevector(values, zero, 8, 0, 1, 2, 8, 4, 5, 6);
    sums += __builtin_shufflevector(sums, zero, 8, 8, 0, 1, 8, 8, 4, 5);
    return sums + __builtin_shufflevector(sums, zero, 8, 8, 8, 8, 3, 3, 3, 3) - values;
}

/// Eight vectors of four, as one array for each component.
struct Quad {
    Float8 x, y, z, w;
};

/// Swaps rows and columns in the low halves, and in the high halves.
KILN_KERNEL Quad transposeHalves(const Quad& rows) {
    const Float8 lowXy = __builtin_shufflevector(rows.x, rows.y, 0, 8, 1, 9, 4, 12, 5, 13);
    const Float8 lowZw = __builtin_shufflevector(rows.z, rows.w, 0, 8, 1, 9, 4, 12, 5, 13);
    const Float8 highXy = __builtin_shufflevector(rows.x, rows.y, 2, 10, 3, 11, 6, 14, 7, 15);
    const Float8 highZw = __builtin_shufflevector(rows.z, rows.w, 2, 10, 3, 11, 6, 14, 7, 15);
    return {__builtin_shufflevector(lowXy, lowZw, 0, 1, 8, 9, 4, 5, 12, 13),
            __builtin_shufflevector(lowXy, lowZw, 2, 3, 10, 11, 6, 7, 14, 15),
            __builtin_shufflevector(highXy, highZw, 0, 1, 8, 9, 4, 5, 12, 13),
            __builtin_shufflevector(highXy, highZw, 2, 3, 10, 11, 6, 7, 14, 15)};
}

KILN_KERNEL Float8 dot(const Quad& a, const Quad& b) {
    return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
}

KILN_KERNEL Float8 readComponent(const TrackGroup& group, int component, const std::byte* keys, Uint8& bit) {
    const Uint8 width = load<Uint8>(group.tracks) >> (5 * component) & 31;
    const Uint8 stored = gather(keys, bit >> 3) >> (bit & 7) & (((Uint8{} + 1) << width) - 1);
    bit += width;
    return load<Float8>(group.minimum[component]) + load<Float8>(group.step) * toFloat(stored);
}

/// Moves `bit` on to the next key.
KILN_KERNEL Quad readKeys(const TrackGroup& group, const std::byte* keys, Uint8& bit) {
    return {readComponent(group, 0, keys, bit), readComponent(group, 1, keys, bit),
            readComponent(group, 2, keys, bit), Float8{}};
}

KILN_KERNEL Quad decodeRotations(const Quad& key) {
    const Float8 scale = 2 / ((1 + key.x * key.x) + (key.y * key.y + key.z * key.z));
    return {key.x * scale, key.y * scale, key.z * scale, scale - 1};
}

KILN_KERNEL Quad blendRotations(const Quad& from, const Quad& to, Float8 share) {
    const Float8 keep = 1 - share;
    const auto take = Float8(Uint8(share) ^ (Uint8(dot(from, to)) & 0x80000000));
    const Quad mixed{from.x * keep + to.x * take, from.y * keep + to.y * take, from.z * keep + to.z * take,
                     from.w * keep + to.w * take};
    const Float8 scale = 1 / squareRoot(dot(mixed, mixed));
    return {mixed.x * scale, mixed.y * scale, mixed.z * scale, mixed.w * scale};
}

KILN_KERNEL Quad sampleGroup(const TrackGroup& group, const KeyBlock& block, const Moment& moment) {
    const auto rows = load<Uint8>(block.keyRows);
    const auto tracks = load<Uint8>(group.tracks);
    const Uint8 width = (tracks & 31) + (tracks >> 5 & 31) + (tracks >> 10 & 31);
    const Uint8 passed = rows & ((2U << moment.row) - 1);
    const Uint8 ahead = rows >> (moment.row + 1);

    const auto start = Float8(gather(moment.blockTimes, highestBit(passed & ~(passed >> 1)) * 4));
    const auto end = Float8(gather(moment.blockTimes + moment.row + 1, highestBit(ahead & -ahead) * 4));
    const Float8 share = (moment.time - start) / (end - start);

    Uint8 bit = block.firstBit + sumOfEarlierLanes(countBits(rows) * width) + (countBits(passed) - 1) * width;
    const Quad before = readKeys(group, moment.keys, bit);
    const Quad after = readKeys(group, moment.keys, bit);
    if (group.kind == TrackKind::Rotation) {
        return blendRotations(decodeRotations(before), decodeRotations(after), share);
    }
    return {before.x + (after.x - before.x) * share, before.y + (after.y - before.y) * share,
            before.z + (after.z - before.z) * share, Float8{}};
}

KILN_TARGET void sampleGroups(std::span<const TrackGroup> groups, std::span<const KeyBlock> blocks,
                              const Moment& moment, Pose& pose) {
    for (size_t index = 0; index < groups.size(); ++index) {
        const TrackGroup& group = groups[index];
        const Quad pairs = transposeHalves(sampleGroup(group, blocks[index], moment));
        const auto* values = reinterpret_cast<const std::byte*>(&pairs);
        if (group.kind == TrackKind::Rotation && group.trackCount == kTracksPerGroup) {
            Transform* locals = pose.locals.data();
#pragma GCC unroll 8
            for (size_t lane = 0; lane < kTracksPerGroup; ++lane) {
                store(&locals[group.tracks[lane] >> kTrackTargetShift].rotation,
                      load<Float4>(values + lane % 4 * 32 + lane / 4 * 16));
            }
            continue;
        }
        for (size_t lane = 0; lane < group.trackCount; ++lane) {
            setTrackValue(pose, group.kind, group.tracks[lane] >> kTrackTargetShift,
                          load<glm::vec4>(values + lane % 4 * 32 + lane / 4 * 16));
        }
    }
}

KILN_KERNEL Float8 loadPair(const Transform* eight, int lane, size_t offset) {
    const auto* low = reinterpret_cast<const std::byte*>(eight + lane) + offset;
    return __builtin_shufflevector(load<Float4>(low), load<Float4>(low + 4 * sizeof(Transform)), 0, 1, 2, 3,
                                   4, 5, 6, 7);
}

/// Four floats from `offset` in each of eight transforms.
KILN_KERNEL Quad loadAcross(const Transform* eight, size_t offset) {
    return transposeHalves({loadPair(eight, 0, offset), loadPair(eight, 1, offset),
                            loadPair(eight, 2, offset), loadPair(eight, 3, offset)});
}

/// The rotation and scale of eight transforms, as [column][row][transform].
struct Axes {
    Float8 at[3][3];
};

KILN_KERNEL Axes computeAxes(const Transform* eight) {
    const Quad q = loadAcross(eight, offsetof(Transform, rotation));
    // The scale is the last three floats, so this load starts one early.
    const Quad scale = loadAcross(eight, offsetof(Transform, scale) - sizeof(float));
    const Float8 xx = q.x * q.x, yy = q.y * q.y, zz = q.z * q.z;
    const Float8 xy = q.x * q.y, xz = q.x * q.z, yz = q.y * q.z;
    const Float8 wx = q.w * q.x, wy = q.w * q.y, wz = q.w * q.z;
    return {{{(1 - 2 * (yy + zz)) * scale.y, 2 * (xy + wz) * scale.y, 2 * (xz - wy) * scale.y},
             {2 * (xy - wz) * scale.z, (1 - 2 * (xx + zz)) * scale.z, 2 * (yz + wx) * scale.z},
             {2 * (xz + wy) * scale.w, 2 * (yz - wx) * scale.w, (1 - 2 * (xx + yy)) * scale.w}}};
}

KILN_KERNEL void composeNode(const Node& node, const Axes& axes, size_t lane, const Transform* locals,
                             glm::mat4* matrices, size_t index) {
    static constexpr float kIdentity[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    const bool isRoot = node.parent == kNone;
    const auto* parent = isRoot ? kIdentity : reinterpret_cast<const float*>(matrices + node.parent);
    auto x = load<Float4>(parent), y = load<Float4>(parent + 4), z = load<Float4>(parent + 8);
    auto* matrix = reinterpret_cast<float*>(matrices + index);

    const glm::vec3& move = locals[index].translation;
    store(matrix + 12, (x * move.x + y * move.y) + (z * move.z + load<Float4>(parent + 12)));
    if ((node.flags & kNodeCompensatesScale) && !isRoot) {
        const glm::vec3& parentScale = locals[node.parent].scale;
        x *= undoScale(parentScale.x);
        y *= undoScale(parentScale.y);
        z *= undoScale(parentScale.z);
    }
#pragma GCC unroll 3
    for (size_t column = 0; column < 3; ++column) {
        const Float8* axis = axes.at[column];
        store(matrix + column * 4, x * axis[0][lane] + y * axis[1][lane] + z * axis[2][lane]);
    }
}

KILN_TARGET void composeNodes(std::span<const Node> nodes, std::span<const Transform> locals,
                              std::span<glm::mat4> matrices) {
    if (nodes.size() < 8) return reference::computeModelMatrices(nodes, locals, matrices);
    for (size_t next = 0; next < nodes.size(); next += 8) {
        // The last batch overlaps the one before, so that nothing is read past the end.
        const size_t first = std::min(next, nodes.size() - 8);
        const Axes axes = computeAxes(&locals[first]);
        for (size_t index = next; index < first + 8; ++index) {
            composeNode(nodes[index], axes, index - first, locals.data(), matrices.data(), index);
        }
    }
}
