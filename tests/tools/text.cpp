#include "tools/common/text.h"

#include "tests/support/checks.h"
#include "tests/support/scratch_folder.h"
#include "tools/common/depfile.h"
#include "tools/common/xml_fields.h"

namespace kiln::test {

TEST_CASE("text is read in the encodings that editors save") {
    using namespace std::literals;
    for (const std::string_view saved :
         {"é€"sv, "\xef\xbb\xbfé€"sv, "\xe9\x80"sv, "\xff\xfe\xe9\0\xac\x20"sv, "\xfe\xff\0\xe9\x20\xac"sv}) {
        CHECK(decodeTextFile(asBytes(saved)) == "é€");
    }
    CHECK(decodeTextFile(asBytes("\xff\xfe\x3d\xd8\x02\xde"sv)) == "😂");
    for (const std::string_view saved :
         {"\xff\xfe\0\0a\0\0\0b\0\0\0"sv, "\0\0\xfe\xff\0\0\0a\0\0\0b"sv, "a\0b\0"sv, "\0a\0b"sv})
        CHECK(decodeTextFile(asBytes(saved)) == "ab");
    CHECK(onOneLine("a\nb\x1b\x7f") == R"(a\x0ab\x1b\x7f)");
    CHECK(lowercase("ΔЖ×") == "δж×");
    CHECK(equalsIgnoringCase("ÉTÉ.PNG", "été.png"));
}

TEST_CASE("a number is the whole text or nothing") {
    CHECK(parseNumber(" +1.5e2 ") == 150);
    for (const char* text : {"", "1,5", "1.5abc", "nan", "inf", "1e999", "+-1"}) CHECK(!parseNumber(text));
}

TEST_CASE("XML that tinyxml2 would half read is refused, with its line") {
    const auto failure = [](std::string_view text) {
        try {
            const XmlDocument document(asBytes(text), "a.xml");
        } catch (const InputError& error) {
            return fmt::format("{}: {}", error.place.line, error.what());
        }
        return std::string();
    };
    CHECK(failure("\n\n<?xml version=\"1.0\"?>\r\n<!-- c --><a/>\n").empty());
    CHECK_THAT(failure("<a/>\n<b/>"), Contains("2: this is a second root"));
    CHECK_THAT(failure("<a/></b><c/>"), Contains("matches nothing"));
    CHECK_THAT(failure("<!-- only -->"), Contains("no XML element"));
    CHECK_THAT(failure("<a>\r<b x=1/></a>"), Contains("2: an attribute is broken"));
    CHECK_THAT(failure("<a>\n<<<<<<< HEAD\n</a>"), Contains("2: a merge conflict"));
}

TEST_CASE("files are found whatever their case and slashes, and recorded") {
    const ScratchFolder folder;
    folder.write("Maps/Bark É.PNG", "x");
    InputFiles files;
    CHECK(files.find(folder / "", R"(.\maps\bark é.png)") == folder / "Maps/Bark É.PNG");
    CHECK(!files.find(folder / "", "maps"));
    CHECK(files.filesNotFound().size() == 1);
    files.read(folder.write("a $b #c.png", "x"));
    CHECK_THAT(writeDepfile("out put", files.filesRead()),
               Contains(R"(out\ put:)") && Contains(R"(a\ $$b\ \#c.png)"));
}

} // namespace kiln::test
