#pragma once

#include <lua.hpp>
#include <map>

#include "formats/script.h"
#include "runtime/script/scripts.h"

namespace kiln {

/// A table's key, in the order of `pairs`.
struct TableKey {
    auto operator<=>(const TableKey&) const = default;

    int type = LUA_TNIL;
    double number = 0;
    lua_Integer integer = 0; ///< Also a boolean or an entity.
    bool isInteger = false;
    std::string_view text;
};

/// One level's Lua: its memory, its loaded scripts, its threads and the limit on how long they run.
class Machine {
public:
    Machine(const Subsystems& subsystems, Scripts& owner, MemoryPool& pool);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    static Machine& of(lua_State* lua) { return **static_cast<Machine**>(lua_getextraspace(lua)); }
    /// A stack for work that runs no Lua code.
    lua_State* scratch() const { return lua_; }

    // A script is one of the level's assets.

    /// Runs its top level, once. Returns false, after a report, if that fails.
    bool loadScript(uint32_t script);
    std::string_view nameOf(uint32_t script) const;
    /// A reference, or 0.
    int updateOf(uint32_t script) const { return loaded_[script].update; }
    bool hearsMail(uint32_t script) const { return loaded_[script].hearsMail; }
    /// Pushes nothing and returns false if it has none of that name.
    bool pushCallback(uint32_t script, const char* name, lua_State* thread) const;
    /// Always a table.
    void pushDeclaredData(uint32_t script, lua_State* thread) const;
    void pushGameData(lua_State* thread) const { lua_rawgeti(thread, LUA_REGISTRYINDEX, gameData_); }

    Task takeThread();
    /// For one that has ended well.
    void keepThread(const Task& task);
    void dropThread(const Task& task);
    /// `from` is the thread that is running, or null.
    int resume(lua_State* thread, lua_State* from, int argumentCount);
    /// As "file:line: error: what".
    std::string describeError(lua_State* thread, int status, uint32_t script) const;
    bool isOutOfTime() const { return workLeft <= 0; }
    /// Raises an error, and makes every later instruction do the same.
    [[noreturn]] static void stopRunaway(lua_State* thread, const char* message);
    /// Once a step. It keeps the collector's work even.
    void collectGarbage();

    Subsystems game;
    Scripts& scripts;
    MemoryPool& memory;
    std::pmr::vector<TableKey> keys{&memory};                    ///< A stack, for sorting.
    std::pmr::vector<std::pair<float, EntityId>> found{&memory}; ///< What a query has found, and how far off.
    int64_t workLeft =
        1; ///< The instructions, or work that is worth them, that the running callback has left.
    uint64_t lastSound = 0;
    const void* vectorKind = nullptr; ///< The metatable of vectors.
    int vectorReference = 0;

private:
    struct Loaded {
        int globals = 0;
        int update = 0;
        bool hearsMail = false;
        bool hasFailed = false;
    };

    static void* allocate(void* machine, void* block, size_t oldSize, size_t size);
    static void onTick(lua_State* thread, lua_Debug*);
    static int require(lua_State* lua);
    static int runFile(lua_State* lua, const ChunkFile& file, bool givesGlobals);

    lua_State* lua_ = nullptr;
    LazyTable<Loaded> loaded_{game.world.level().assets.size()};
    std::pmr::vector<Task> spareThreads_{&memory};
    int gameData_ = 0;
    int modules_ = 0;
    int depth_ = 0;          ///< Of the threads that are running.
    bool mayRefuse_ = false; ///< Whether Lua code is running, so that it can be told that memory is short.
    size_t allocated_ = 0;   ///< Since the last step.
};

} // namespace kiln
