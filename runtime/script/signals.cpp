// What players do on screens and in the console, as scripts hear of it.
#include <charconv>

#include "runtime/script/call.h"

namespace kiln {
namespace {

constexpr int kMostCommandWords = 12;

void pushScreenEvent(const Call& call, const SeatSignal& signal, const ScreenEvent& event) {
    const UiView& ui = call.game.screens.ui();
    lua_createtable(call.lua, 0, 7);
    call.setField("id", signal.kind == SeatSignal::Kind::Back ? "back" : ui.text(event.widget->id));
    call.setField("screen", ui.text(ui.screens[event.widget->screen].name));
    call.setField("seat", lua_Integer(signal.seat));
    call.setField("entity", Handle{event.owner.entity});
    call.setField("pressed", signal.kind == SeatSignal::Kind::Press);
    if (signal.row > 0) call.setField("row", lua_Integer(signal.row));
    if (event.value.kind == UiValue::Kind::Flag) call.setField("value", event.value.holds());
    if (event.value.kind == UiValue::Kind::Number) call.setField("value", Whole{event.value.number});
    if (event.value.kind == UiValue::Kind::Text) call.setField("value", event.value.text);
}

void carryOut(const UiAction& action, const ScreenEvent& event, const Subsystems& game) {
    const std::string_view argument = game.screens.ui().text(action.argument);
    switch (action.deed) {
        case UiDeed::Close: game.screens.close(event.widget->screen, event.owner); break;
        case UiDeed::Level:
        case UiDeed::Restart: game.requests.level = argument; break;
        case UiDeed::Save:
        case UiDeed::Load:
            if (isSaveName(argument))
                (action.deed == UiDeed::Save ? game.requests.save : game.requests.load) = argument;
            break;
        case UiDeed::Send: game.mailboxes.add({kNone, argument}, 1, event.owner.entity); break;
        default: break;
    }
}

} // namespace

std::string_view takeCommandWord(std::string_view& line) {
    const auto skipBlanks = [&] { line.remove_prefix(std::min(line.find_first_not_of(' '), line.size())); };
    skipBlanks();
    const bool isQuoted = line.starts_with('"');
    line.remove_prefix(size_t(isQuoted));
    const std::string_view word = line.substr(0, line.find(isQuoted ? '"' : ' '));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    skipBlanks();
    return word;
}

std::optional<double> numberOfWord(std::string_view word) {
    if (word == "on" || word == "true") return 1;
    if (word == "off" || word == "false") return 0;
    double number = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
    const bool isWhole =
        failure == std::errc() && end == word.data() + word.size() && std::abs(number) <= 1e15;
    return isWhole ? std::optional(number) : std::nullopt;
}

void Scripts::tellAll(const char* callback, FunctionRef<int(lua_State*)> push) {
    parts.forEachAwake([&](ScriptRun& run) { call(run, callback, push); });
}

void Scripts::hearCommand(std::string_view line) {
    std::string_view name = takeCommandWord(line);
    const ScriptCommands::Entry* entry = game_.commands.find(name);
    if (entry != nullptr && !entry->isVariable) {
        return tellAll("onCommand", [&](lua_State* thread) {
            const Call call(thread);
            int count = call.give(name);
            for (std::string_view rest = line; !rest.empty() && count <= kMostCommandWords;) {
                const std::string_view word = takeCommandWord(rest);
                const std::optional<double> number = numberOfWord(word);
                count += number ? call.give(Whole{*number}) : call.give(word);
            }
            return count;
        });
    }
    if (entry == nullptr && name == "level") game_.requests.level = takeCommandWord(line);
    if (entry == nullptr && name != "mail") return;
    if (entry == nullptr) name = takeCommandWord(line);
    if (const std::optional<double> number = numberOfWord(takeCommandWord(line)))
        game_.mailboxes.send({kNone, name}, *number, kNone);
}

void Scripts::hearSignal(const SeatSignal& signal) {
    if (signal.kind == SeatSignal::Kind::Command) return hearCommand(signal.text);
    if (signal.kind > SeatSignal::Kind::Command) {
        return tellAll("onSeat", [&](lua_State* thread) {
            return Call(thread).give(lua_Integer(signal.seat), signal.kind == SeatSignal::Kind::Return);
        });
    }
    const std::optional<ScreenEvent> event = game_.screens.accept(signal);
    if (!event) return;
    const UiView& ui = game_.screens.ui();
    const bool isBack = signal.kind == SeatSignal::Kind::Back;
    if (isBack && ui.screens[event->widget->screen].has(kScreenCloses))
        game_.screens.close(event->widget->screen, event->owner);
    if (signal.kind == SeatSignal::Kind::Press) {
        const bool isScripts = game_.screens.isOpen(event->widget->screen, event->owner);
        for (const UiAction& action : slice(ui.actions, event->widget->actions)) {
            if (game_.facts.roster.rules(signal.seat) || !isHostsDeed(action.deed, isScripts))
                carryOut(action, *event, game_);
        }
    }
    if (isBack || event->widget->id.count > 0)
        tellAll("onUi", [&](lua_State* thread) { return pushScreenEvent(Call(thread), signal, *event), 1; });
}

void Scripts::visitData(const LiveEntity& entity,
                        FunctionRef<void(std::string_view, std::string_view)> visit) const {
    const ScriptRun* run = parts.find(entity);
    if (run == nullptr || run->data == 0) return;
    if (run->state == ScriptRun::State::Failed) visit("script", "stopped by an error");
    lua_State* lua = machine_->scratch();
    // Lua's own conversions would allocate, and so move its collector.
    const auto describe = [&](int at) {
        std::array<char, 80> letters{};
        const auto write = [&]<class... Args>(fmt::format_string<Args...> format, Args&&... args) {
            const auto size =
                fmt::format_to_n(letters.data(), letters.size(), format, std::forward<Args>(args)...).size;
            return ShortText<72>({letters.data(), std::min(size, letters.size())});
        };
        if (const glm::vec3* vector = Call(lua).asVector(at))
            return write("{:.2f} {:.2f} {:.2f}", vector->x, vector->y, vector->z);
        switch (lua_type(lua, at)) {
            case LUA_TSTRING: return write("{}", Call(lua).text(at));
            case LUA_TNUMBER: return write("{:g}", lua_tonumber(lua, at));
            case LUA_TBOOLEAN: return write("{}", Call(lua).flag(at));
            case LUA_TLIGHTUSERDATA: {
                const LiveEntity* other = game_.world.findKnown(Call(lua).id(at));
                return write("{}", other != nullptr ? game_.world.nameOf(*other) : "an entity");
            }
            default: return write("a {}", luaL_typename(lua, at));
        }
    };
    lua_rawgeti(lua, LUA_REGISTRYINDEX, run->data);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
        visit(ShortText<80>("data.") += describe(lua_gettop(lua) - 1), describe(lua_gettop(lua)));
    lua_pop(lua, 1);
}

} // namespace kiln
