#include "tests/support/damage.h"

#include "runtime/world/paths.h"
#include "runtime/world/rays.h"
#include "runtime/world/rooms.h"
#include "runtime/world/terrain_detail.h"
#include "tests/levels/level_folder.h"
#include "tools/chunkdump/describe.h"
#include "tools/chunkdump/level_map.h"
#include "tools/chunkdump/obj_export.h"

namespace kiln::test {
namespace {

ByteVector smallLevelOrTable(bool isLevel) {
    LevelFolder folder;
    folder.describe(R"(<struct name="S"><field name="c" type="curve" default="0 1; 1 2"/></struct>
      <class name="C" was="Old"><field name="l" type="list" of="S"><item/></field><field name="m" type="mailbox" default="m"/>
        <field name="g" type="gradient" default="0 #ffffff"/><field name="e" type="entity"/><field name="s" type="S"/>
        <field name="f" type="flags"><value name="v"/></field><set field="model" value="cube.obj"/></class>)");
    if (!isLevel) {
        folder.run("attribconv classes.xml -o table");
        const std::string table = folder.read("table");
        return {asBytes(table).begin(), asBytes(table).end()};
    }
    Image mask(4, 4, Pixel(255));
    mask.at(3, 3) = Pixel(0);
    folder.writePng("holes.png", mask);
    return folder.bake(fmt::format(
        R"(<terrain {} spacing="2" holes="holes.png"><layer texture="holes.png"/></terrain>
      <navigation min="0 -1 0" max="8 9 8"/><room name="r" min="0 0 0" max="8 8 8"/><grid cell="8"/>
      <prefab name="s" spawnable="true"><entity id="part" class="Light"/></prefab>
      <entity id="g" class="NavGate" position="6 1 6"/><entity id="v" class="AirVolume" position="2 2 1"><set field="size" value="4 3 2"/></entity>
      <entity id="a" class="C" position="1 0 1"><set field="e" value="b"/>
        <entity id="b" class="Trigger"><set field="path" value="t"/></entity></entity>
      <entity id="l" class="Light" position="2 2 2"/>
      <path id="t" kind="timed" smooth="true"><point time="0" position="0 0 0"/><point time="1" position="1 1 1"/></path>
      <path id="p" kind="cycle" ground="true"><point position="4 0 3" action="x"/></path>)",
        folder.heights({5, 5}, [](uint32_t column, uint32_t row) { return column * row * 0.05; })));
}

/// The built-in classes repeat a few kinds of record hundreds of times. A prime stride still reaches each
/// byte of each kind, and the test's own class, which comes last, is tried whole.
bool isPassedOver(const ChunkFile& file, size_t at) {
    return std::ranges::any_of(file.chunks(), [&](const ChunkEntry& chunk) {
        const bool isTable = chunk.tag == kStringChunk.tag || chunk.tag == kFieldChunk.tag ||
                             chunk.tag == kTypeChunk.tag || chunk.tag == kEnumValueChunk.tag;
        const size_t stride = isTable ? 127 : chunk.tag == kValueChunk.tag ? 13 : 1;
        return at % stride != 0 && at >= chunk.offset && at + 6 * sizeof(Field) < chunk.offset + chunk.size;
    });
}

/// Touches all that a game or chunkdump would. The sanitizers catch what does not crash by itself.
void useLevel(const LevelView& level) {
    drawLevelMap(level, 4, 0);
    try {
        exportObj(level, "level");
    } catch (const InputError& error) {
        CHECK(error.place.file == "level");
    }
    level.findEntity("a");
    findRoom(level.rooms, level.roomTree, {1, 1, 1});
    castRay(level, {{-1, 2, -1}, {1, -0.8F, 1}});
    for (const Path& path : level.paths) {
        if (path.kind == PathKind::Timed) sampleTimedPath(path, slice(level.pathPoints, path.points), 0.5);
    }
    const std::optional<TerrainView> terrain = level.terrain();
    if (!terrain) return;
    terrainSurface(*terrain, {8, 8});
    TerrainDetail(*terrain, {1, 1, 1}, 0.01F)
        .forEachPatch([](const Bounds&) { return true; },
                      [&](const TerrainPatch& patch) {
                          terrain->sample(patch.sampleAt(terrain->info, {32, 32}));
                      });
}

} // namespace

TEST_CASE("the level for damage tests has every chunk") {
    BakedLevel(smallLevelOrTable(true)).forEachChunk([](auto id, auto& records) {
        INFO(tagText(id.tag));
        CHECK(!records.empty());
    });
}

TEST_CASE("every truncation and flipped byte of a level or class table is refused") {
    const ByteVector bytes = smallLevelOrTable(GENERATE(true, false));
    REQUIRE(passesVerifier(bytes));
    CHECK(countDamageAccepted(bytes) == 0);
}

TEST_CASE("a level is refused if a built-in field that leads somewhere is passed off as numbers") {
    const ByteVector whole = smallLevelOrTable(true);
    const LevelView level = *LevelView::open(*ChunkFile::open(whole));
    std::set<uint64_t> tried;
    for (const Type& type : level.types) {
        if (type.kind != TypeKind::Class || level.text(type.name) == "C") continue;
        for (const Field& field : slice(level.fields, type.members)) {
            const bool leads =
                field.isList() || field.type == FieldType::String || field.type >= FieldType::Entity;
            const bool isInherited = type.base != kNone && field.offset < level.types[type.base].words;
            if (!leads || isInherited) continue;
            ByteVector forged = whole;
            const LevelView changed = *LevelView::open(*ChunkFile::open(forged));
            // In the classes that inherit it too, so that they still agree.
            for (uint32_t heir = 0; heir < level.types.size(); ++heir) {
                if (!level.isA(heir, uint32_t(&type - level.types.data()))) continue;
                auto& copy = const_cast<Field&>(*changed.findField(heir, level.text(field.name)));
                copy.type =
                    field.isList() || field.type == FieldType::String ? FieldType::Interval : FieldType::Int;
                copy.flags = 0;
            }
            reseal(forged);
            INFO(level.text(type.name) << "." << level.text(field.name));
            CHECK_THAT(verify(*ChunkFile::open(forged)).error().message,
                       Contains("a built-in class has been changed"));
            tried.insert(field.name.hash);
        }
    }
    CHECK(tried.size() > 30);
}

TEST_CASE("damage to a level or class table under a correct checksum is refused or harmless") {
    const ByteVector whole = smallLevelOrTable(GENERATE(true, false));
    size_t count = 0;
    const auto [refused, used] = tryForgeries(
        whole, {0x01, 0xff},
        [&](const ChunkFile& file) {
            // Describing every built-in class takes several times as long as all the rest.
            if (count++ % 7 == 0) describeFile(file);
            if (const Result<LevelView> level = LevelView::open(file)) useLevel(*level);
        },
        [&](size_t at) { return !isPassedOver(*ChunkFile::open(whole), at); });
    CHECK(refused > 500);
    CHECK(used > 500);
}

} // namespace kiln::test
