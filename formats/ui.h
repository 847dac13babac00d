#pragma once

#include <array>
#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include "formats/asset_table.h"

// Screens, their strings and their fonts. Lengths are units: a window has at least 960 by 720 of them.
namespace kiln {

/// sRGB with straight alpha, which is how screens are blended.
using UiColor = glm::u8vec4;

constexpr float kLongestUiLength = 10'000;
constexpr uint32_t kDeepestWidget = 32;
constexpr uint32_t kLargestFontSheet = 8192;
/// Bytes that a player can type into one field.
constexpr uint32_t kLongestTypedText = 240;

/// Fonts are counted with the runtime's own first.
constexpr std::string_view kBuiltInFontNames[] = {"regular", "bold"};
constexpr uint32_t kBuiltInFontCount = std::size(kBuiltInFontNames);
/// The first and last of each run of characters that those have.
constexpr std::array<char32_t, 2> kBuiltInCharacters[] = {
    {0x20, 0x7e},     {0xa0, 0x17f},    {0x218, 0x21b},   {0x386, 0x386},   {0x388, 0x38a},
    {0x38c, 0x38c},   {0x38e, 0x3a1},   {0x3a3, 0x3ce},   {0x400, 0x45f},   {0x490, 0x491},
    {0x2013, 0x2014}, {0x2018, 0x201e}, {0x2022, 0x2022}, {0x2026, 0x2026}, {0x2039, 0x203a},
    {0x20ac, 0x20ac}, {0x2122, 0x2122}, {0x2190, 0x2193}, {0x25a0, 0x25a1}, {0x25b2, 0x25b2},
    {0x25b6, 0x25b6}, {0x25bc, 0x25bc}, {0x25c0, 0x25c0}, {0x25c6, 0x25c6}, {0x25cb, 0x25cb},
    {0x25cf, 0x25cf}, {0x2605, 0x2606}, {0x2665, 0x2665}, {0x2713, 0x2713}, {0x2717, 0x2717}};

struct UiGlyph {
    uint32_t character = 0;
    glm::u16vec2 corner{0}; ///< In the sheet.
    glm::u16vec2 size{0};
    glm::vec2 offset{0}; ///< In ems: of its top left, from the pen on the baseline.
    float advance = 0;
};
KILN_ASSERT_LAYOUT(UiGlyph, 24, character, 0, corner, 4, size, 8, offset, 12, advance, 20);

struct UiKerning {
    uint32_t pair = 0; ///< The first character times 65,536, plus the second.
    float ems = 0;
};
KILN_ASSERT_LAYOUT(UiKerning, 8, pair, 0, ems, 4);

/// A sheet holds distances: 128 on an outline, and 0 or 255 at this many ems outside or inside it.
constexpr float kFontSpread = 0.125F;

struct UiFont {
    Name name;
    Range glyphs;  ///< Sorted by character.
    Range kerning; ///< Sorted by pair.
    Range sheet;   ///< A byte a pixel, top row first.
    uint32_t sheetWidth = 0;
    float pixelsPerEm = 0;
};
KILN_ASSERT_LAYOUT(UiFont, 48, name, 0, glyphs, 16, kerning, 24, sheet, 32, sheetWidth, 40, pixelsPerEm, 44);

/// How a widget is drawn in one state.
struct UiLook {
    bool operator==(const UiLook&) const = default;

    UiColor fill{0};
    UiColor fillBelow{0};
    UiColor border{0};
    UiColor glow{0};
    UiColor color{255}; ///< Of text.
    UiColor outline{0};
    UiColor accent{255};
    UiColor track{0};
    UiColor imageColor{255};
    float borderWidth = 0;
    float radius = 0;
    float glowSize = 0;
    float zoom = 1;
    float opacity = 1;
    float textSize = 24;
    uint32_t font = 0;
    uint32_t image = kNone; ///< In ASST.
    glm::vec2 imageSize{1};
    glm::vec4 slice{0};   ///< The image's pixels that do not stretch: left, top, right, bottom.
    float imageScale = 1; ///< Units a pixel.
};
KILN_ASSERT_LAYOUT(UiLook, 96, fill, 0, fillBelow, 4, border, 8, glow, 12, color, 16, outline, 20, accent, 24,
                   track, 28, imageColor, 32, borderWidth, 36, radius, 40, glowSize, 44, zoom, 48, opacity,
                   52, textSize, 56, font, 60, image, 64, imageSize, 68, slice, 76, imageScale, 92);

enum UiState : uint32_t {
    kUiNormal,
    kUiFocused,
    kUiSelected,
    kUiSelectedFocused,
    kUiPressed,
    kUiDisabled,
    kUiStateCount
};

struct UiLength {
    enum class Kind : uint32_t { Auto, Units, Share, Fill };

