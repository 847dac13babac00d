#include <catch2/catch.hpp>
#include <random>

#include "tools/attribedit/table_text.h"
#include "tools/editor/model/document.h"

namespace kiln::test {
namespace {

void editAtRandom(Document& document, std::mt19937& random) {
    const auto elements = document.tree().elements();
    XmlNode& node = *elements[random() % elements.size()].first;
    const bool isRoot = &node == &document.root();
    const char* const values[] = {"1", "", "a<b & \"c\" 'd'", "two\nlines\t", "é→"};
    switch (random() % 7) {
        case 0: document.add(node, "part", random() % (node.children.size() + 1)); break;
        case 1: document.set(node, "a", std::nullopt); break;
        case 2:
            if (!isRoot) document.remove(node);
            break;
        case 3:
            if (!isRoot) document.duplicate(node);
            break;
        case 4:
            if (!isRoot) document.move(node, random() % node.parent->children.size());
            break;
        default: document.set(node, random() % 2 == 0 ? "a" : "b", values[random() % std::size(values)]);
    }
}

} // namespace

TEST_CASE("random edits stay well formed, undoing all gives the original bytes, and redoing all the last") {
    const std::string original = GENERATE(
        "<effect/>",
        "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!-- <x> -->\r\n<effect a = '1'>\r\n\t<e b=\"&amp;>\" />"
        "<!-- c --><e>text<![CDATA[<y>]]><f/></e >\r\n</effect>\r\n<!-- end -->");
    std::mt19937 random(GENERATE(range(1, 11)));
    Document document(asBytes(original), "a.xml");
    for (int step = 0; step < 150; ++step) {
        editAtRandom(document, random);
        if (random() % 3 != 0) document.finishStep();
        if (random() % 9 == 0) document.undo();
        const std::string bytes = document.tree().bytes();
        REQUIRE(Document(asBytes(bytes), "a.xml").tree().elements().size() ==
                document.tree().elements().size());
    }
    while (document.redoName() != nullptr) document.redo();
    const std::string last = document.tree().bytes();
    CHECK(last != original);
    while (document.undoName() != nullptr) document.undo();
    CHECK(document.tree().bytes() == original);
    while (document.redoName() != nullptr) document.redo();
    CHECK(document.tree().bytes() == last);
}

TEST_CASE("any text survives as a value") {
    const std::string text = GENERATE("a<b & \"c\" 'd'", "two\nlines\t", "é→", "&amp;", " ");
    Document document(asBytes(std::string_view("<e a='1'/>")), "a.xml");
    document.set(document.root(), "a", text);
    CHECK(Document(asBytes(document.tree().bytes()), "a.xml").root().get("a") == text);
}

TEST_CASE("text that looks like a formula goes to a spreadsheet as text, and comes back whole") {
    CHECK(formatTable({{"=1+1", "@x", "-2.5", "-cmd"}}) == "'=1+1\t'@x\t-2.5\t'-cmd\n");
    const TableCells cells = {{"=A1", "'=A1", "a\tb"}, {"say \"hi\"", "two\nlines", ""}};
    CHECK(parseTable(formatTable(cells)) == cells);
}

} // namespace kiln::test
