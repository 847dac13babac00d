#include "runtime/script/machine.h"

#include <fmt/format.h>

#include "runtime/script/bindings.h"

namespace kiln {
namespace {

constexpr int kInstructionsPerTick = 1000;
/// Counting instructions, and not time, stops a loop at the same point on every machine.
constexpr int kInstructionsPerCall = 50'000'000;
/// Making a long string is one instruction, but counts by its length.
constexpr size_t kLongString = 256;
constexpr size_t kBytesPerInstruction = 8;
constexpr int kDeepestTask = 50;

int refuseNewGlobal(lua_State* lua) {
    return luaL_error(lua, "'%s' is a new global; make it local, or keep it in self.data",
                      luaL_tolstring(lua, 2, nullptr));
}

int refuseUnknownGlobal(lua_State* lua) {
    return luaL_error(lua, "there is no '%s'; check its spelling, or define it before it is used",
                      luaL_tolstring(lua, 2, nullptr));
}

} // namespace

Machine::Machine(const Subsystems& subsystems, Scripts& owner, MemoryPool& pool)
    : game(subsystems), scripts(owner), memory(pool) {
    lua_ = lua_newstate(allocate, this);
    *static_cast<Machine**>(lua_getextraspace(lua_)) = this;
    lua_newtable(lua_);
    gameData_ = luaL_ref(lua_, LUA_REGISTRYINDEX);
    lua_newtable(lua_);
    modules_ = luaL_ref(lua_, LUA_REGISTRYINDEX);
    openLibraries(lua_);
    lua_pushglobaltable(lua_);
    lua_newtable(lua_);
    lua_pushcfunction(lua_, refuseUnknownGlobal);
    lua_setfield(lua_, -2, "__index");
    lua_setmetatable(lua_, -2);
    lua_settop(lua_, 0);
    lua_sethook(lua_, onTick, LUA_MASKCOUNT, kInstructionsPerTick);
}

Machine::~Machine() {
    lua_close(lua_);
}

void* Machine::allocate(void* machine, void* block, size_t oldSize, size_t size) {
    Machine& self = *static_cast<Machine*>(machine);
    void* fresh = nullptr;
    if (size > 0) {
        fresh = self.mayRefuse_ && (block == nullptr || size > oldSize) ? self.memory.tryAllocate(size)
                                                                        : self.memory.allocate(size);
        if (fresh == nullptr) return nullptr;
        if (block != nullptr) std::memcpy(fresh, block, std::min(oldSize, size));
        self.allocated_ += size;
        // Of a new block, Lua gives the type in place of the old size.
        if (block == nullptr && oldSize == LUA_TSTRING && size > kLongString && self.depth_ > 0)
            self.workLeft -= int64_t(size / kBytesPerInstruction);
    }
    if (block != nullptr) self.memory.deallocate(block, oldSize);
    return fresh;
}

void Machine::onTick(lua_State* thread, lua_Debug*) {
    Machine& self = of(thread);
    self.workLeft -= kInstructionsPerTick;
    if (self.isOutOfTime()) stopRunaway(thread, "it runs for too long; end the loop, or call wait() in it");
    if (lua_gethookcount(thread) == 1) lua_sethook(thread, onTick, LUA_MASKCOUNT, kInstructionsPerTick);
}

void Machine::stopRunaway(lua_State* thread, const char* message) {
    // Now every instruction fails, so no pcall can carry on.
    lua_sethook(thread, onTick, LUA_MASKCOUNT, 1);
    lua_pushstring(thread, message);
    lua_error(thread);
    __builtin_unreachable();
}

void Machine::collectGarbage() {
    const auto kilobytes = int(std::min<size_t>(std::exchange(allocated_, 0) / 1024, 1 << 20));
    if (kilobytes > 0) lua_gc(lua_, LUA_GCSTEP, kilobytes);
}

Task Machine::takeThread() {
    if (spareThreads_.empty()) {
        const bool couldRefuse = std::exchange(mayRefuse_, false);
        lua_State* thread = lua_newthread(lua_);
        const int reference = luaL_ref(lua_, LUA_REGISTRYINDEX);
        mayRefuse_ = couldRefuse;
        return {thread, reference};
    }
    const Task task = spareThreads_.back();
    spareThreads_.pop_back();
    return task;
}

void Machine::keepThread(const Task& task) {
    spareThreads_.push_back({task.thread, task.reference});
}

void Machine::dropThread(const Task& task) {
    luaL_unref(lua_, LUA_REGISTRYINDEX, task.reference);
}

int Machine::resume(lua_State* thread, lua_State* from, int argumentCount) {
    if (depth_ == kDeepestTask) {
        lua_pushlightuserdata(thread, nullptr);
        return LUA_ERRERR;
    }
    if (depth_++ == 0) workLeft = kInstructionsPerCall;
    const bool couldRefuse = std::exchange(mayRefuse_, true);
    int resultCount = 0;
    const int status = lua_resume(thread, from, argumentCount, &resultCount);
    mayRefuse_ = couldRefuse;
    --depth_;
    if (status == LUA_OK || status == LUA_YIELD) lua_pop(thread, resultCount);
    return status;
}

std::string Machine::describeError(lua_State* thread, int status, uint32_t script) const {
    std::string place(nameOf(script));
    std::string message = lua_type(thread, -1) == LUA_TSTRING ? lua_tostring(thread, -1)
                                                              : "it raised an error that is not text";
    if (status == LUA_ERRMEM) message = memory.fullMessage();
    if (status == LUA_ERRERR) message = "its calls go too deep; look for one that calls itself";
    bool isPlaced = false;
    lua_Debug frame;
    for (int level = 0; level < 16 && lua_getstack(thread, level, &frame) != 0; ++level) {
        lua_getinfo(thread, "Sl", &frame);
        const std::string prefix = fmt::format("{}:{}: ", frame.short_src, frame.currentline);
        if (frame.currentline <= 0 || (isPlaced && !message.starts_with(prefix))) continue;
        isPlaced = true;
        place = fmt::format("{}:{}", frame.source + 1, frame.currentline);
        if (!message.starts_with(prefix)) continue;
        message.erase(0, prefix.size());
        break;
    }
    return fmt::format("{}: error: {:.400}", place, message);
}

std::string_view Machine::nameOf(uint32_t script) const {
    return game.world.level().text(game.world.level().assets[script].name);
}

/// Each file has globals of its own, over the shared ones. It can add to them only while it loads.
int Machine::runFile(lua_State* lua, const ChunkFile& file, bool givesGlobals) {
    std::span<const char> code;
    if (const Result<ScriptView> script = ScriptView::open(file)) code = script->code;
    if (luaL_loadbufferx(lua, code.data(), code.size(), "=", "b") != LUA_OK)
        return luaL_error(lua, "its code cannot be loaded; bake it again");
    lua_newtable(lua);
    new (lua_newuserdatauv(lua, sizeof(ChunkFile), 0)) ChunkFile(file);
    lua_pushcclosure(lua, require, 1);
    lua_setfield(lua, -2, "require");
    lua_newtable(lua);
    lua_pushglobaltable(lua);
    lua_setfield(lua, -2, "__index");
    lua_pushvalue(lua, -1);
    lua_setmetatable(lua, -3);
    lua_rotate(lua, -3, -1); // Now the globals, their metatable, and the code.
    lua_pushvalue(lua, -3);
    if (lua_setupvalue(lua, -2, 1) == nullptr) lua_pop(lua, 1);
    lua_call(lua, 0, 1);
    lua_pushcfunction(lua, refuseNewGlobal);
    lua_setfield(lua, -3, "__newindex");
    if (givesGlobals) lua_pop(lua, 2);
    return 1;
}

int Machine::require(lua_State* lua) {
    Machine& self = of(lua);
    const ScriptView script =
        *ScriptView::open(*static_cast<ChunkFile*>(lua_touserdata(lua, lua_upvalueindex(1))));
    const uint32_t module = findByName(script.modules, Call(lua).text(1));
    if (module == kNone)
        return luaL_error(lua, R"(the baker must know what is required; write require("name"))");
    const AssetEntry& entry = script.assets[script.modules[module].asset];
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self.modules_);
    const int modules = lua_gettop(lua);
    if (lua_rawgeti(lua, modules, lua_Integer(entry.name.hash)) != LUA_TNIL) return 1;
    std::optional<ChunkFile> file;
    if (const Result<ChunkFile> opened = openAsset(entry, script.assetBytes, self.game.world.finder()))
        file = *opened;
    if (!file)
        return luaL_error(lua, "'%s' is missing or damaged; bake the project again", lua_tostring(lua, 1));
    runFile(lua, *file, false);
    if (lua_isnil(lua, -1)) lua_pushboolean(lua, 1);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, modules, lua_Integer(entry.name.hash));
    return 1;
}