    Kind kind = Kind::Auto;
    float amount = 0;
};
KILN_ASSERT_LAYOUT(UiLength, 8, kind, 0, amount, 4);

/// Where a widget lies in its parent, and its content in it.
struct UiPlacing {
    static constexpr float kNoAnchor = -1;

    std::array<UiLength, 2> size;
    glm::vec2 anchor{kNoAnchor}; ///< From 0 to 1 across its parent and itself.
    glm::vec2 offset{0};
    glm::vec4 padding{0}; ///< Left, top, right, bottom.
    float gap = 0;
    float align = 0; ///< Of lines of text, from 0 at the left to 1.
    float fadeSeconds = 0;
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(UiPlacing, 64, size, 0, anchor, 16, offset, 24, padding, 32, gap, 48, align, 52,
                   fadeSeconds, 56);

/// A test of a value.
struct UiCondition {
    enum class Test : uint32_t { Holds, Fails, Equal, Unequal, Less, NotLess, Greater, NotGreater, Count };

    Range value;
    Range text; ///< What it is compared with. If that is empty, `number`.
    double number = 0;
    Test test{};
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(UiCondition, 32, value, 0, text, 8, number, 16, test, 24);

/// Those from Level on change the game, so they are done in its next step.
enum class UiDeed : uint32_t {
    Open,
    Close,
    Resume,
    Quit,
    BindKey,
    BindPad,
    ResetControls,
    Level,
    Restart,
    Save,
    Load,
    Send
};

constexpr std::string_view kUiDeedNames[] = {"open",     "close",    "resume",         "quit",
                                             "bind-key", "bind-pad", "reset-controls", "level",
                                             "restart",  "save",     "load",           "send"};

struct UiAction {
    UiDeed deed{};
    Range argument;
};
KILN_ASSERT_LAYOUT(UiAction, 12, deed, 0, argument, 4);

/// Those from Button on take input.
enum class WidgetKind : uint32_t {
    Panel,
    Row,
    Column,
    List,
    Text,
    Image,
    Bar,
    Button,
    Toggle,
    Slider,
    Choice,
    Field
};

constexpr std::string_view kWidgetKindNames[] = {"panel", "row",    "column", "list",   "text",   "image",
                                                 "bar",   "button", "toggle", "slider", "choice", "field"};

enum WidgetFlag : uint32_t {
    kWidgetTakesFocus = 1, ///< When its screen opens.
    kWidgetFollowsEnd = 2,
    kWidgetSecret = 4,
    kWidgetClears = 8,
};

/// A value whose name starts with this belongs to the player's settings, and never reaches the game.
constexpr std::string_view kSettingPrefix = "settings.";

struct UiWidget {
    bool has(WidgetFlag flag) const { return (flags & flag) != 0; }
    bool takesInput() const { return kind >= WidgetKind::Button; }

    WidgetKind kind{};
    uint32_t flags = 0;
    uint32_t end = 0; ///< All that it holds lies between it and this widget.
    uint32_t reserved = 0;
    std::array<uint32_t, kUiStateCount> looks{};
    UiPlacing placing;
    // These are in STRS.
    Range id;
    Range text;
    Range detail; ///< What a slider shows beside it, or an empty field in it.
    Range value;
    Range list;      ///< The value that it repeats its content for, or that has a choice's options.
    Range tint;      ///< The value that holds a colour for it.
    Range mostValue; ///< The value that takes the place of `most`.
    // These are in UCND, and all of each must hold.
    Range shownIf;
    Range enabledIf;
    Range selectedIf;
    Range actions;
    Range options; ///< In UOPT.
    float least = 0;
    float most = 1; ///< For a field, how many characters.
    float step = 0;
    uint32_t screen = 0;
};
KILN_ASSERT_LAYOUT(UiWidget, 216, kind, 0, flags, 4, end, 8, looks, 16, placing, 40, id, 104, text, 112,
                   detail, 120, value, 128, list, 136, tint, 144, mostValue, 152, shownIf, 160, enabledIf,
                   168, selectedIf, 176, actions, 184, options, 192, least, 200, most, 204, step, 208, screen,
                   212);

enum class UiLayer : uint32_t { Hud, Menu, Dialog, Notice };
enum class UiTransition : uint32_t { Fade, Slide, Zoom };

constexpr std::string_view kUiLayerNames[] = {"hud", "menu", "dialog", "notice"};
constexpr std::string_view kUiTransitionNames[] = {"fade", "slide", "zoom"};

enum ScreenFlag : uint32_t {
    kScreenPauses = 1,
    kScreenCloses = 2, ///< By the back key, though a script opened it.
    kScreenForEachPlayer = 4,
    kScreenStaysInView = 8,
    kScreenOpensLocally = 16, ///< A player can bring it up with no script.
    kScreenStartsOpen = 32,
};

struct UiScreen {
    bool has(ScreenFlag flag) const { return (flags & flag) != 0; }
    bool takesInput() const { return layer == UiLayer::Menu || layer == UiLayer::Dialog; }

