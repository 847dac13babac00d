#pragma once

#include "runtime/particles/effect_player.h"
#include "tools/common/text.h"
#include "tools/particleconv/convert_effect.h"

// Tests and benchmarks share these.
namespace kiln::test {

/// A verified effect in memory. Throws if it does not bake.
struct BakedEffect : EffectView {
    explicit BakedEffect(std::string_view xml, const std::filesystem::path& path = "effect.xml",
                         const EmbeddingBaker::Convert& convertAsset = {}) {
        Conversion conversion;
        EmbeddingBaker baker(path.parent_path(), convertAsset);
        recordFailures(path, conversion.diagnostics,
                       [&] { bytes = convertEffect(asBytes(xml), path, baker, conversion); });
        if (bytes.empty()) throw std::runtime_error(conversion.diagnostics.all().at(0).toString());
        requireUsable(bytes, path);
        static_cast<EffectView&>(*this) = *EffectView::open(*ChunkFile::open(bytes));
    }
    BakedEffect(const BakedEffect&) = delete;
    BakedEffect& operator=(const BakedEffect&) = delete;
    ~BakedEffect() = default;

    ByteVector bytes;
};

class CountingMemory : public std::pmr::memory_resource {
public:
    size_t allocations = 0;
    size_t bytes = 0;

private:
    void* do_allocate(size_t size, size_t alignment) override {
        ++allocations;
        bytes += size;
        return std::pmr::new_delete_resource()->allocate(size, alignment);
    }
    void do_deallocate(void* memory, size_t size, size_t alignment) override {
        std::pmr::new_delete_resource()->deallocate(memory, size, alignment);
    }
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }
};

} // namespace kiln::test