bool Machine::loadScript(uint32_t script) {
    Loaded& loaded = loaded_[script];
    if (loaded.globals != 0 || loaded.hasFailed) return !loaded.hasFailed;
    // It stays so if its top level asks for the data of an entity that has the same script.
    loaded.hasFailed = true;
    std::optional<ChunkFile> file = game.world.openAsset(script);
    if (!file) return false;
    const Task task = takeThread();
    lua_pushcfunction(task.thread, [](lua_State* lua) {
        runFile(lua, *static_cast<const ChunkFile*>(lua_touserdata(lua, 1)), true);
        *static_cast<int*>(lua_touserdata(lua, 2)) = luaL_ref(lua, LUA_REGISTRYINDEX);
        return 0;
    });
    lua_pushlightuserdata(task.thread, &*file);
    lua_pushlightuserdata(task.thread, &loaded.globals);
    if (const int status = resume(task.thread, nullptr, 2); status != LUA_OK) {
        const bool couldRefuse = std::exchange(mayRefuse_, false);
        game.world.report(describeError(task.thread, status, script));
        mayRefuse_ = couldRefuse;
        dropThread(task);
        return false;
    }
    keepThread(task);
    if (pushCallback(script, "onUpdate", lua_)) loaded.update = luaL_ref(lua_, LUA_REGISTRYINDEX);
    loaded.hearsMail = pushCallback(script, "onMail", lua_);
    if (loaded.hearsMail) lua_pop(lua_, 1);
    loaded.hasFailed = false;
    return true;
}

bool Machine::pushCallback(uint32_t script, const char* name, lua_State* thread) const {
    lua_rawgeti(thread, LUA_REGISTRYINDEX, loaded_[script].globals);
    lua_pushstring(thread, name);
    const bool isFunction = lua_rawget(thread, -2) == LUA_TFUNCTION;
    lua_remove(thread, -2);
    if (!isFunction) lua_pop(thread, 1);
    return isFunction;
}

void Machine::pushDeclaredData(uint32_t script, lua_State* thread) const {
    if (loaded_[script].globals != 0) {
        lua_rawgeti(thread, LUA_REGISTRYINDEX, loaded_[script].globals);
        lua_pushliteral(thread, "data");
        const bool isTable = lua_rawget(thread, -2) == LUA_TTABLE;
        lua_remove(thread, -2);
        if (isTable) return;
        lua_pop(thread, 1);
    }
    lua_newtable(thread);
}

} // namespace kiln