    Name name;
    uint32_t root = 0;
    uint32_t flags = 0;
    UiLayer layer{};
    UiTransition transition{};
    float seconds = 0;
    float metres =
        0; ///< Its width on an entity. With 0 it is a marker, which keeps its size and faces the player.
    float reach = 0; ///< From how far off it shows on an entity, or 0.
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(UiScreen, 48, name, 0, root, 16, flags, 20, layer, 24, transition, 28, seconds, 32, metres,
                   36, reach, 40);

struct UiString {
    Name name;
    Range text;
};
KILN_ASSERT_LAYOUT(UiString, 24, name, 0, text, 16);

struct UiLanguage {
    Name name;
    Range label;
    Range strings; ///< Sorted by hash.
};
KILN_ASSERT_LAYOUT(UiLanguage, 32, name, 0, label, 16, strings, 24);

struct UiInfo {
    Name focusSound;
    Name pressSound;
    uint32_t language = 0; ///< The game's own.
    uint32_t reserved = 0;
};
KILN_ASSERT_LAYOUT(UiInfo, 40, focusSound, 0, pressSound, 16, language, 32);

/// The arrays of a file of screens, held as `Array<Record>`: spans when reading and vectors when building.
template <template <class> class Array>
struct UiChunks {
    /// Calls `visit(id, array)` for each chunk, in file order.
    template <class Visitor>
    void forEachChunk(Visitor visit) {
        visit(ChunkId<UiInfo>{fourCc("UINF")}, infos);
        visit(ChunkId<UiScreen>{fourCc("USCR")}, screens);
        visit(ChunkId<UiWidget>{fourCc("UWID")}, widgets);
        visit(ChunkId<UiLook>{fourCc("ULOK")}, looks);
        visit(ChunkId<UiCondition>{fourCc("UCND")}, conditions);
        visit(ChunkId<UiAction>{fourCc("UACT")}, actions);
        visit(ChunkId<Range>{fourCc("UOPT")}, options);
        visit(ChunkId<UiLanguage>{fourCc("ULNG")}, languages);
        visit(ChunkId<UiString>{fourCc("USTR")}, translations);
        visit(ChunkId<UiFont>{fourCc("FONT")}, fonts);
        visit(ChunkId<UiGlyph>{fourCc("GLYF")}, glyphs);
        visit(ChunkId<UiKerning>{fourCc("KERN")}, kerning);
        visit(ChunkId<uint8_t>{fourCc("FPIX")}, sheets);
    }

    Array<UiInfo> infos; ///< One.
    Array<UiScreen> screens;
    Array<UiWidget> widgets;
    Array<UiLook> looks;
    Array<UiCondition> conditions;
    Array<UiAction> actions;
    Array<Range> options;
    Array<UiLanguage> languages; ///< At least one. The first has the strings of the ready-made screens.
    Array<UiString> translations;
    Array<UiFont> fonts;
    Array<UiGlyph> glyphs;
    Array<UiKerning> kerning;
    Array<uint8_t> sheets;
};

/// A baked file of screens, read in place.
struct UiView : UiChunks<RecordSpan> {
    /// Use the result once the checksum or the verifier has passed.
    static Result<UiView> open(const ChunkFile& file);

    const UiInfo& info() const { return infos[0]; }
    std::string_view text(Range letters) const { return {strings.data() + letters.first, letters.count}; }
    std::string_view text(const Name& name) const { return text(name.text); }
    /// In this language, or else in the game's own, or else in the first.
    std::optional<std::string_view> translate(std::string_view name, uint32_t language) const;

    std::span<const char> strings;
    std::span<const AssetEntry> assets;
    Bytes assetBytes;
};

Status verifyUi(const ChunkFile& file);

} // namespace kiln
