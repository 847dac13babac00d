#ifdef __x86_64__
#include <cpuid.h>
#endif

#include "formats/verify.h"
#include "tests/support/checks.h"
#include "tools/common/text.h"

namespace kiln::test {

TEST_CASE("the container's bytes are as documented") {
    ChunkWriter writer(FileKind::Model);
    const std::array<uint32_t, 1> slots{0x04030201};
    writer.add(kSlotChunk, slots);
    const ByteVector file = writer.finish();
    using namespace std::literals;
    REQUIRE(file.size() == 68);
    CHECK(asText(file).substr(0, 8) == "KILN\1\0\0\0"sv);
    CHECK(asText(file).substr(16) ==
          "D\0\0\0\0\0\0\0MODL\1\0\0\0SLOT\1\0\0\0@\0\0\0\0\0\0\0\4\0\0\0\0\0\0\0"
          "\0\0\0\0\0\0\0\0\1\2\3\4"sv);
    CHECK(ChunkFile::open(file)->checkChecksum());
    CHECK(hashName("a") == 0xaf63dc4c8601ec8c);
}

TEST_CASE("readers skip unknown chunks and refuse newer versions of known ones") {
    const std::array<Bounds, 1> bounds{};
    const auto open = [&](ChunkId<Bounds> extra) {
        ChunkWriter writer(FileKind::Model);
        writer.add(kBoundsChunk, bounds);
        writer.add(extra, bounds);
        const ByteVector file = writer.finish();
        const Status status = verify(*ChunkFile::open(file));
        return status ? "" : status.error().message;
    };
    CHECK(open({fourCc("NEW!"), 9}).empty());
    CHECK_THAT(open({kNodeChunk.tag, 2}), Contains("NODE has version 2") && Contains("update Kiln"));
}

TEST_CASE("a file of the wrong kind says so") {
    const Baked model(modelOf(makeTorus(3)));
    CHECK_THAT(TextureView::open(*ChunkFile::open(model.bytes)).error().message,
               Contains("a model file where a texture file is needed"));
}

TEST_CASE("the format's manual lists every chunk") {
    const Result<MappedFile> manual = MappedFile::open(KILN_SOURCE_DIR "/docs/formats.md");
    REQUIRE(manual);
    ModelView().forEachChunk([&](auto id, auto&) {
        CHECK_THAT(std::string(asText(manual->bytes())), Contains("`" + tagText(id.tag) + "`"));
    });
}

#ifdef __x86_64__
TEST_CASE("hashing leaves no wide register in use, which would slow SSE code") {
    constexpr uint32_t kUpperHalves = 1 << 2 | 1 << 6;
    std::array<uint32_t, 4> features{};
    __get_cpuid_count(0xd, 1, features.data(), &features[1], &features[2], &features[3]);
    if ((features[0] & 4) == 0) {
        WARN("this processor does not tell which registers are in use");
        return;
    }
    const ByteVector bytes(100'000);
    hashBytes(bytes);
    uint32_t inUse = 0;
    asm volatile("xgetbv" : "=a"(inUse) : "c"(1) : "edx");
    CHECK((inUse & kUpperHalves) == 0);
}
#endif

} // namespace kiln::test
