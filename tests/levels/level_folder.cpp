#include "tests/levels/level_folder.h"

#include <sstream>

#include "runtime/world/paths.h"
#include "tools/levelconv/asset_conversion.h"
#include "tools/levelconv/convert_level.h"

namespace kiln::test {
namespace {

template <class Record>
const Record& recordAt(std::span<const Record> records, uint32_t index, std::string_view name) {
    if (index == kNone) throw std::runtime_error(fmt::format("the level has no '{}'", name));
    return records[index];
}

} // namespace

BakedLevel::BakedLevel(ByteVector file) : bytes(std::move(file)) {
    requireUsable(bytes, "level");
    static_cast<LevelView&>(*this) = orThrow(LevelView::open(*ChunkFile::open(bytes)), "level");
}

const Entity& BakedLevel::entity(std::string_view id) const {
    return recordAt(entities, findEntity(id), id);
}

const Room& BakedLevel::room(std::string_view name) const {
    return recordAt(rooms, findByName(rooms, name), name);
}

const Path& BakedLevel::path(std::string_view id) const {
    return recordAt(paths, findByName(paths, id), id);
}

Transform BakedLevel::onPath(std::string_view id, double seconds) const {
    return sampleTimedPath(path(id), slice(pathPoints, path(id).points), seconds);
}

LevelFolder::LevelFolder() {
    write("cube.obj",
          "v -0.5 0 -0.5\nv 0.5 0 -0.5\nv 0.5 0 0.5\nv -0.5 0 0.5\nv -0.5 1 -0.5\nv 0.5 1 -0.5\nv 0.5 1 "
          "0.5\nv -0.5 1 0.5\n"
          "f 1 2 3 4\nf 8 7 6 5\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n");
}

ByteVector LevelFolder::bake(const std::string& content) {
    const std::string path = write("level.xml", "<level>" + includes_ + content + "</level>");
    Conversion conversion;
    EmbeddingBaker baker = makeEmbeddingBaker(path, conversion);
    ByteVector baked;
    recordFailures(path, conversion.diagnostics, [&] { baked = convertLevel(path, baker, conversion); });
    messages.clear();
    for (const Diagnostic& diagnostic : conversion.diagnostics.all())
        messages += diagnostic.toString() + "\n";
    const std::string folder = *this / "";
    for (size_t at = 0; (at = messages.find(folder)) != std::string::npos;) messages.erase(at, folder.size());
    if (conversion.diagnostics.errorCount() > 0) throw std::invalid_argument(messages);
    return baked;
}

std::string LevelFolder::errorsOf(const std::string& content) {
    REQUIRE_THROWS_AS(bake(content), std::invalid_argument);
    return messages;
}

void LevelFolder::describe(const std::string& content) {
    write("classes.xml", "<classes>" + content + "</classes>");
    includes_ = R"(<include file="classes.xml"/>)";
}

std::string LevelFolder::heights(glm::uvec2 size, const HeightRule& metres) const {
    std::vector<uint16_t> samples(size_t(size.x) * size.y);
    for (uint32_t at = 0; at < samples.size(); ++at)
        samples[at] = uint16_t(std::lround(metres(at % size.x, at / size.x) * 100));
    write("ground.r16", asText(std::as_bytes(std::span(samples))));
    return fmt::format(R"(heightmap="ground.r16" size="{}x{}" height="655.35")", size.x, size.y);
}

void LevelFolder::writePng(const std::string& name, const Image& image) const {
    write(name, asText(encodePng(image)));
}

std::string messagesAt(const std::string& messages, const std::string& place) {
    std::string found;
    std::istringstream lines(messages);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(place + ":")) found += line + "\n";
    }
    return found;
}

double roughGround(uint32_t column, uint32_t row) {
    return 15 + 9 * std::sin(column / 29.0) * std::cos(row / 41.0) + 4 * std::sin((column + 2 * row) / 7.0) +
           double(hashName(fmt::format("{} {}", column, row)) >> 20 & 127) / 100;
}

} // namespace kiln::test
