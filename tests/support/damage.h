#pragma once

#include "tools/common/chunk_writer.h"

namespace kiln::test {

/// How many of a file's truncations and flips of one byte `passes` lets through.
template <class Check>
size_t countDamageAccepted(const ByteVector& whole, Check passes) {
    size_t accepted = 0;
    for (size_t at = 0; at < whole.size(); ++at) {
        accepted += size_t(passes(ByteVector(whole.begin(), whole.begin() + ptrdiff_t(at))));
        for (const std::byte flip : {std::byte{0x01}, std::byte{0xff}}) {
            ByteVector flipped = whole;
            flipped[at] ^= flip;
            accepted += size_t(passes(flipped));
        }
    }
    return accepted;
}

} // namespace kiln::test
