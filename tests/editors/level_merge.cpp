#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/encoding.h"
#include "tools/leveledit/model/level_files.h"
#include "tools/leveledit/model/merge.h"

namespace kiln::test {
namespace {

constexpr std::string_view kMergeBase = R"(<level>
  <!-- The yard. -->
  <entity id="lamp" class="Light" position="1 0 0"/>
  <entity id="post" class="Light">
    <set field="intensity" value="2"/>
  </entity>
  <path id="round" kind="pace" walker="none">
    <point position="0 0 0"/>
    <point position="5 0 0"/>
  </path>
</level>
)";

using Replacement = std::pair<std::string_view, std::string_view>;

std::string baseWith(std::initializer_list<Replacement> replacements) {
    std::string text(kMergeBase);
    for (const auto& [before, after] : replacements) text.replace(text.find(before), before.size(), after);
    return text;
}

leveledit::MergedLevel mergeWithBase(const std::string& ours, const std::string& theirs) {
    return leveledit::mergeLevels(asBytes(kMergeBase), asBytes(ours), asBytes(theirs), "level.xml");
}

XmlNode* findConflict(const XmlNode& parent) {
    XmlNode* found = leveledit::firstChildNamed(parent, "conflict");
    for (const XmlNode::Ptr& child : parent.children) found = found != nullptr ? found : findConflict(*child);
    return found;
}

} // namespace

TEST_CASE("changes to different things, fields and points merge without a conflict") {
    const std::vector<Replacement> changes{
        {"1 0 0\"", "2 0 0\""},
        {"\"lamp\" class=\"Light\"", "\"lamp\" class=\"Camera\""},
        {"value=\"2\"", "value=\"3\""},
        {"  </entity>", "    <set field=\"color\" value=\"#ff0000\"/>\n  </entity>"},
        {"\"0 0 0\"", "\"0 0 0\" wait=\"2\""},
        {"5 0 0", "6 0 0"},
        {"The yard.", "The court."},
        {"</level>", "  <!-- New. -->\n  <entity id=\"new\" class=\"Light\"/>\n</level>"}};
    for (const Replacement& ours : changes) {
        for (const Replacement& theirs : changes) {
            const leveledit::MergedLevel merged = mergeWithBase(baseWith({ours}), baseWith({theirs}));
            CHECK(merged.conflicts.empty());
            CHECK(merged.content == (ours == theirs ? baseWith({ours}) : baseWith({ours, theirs})));
        }
    }
}

TEST_CASE("a merge keeps our encoding and line ends, whatever theirs are") {
    const Replacement ours{"1 0 0", "2 0 0"};
    const Replacement theirs{"</level>", "  <entity id=\"zoë\" class=\"Light\"/>\n</level>"};
    const auto onWindows = [](const std::string& text) {
        std::string saved = "\xEF\xBB\xBF<?xml version=\"1.0\" encoding=\"UTF-16\"?>\r\n";
        for (const char letter : text) saved += letter == '\n' ? "\r\n" : std::string(1, letter);
        return encodeWide(saved, {2});
    };
    CHECK(mergeWithBase(baseWith({ours}), onWindows(baseWith({theirs}))).content == baseWith({ours, theirs}));
    CHECK((mergeWithBase(onWindows(baseWith({ours})), baseWith({theirs})).content ==
           onWindows(baseWith({ours, theirs}))));
    const Replacement latin{"The yard", "The caf\xE9"};
    CHECK(mergeWithBase(baseWith({latin}), baseWith({theirs})).content ==
          baseWith({latin, theirs, {"ë", "&#235;"}}));
}

TEST_CASE("both may add to the same place, and one may delete or reorder what the other has left alone") {
    const auto adding = [](const char* id) {
        return fmt::format("  <entity id=\"{}\" class=\"Light\"/>\n", id);
    };
    const std::string ours =
        baseWith({{"</level>", adding("a") + "</level>"},
                  {"1 0 0\"/>", "1 0 0\">\n    <set field=\"x\" value=\"1\"/>\n  </entity>"}});
    const std::string theirs =
        baseWith({{"</level>", adding("b") + "</level>"},
                  {"1 0 0\"/>", "1 0 0\">\n    <set field=\"y\" value=\"1\"/>\n  </entity>"},
                  {"\n    <set field=\"intensity\" value=\"2\"/>", ""},
                  {"5 0 0", "0 0 0"},
                  {"0 0 0", "5 0 0"}});
    const leveledit::MergedLevel merged = mergeWithBase(ours, theirs);
    CHECK(merged.conflicts.empty());
    CHECK_THAT(merged.content, Contains(adding("a")) && Contains(adding("b")) && Contains("\"x\"") &&
                                   Contains("\"y\"") && !Contains("intensity"));
    CHECK(merged.content.find("5 0 0") < merged.content.find("\"0 0 0"));
}

