#include "tests/game/test_game.h"
#include "tests/particles/heap_count.h"

namespace kiln::test {

TEST_CASE("steady steps never call the system's allocator, and an hour brings no growth") {
    TestGame test;
    test.write("mover.lua", R"(
        data = {log = {}}
        function onStart(self)
            self:startTimer("turn", 0.7, true)
            while true do self.data.log = {("at %s"):format(self.position), #world.query{near = self.position, radius = 9}} wait(0.3) end
        end
        function onUpdate(self) physics.ray(self.position, vec(0, -1, 0), 9, {from = self}) end
        function onTimer(self)
            input.steer(self, (vec(math.random(-9, 9), 0, math.random(-9, 9)) - self.position):unit())
            self.tags = "tag" .. math.random(1000)
        end)");
    test.write("spark.lua",
               "function onStart(self) self.velocity = vec(1, 4, 0) wait(4) self:destroy() end function "
               "onTouch() mail.add('touches') end");
    test.start(
        floorXml() +
        R"(<prefab name="spark" class="Body" spawnable="true"><set field="collision" value="box"/>
                   <set field="collisionSize" value="0.5 0.5 0.5"/><set field="script" value="spark.lua"/></prefab>)" +
        entityXml("fountain", "Generator", {0, 2, 0}, "prefab=spark; interval=1.5; radius=2") +
        entityXml("zone", "Trigger", {0, 0, 0}, "size=6 6 6; onEnter=visits") +
        entityXml("walker", "Character", {0, 0, 0},
                  fmt::format("script=mover.lua; clip=walk; model={}/assets-src/starter/models/ranger.fbx",
                              KILN_SOURCE_DIR)));
    const auto peaksAfter = [&](int minutes) {
        for (int step = 0; step < minutes * 60 * 60; ++step) {
            test.game->step();
            if (step % 60 == 0) test.game->stepHash();
        }
        size_t sum = 0;
        for (const MemoryPool* pool : test.memory->all()) sum += pool->use().peak;
        return sum;
    };
    const size_t early = peaksAfter(5);
    const size_t allocations = heapAllocations();
    const size_t late = peaksAfter(55);
    const size_t since = heapAllocations() - allocations;
    CHECK(since == 0);
    CHECK(late < early + early / 10);
    CHECK((test.mail("touches") > 2000 && test.mail("visits") > 2000));
    CHECK(test.problems().empty());
}

} // namespace kiln::test
