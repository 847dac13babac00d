#include "tools/common/chunk_writer.h"

#include "formats/assemble.h"
#include "formats/verify.h"

namespace kiln {

ByteVector ChunkWriter::finish(std::optional<std::pair<ChunkId<std::byte>, uint64_t>> following) {
    if (following) {
        entries_.push_back({following->first.tag, following->first.version, 0, following->second});
        payloads_.emplace_back();
    }
    return assembleFile(kind_, entries_, payloads_);
}

void requireUsable(Bytes baked, const std::string& input) {
    const Result<ChunkFile> file = ChunkFile::open(baked);
    if (const Status verified = file ? verify(*file) : file.error(); !verified) {
        throw InputError({input}, "it gives an unusable result ({}); look for huge or broken values in it",
                         verified.error().message.substr(0, verified.error().message.find(';')));
    }
}

Name StringTable::add(std::string_view text) {
    const uint64_t hash = hashName(text);
    const uint32_t index = byHash_.insert(hash, uint32_t(texts_.size()));
    if (index == texts_.size()) texts_.push_back(appendRange(letters_, text));
    const std::string_view stored(letters_.data() + texts_[index].first, texts_[index].count);
    if (stored != text) {
        throw InputError(source_, "the names '{}' and '{}' have the same hash; rename one", stored, text);
    }
    return {hash, texts_[index]};
}

size_t appendAligned(ByteVector& bytes, Bytes more, size_t alignment) {
    const size_t start = (bytes.size() + alignment - 1) / alignment * alignment;
    bytes.resize(start);
    bytes.insert(bytes.end(), more.begin(), more.end());
    return start;
}

} // namespace kiln