TEST_CASE("a true conflict names its place, keeps both sides, and either can be chosen") {
    const auto [ours, theirs, message] = GENERATE(table<std::string, std::string, std::string>(
        {{baseWith({{"\"2\"", "\"3\""}}), baseWith({{"\"2\"", "\"4\""}}),
          R"(entity 'post', field 'intensity': ours is "3", and theirs is "4")"},
         {baseWith({{"1 0 0", "2 0 0"}}), baseWith({{" position=\"1 0 0\"", ""}}),
          R"(entity 'lamp', position: ours is "2 0 0", and theirs is unset)"},
         {baseWith({{"\n  <entity id=\"post\" class=\"Light\">\n    <set field=\"intensity\" value=\"2\"/>\n "
                     " </entity>",
                     ""}}),
          baseWith({{"\"2\"", "\"4\""}}), "entity 'post': ours deleted it, and theirs changed it"},
         {baseWith({{"5 0 0", "6 0 0"}}),
          baseWith({{"  </path>", "    <point position=\"9 0 0\"/>\n  </path>"}}),
          "path 'round': both have changed its points"}}));
    const leveledit::MergedLevel merged = mergeWithBase(ours, theirs);
    CHECK(merged.conflicts == std::vector{message});
    for (const bool takesTheirs : {false, true}) {
        Document document(asBytes(merged.content), "merged");
        leveledit::resolveConflict(document, *findConflict(document.root()), takesTheirs);
        CHECK(document.tree().bytes() == (takesTheirs ? theirs : ours));
    }
}

TEST_CASE(
    "a merge keeps both sides' comments: before and after the root, and in a list that the other changes") {
    const auto level = [](std::string_view top, std::string_view points, std::string_view bottom) {
        return fmt::format(
            "<?xml version=\"1.0\"?>\n{}<level>\n  <path id=\"p\">\n{}    <point wait=\"2\"/>\n  "
            "</path>\n</level>\n{}",
            top, points, bottom);
    };
    std::string ours = level("<!-- a -->\n", "    <point wait=\"1\"/>\n", "<!-- b -->\n");
    std::string theirs = level("<!-- c -->\n", "    <!-- d -->\n", "<!-- e -->\n");
    if (GENERATE(false, true)) std::swap(ours, theirs);
    const MergedLevel merged =
        mergeLevels(asBytes(level("", "", "")), asBytes(ours), asBytes(theirs), "a.xml");
    CHECK(merged.conflicts.empty());
    for (const char* kept :
         {"<!-- a -->", "<!-- b -->", "<!-- c -->", "<!-- d -->", "<!-- e -->", "wait=\"1\""})
        CHECK_THAT(merged.content, Contains(kept));
    CHECK(merged.content.rfind("<?xml") == 0);
}

TEST_CASE("git merges a new project's levels and classes through the driver") {
    const ScratchFolder folder;
    folder.write("base.xml", kMergeBase);
    folder.write("session", R"(set -e
        export HOME=$PWD GIT_AUTHOR_NAME=a GIT_AUTHOR_EMAIL=a@b GIT_COMMITTER_NAME=a GIT_COMMITTER_EMAIL=a@b
        kiln-bake --new "it's 100%" && cd "it's 100%" && cp ../base.xml yard.xml
        git add .gitattributes yard.xml classes.xml && git commit -qm base && git branch theirs
        change() { sed -i "s|</level>|<entity id=\"$1\" class=\"Light\"/>\n&|; s|value=\"2\"|value=\"$2\"|" yard.xml; sed -i "$3" classes.xml; git commit -qam $1; }
        change ours 3 '1i <!-- ours -->'
        git checkout -q theirs && change theirs $1 '$a <!-- theirs -->' && git checkout -q -
        git merge -q theirs -m merged)");
    const bool clashes = GENERATE(false, true);
    const CommandResult result = folder.run(fmt::format("bash session {}", clashes ? 4 : 2));
    INFO(result.err);
    CHECK(result.exitCode == int(clashes));
    CHECK_THAT(folder.read("it's 100%/yard.xml"), Contains("id=\"ours\"") && Contains("id=\"theirs\""));
    CHECK_THAT(folder.read("it's 100%/classes.xml"),
               Contains("<!-- ours -->") && Contains("<!-- theirs -->"));
    if (!clashes) return;
    CHECK_THAT(result.err, Contains("yard.xml: error: conflict in entity 'post', field 'intensity'"));
    CHECK_THAT(folder.run("levelconv it*/yard.xml -o yard").err, Contains("a merge has left a conflict"));
}

} // namespace kiln::test
