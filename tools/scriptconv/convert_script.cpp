#include "tools/scriptconv/convert_script.h"

#include <charconv>
#include <lua.hpp>

#include "formats/script.h"
#include "tools/common/encoding.h"
#include "tools/common/text.h"
#include "tools/scriptconv/requires.h"

namespace kiln {
namespace {

using LuaState = std::unique_ptr<lua_State, decltype(&lua_close)>;

/// Leaves the function, or else the message, on the stack.
bool parseLua(lua_State* lua, std::string_view source, const std::string& chunkName) {
    return luaL_loadbufferx(lua, source.data(), source.size(), chunkName.c_str(), "t") == LUA_OK;
}

std::string compile(std::string_view source, const std::string& name, const std::string& path) {
    const LuaState lua(luaL_newstate(), lua_close);
    if (!parseLua(lua.get(), source, "@" + name)) {
        // Without a name, the message starts with its line.
        parseLua(lua.get(), source, "=");
        const std::string_view message = lua_tostring(lua.get(), -1);
        size_t line = 0;
        std::from_chars(message.data() + 1, message.data() + message.size(), line);
        // Lua shows a byte that is not ASCII by its number.
        if (message.find("near '<\\") != std::string_view::npos)
            throw InputError(
                {path, line},
                "outside its strings, this line has a character that Lua does not know, such as a "
                "curly quote, no-break space or accent; type it again in ASCII");
        throw InputError({path, line}, "{:.200}; correct the Lua",
                         line > 0 ? message.substr(message.find(' ') + 1) : message);
    }
    std::string code;
    const auto append = [](lua_State*, const void* bytes, size_t size, void* out) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
        return 0;
    };
    lua_dump(lua.get(), append, &code, 0);
    return code;
}

std::string readSource(const std::string& path, Conversion& conversion) {
    std::string source = decodeTextFile(conversion.files.read(path).bytes());
    // Lua's own programs skip a first line such as #!/usr/bin/lua.
    if (source.starts_with('#')) source.insert(0, "--");
    for (size_t at = source.find('\r'); at != std::string::npos; at = source.find('\r', at + 1))
        source[at] = source[at + 1] == '\n' ? '\r' : '\n';
    std::erase(source, '\r');
    return source;
}

/// Visits the files that a script requires, by the names written and their paths.
template <class Visit>
void forEachRequired(std::string_view source, const std::string& path, Conversion& conversion, Visit visit) {
    for (const Require& use : findRequires(source)) {
        const Place place{path, use.line};
        if (!use.name) {
            conversion.diagnostics.add(Severity::Error, place,
                                       R"(the baker must know what is required; write require("name"))");
            continue;
        }
        const std::string file = fmt::format("{}{}", *use.name, use.name->ends_with(".lua") ? "" : ".lua");
        if (const auto found = conversion.findNamedFile(file, place))
            visit(*use.name, found->lexically_normal().native(), place);
    }
}

/// Embedding scripts that require each other would never end.
class CycleSearch {
public:
    explicit CycleSearch(Conversion& conversion) : conversion_(conversion) {}

    void visit(const std::string& path, const Place& from) {
        constexpr size_t kDeepest = 32;
        if (std::ranges::find(chain_, path) != chain_.end() || chain_.size() == kDeepest)
            throw InputError(from,
                             "scripts require each other in a circle, or over 32 deep; move what they "
                             "share to another script");
        if (!seen_.insert(path).second) return;
        chain_.push_back(path);
        forEachRequired(readSource(path, conversion_), path, conversion_,
                        [&](std::string_view, const std::string& next, const Place& at) { visit(next, at); });
        chain_.pop_back();
    }

private:
    Conversion& conversion_;
    std::vector<std::string> chain_;
    std::set<std::string> seen_;
};

} // namespace

ByteVector convertScript(const std::string& name, AssetBaker& baker, Conversion& conversion) {
    const std::string path = baker.pathOf(name);
    const std::string source = readSource(path, conversion);
    const std::string code = compile(source, name, path);
    CycleSearch(conversion).visit(path, {path});
    StringTable names({path});
    AssetCollector assets(baker, names, conversion);
    std::vector<ScriptModule> modules;
    forEachRequired(
        source, path, conversion, [&](std::string_view written, const std::string& file, const Place& place) {
            modules.push_back({names.add(written), assets.add(FileKind::Script, baker.nameOf(file), place)});
        });
    ChunkWriter writer(FileKind::Script);
    writer.add(kStringChunk, names.letters());
    writer.add(kScriptCodeChunk, code);
    writer.add(kScriptModuleChunk, modules);
    assets.writeTo(writer);
    conversion.diagnostics.stopIfErrors();
    return writer.finish();
}

} // namespace kiln
