#include "tools/leveledit/model/merge.h"

#include "runtime/core/staged_file.h"
#include "tools/common/encoding.h"
#include "tools/common/text.h"
#include "tools/common/xml_document.h"
#include "tools/leveledit/model/level_files.h"

namespace kiln::leveledit {
namespace {

/// Those that are known only by their order.
constexpr const char* kListedElements[] = {"point", "item", "layer"};

bool isListed(const XmlNode& node) {
    return std::ranges::any_of(kListedElements, [&](const char* name) { return node.is(name); });
}

std::string nameOfNode(const XmlNode& node) {
    for (const char* attribute : {"id", "name", "field", "entity", "model", "file", "attribute", "group"}) {
        if (const std::optional<std::string> name = node.find(attribute)) return *name;
    }
    return "";
}

/// An element's children by what identifies them, and in order.
struct Children {
    explicit Children(const XmlNode& parent) {
        std::unordered_map<std::string, int> repeats;
        for (const XmlNode::Ptr& child : parent.children) {
            const std::string name = nameOfNode(*child);
            const std::string key =
                lowercase(child->text.name) + " " + (child->is("set") ? lowercase(name) : name);
            byKey[keys.emplace_back(fmt::format("{} {}", key, repeats[key]++))] = child;
        }
    }

    XmlNode::Ptr find(const std::string& key) const { return byKey.contains(key) ? byKey.at(key) : nullptr; }

    std::vector<std::string> keys;
    std::unordered_map<std::string, XmlNode::Ptr> byKey;
};

bool saysTheSame(const XmlNode::Ptr& a, const XmlNode::Ptr& b) {
    const auto agrees = [&](const XmlNode::Attribute& attribute) {
        return b->find(attribute.name()) == attribute.value();
    };
    return a->is(b->text.name) && a->text.attributes.size() == b->text.attributes.size() &&
           std::ranges::all_of(a->text.attributes, agrees) &&
           std::ranges::equal(a->children, b->children, saysTheSame);
}

void mergeText(const std::string& base, std::string& ours, const std::string& theirs) {
    if (trim(theirs) == trim(base) || trim(theirs) == trim(ours)) return;
    if (trim(ours) == trim(base)) return void(ours = theirs);
    // A second XML declaration would break the file.
    const size_t declared = theirs.rfind("?>");
    ours.erase(ours.find_last_not_of(" \t\r\n") + 1);
    ours += theirs.substr(declared != std::string::npos        ? declared + 2
                          : theirs.starts_with("\xEF\xBB\xBF") ? 3
                                                               : 0);
}

void mergeComments(const XmlNode& base, XmlNode& ours, const XmlNode& theirs) {
    for (const auto part : {&XmlNode::Text::before, &XmlNode::Text::inside})
        mergeText(base.text.*part, ours.text.*part, theirs.text.*part);
}

/// Carries the comments of a list that `side` has not otherwise changed to the same elements of `kept`.
void keepListComments(const std::vector<XmlNode::Ptr>& old, const std::vector<XmlNode::Ptr>& side,
                      const std::vector<XmlNode::Ptr>& kept) {
    for (size_t index = 0; index < old.size(); ++index) {
        const XmlNode::Text& text = side[index]->text;
        if (text.before == old[index]->text.before && text.inside == old[index]->text.inside) continue;
        const auto same = std::ranges::find_if(
            kept, [&](const XmlNode::Ptr& node) { return saysTheSame(node, old[index]); });
        if (same != kept.end()) mergeComments(*old[index], **same, *side[index]);
    }
}

class Merger {
public:
    explicit Merger(const XmlTree& ours) : tree_(ours) {}

    /// `base` is blank if both have added it.
    void merge(const XmlNode& base, XmlNode& ours, const XmlNode& theirs) {
        mergeComments(base, ours, theirs);
        std::set<std::string> settled;
        std::vector<XmlNode::Ptr> added;
        for (const char* name : kListedElements) {
            if (mergeList(name, base, ours, theirs, added)) settled.insert(name);
        }
        mergeChildren(base, ours, theirs, settled);
        for (const XmlNode::Ptr& conflict : added) append(ours, conflict);
        mergeAttributes(base, ours, theirs);
    }

    std::vector<XmlNode::Ptr> conflicts;

private:
    void append(XmlNode& parent, const XmlNode::Ptr& child) const {
        tree_.layOutChild(parent, parent.text, *child);
        parent.children.emplace_back(child)->parent = &parent;
    }

    XmlNode::Ptr newConflict(
        std::initializer_list<std::pair<const char*, std::optional<std::string>>> attributes) {
        XmlNode::Ptr conflict =
            conflicts.emplace_back(std::make_shared<XmlNode>(XmlNode{{.name = "conflict"}}));
        for (const auto& [name, value] : attributes) tree_.setAttribute(conflict->text, name, value);
        return conflict;
    }

    void mergeAttributes(const XmlNode& base, XmlNode& ours, const XmlNode& theirs) {
        std::set<std::string> done;
        for (const XmlNode* side : {&theirs, &base}) {
            for (const XmlNode::Attribute& attribute : side->text.attributes) {
                const std::string name(attribute.name());
                const std::optional<std::string> their = theirs.find(name);
                if (!done.insert(lowercase(name)).second || their == base.find(name) ||
                    their == ours.find(name))
                    continue;
                if (ours.find(name) == base.find(name))
                    tree_.setAttribute(ours.text, name, their);
                else
                    append(ours,
                           newConflict({{"attribute", name}, {"ours", ours.find(name)}, {"theirs", their}}));
            }
        }
    }

    /// Returns false if no side has added, removed or reordered any, so that they can be merged one by one.
    bool mergeList(const char* name, const XmlNode& base, XmlNode& ours, const XmlNode& theirs,
                   std::vector<XmlNode::Ptr>& added) {
        const std::vector<XmlNode::Ptr> old = childrenNamed(base, name);
        const std::vector<XmlNode::Ptr> our = childrenNamed(ours, name);
        const std::vector<XmlNode::Ptr> their = childrenNamed(theirs, name);
        if (keepsOrder(old, our) && keepsOrder(old, their)) return false;
        if (std::ranges::equal(their, old, saysTheSame)) return keepListComments(old, their, our), true;
        if (std::ranges::equal(their, our, saysTheSame)) return true;
        if (!std::ranges::equal(our, old, saysTheSame)) {
            XmlNode& conflict = *added.emplace_back(newConflict({{"list", name}}));
            tree_.layOutChild(ours, ours.text, conflict);
            for (const XmlNode::Ptr& node : their) append(conflict, node->clone());
            return true;
        }
        auto place = ptrdiff_t(our.empty() ? 0 : our[0]->index());
        std::erase_if(ours.children, [&](const XmlNode::Ptr& child) { return child->is(name); });
        for (const XmlNode::Ptr& node : their) {
            append(ours, node->clone());
            std::rotate(ours.children.begin() + place++, ours.children.end() - 1, ours.children.end());
        }
        keepListComments(old, our, childrenNamed(ours, name));
        return true;
    }

    static bool keepsOrder(const std::vector<XmlNode::Ptr>& old, const std::vector<XmlNode::Ptr>& side) {
        if (old.size() != side.size()) return false;
        for (size_t index = 0; index < old.size(); ++index) {
            const auto isIt = [&](const XmlNode::Ptr& other) { return saysTheSame(other, side[index]); };
            if (!isIt(old[index]) && std::ranges::any_of(old, isIt)) return false;
        }
        return true;
    }

    void mergeChildren(const XmlNode& base, XmlNode& ours, const XmlNode& theirs,
                       const std::set<std::string>& settled) {
        const Children old(base);
        const Children our(ours);
        const Children their(theirs);
        const auto isSettled = [&](const XmlNode& node) {
            return isListed(node) && settled.contains(lowercase(node.text.name));
        };
        // What only they have goes after the last element before it that we have too.
        std::unordered_map<std::string, std::vector<XmlNode::Ptr>> arrivals;
        std::string anchor;
        for (const std::string& key : their.keys) {
            if (our.find(key)) anchor = key;
            if (our.find(key) || isSettled(*their.find(key)) ||
                (old.find(key) && saysTheSame(old.find(key), their.find(key))))
                continue;
            XmlNode& arrival = *arrivals[anchor].emplace_back(their.find(key)->clone());
            if (old.find(key)) append(arrival, newConflict({{"deleted-by", "ours"}}));
        }
        if (our.keys.empty() && !arrivals.empty()) tree_.layOutChild(ours, ours.text, *arrivals[""][0]);
        std::vector<XmlNode::Ptr> merged = arrivals[""];
        for (const std::string& key : our.keys) {
            const XmlNode::Ptr node = our.find(key);
            if (isSettled(*node) || mergeChild(old.find(key), node, their.find(key))) merged.push_back(node);
            if (arrivals.contains(key))
                merged.insert(merged.end(), arrivals[key].begin(), arrivals[key].end());
        }
        ours.children = std::move(merged);
        for (const XmlNode::Ptr& child : ours.children) child->parent = &ours;
    }

    /// Returns whether it stays.
    bool mergeChild(const XmlNode::Ptr& base, const XmlNode::Ptr& ours, const XmlNode::Ptr& theirs) {
        if (theirs) merge(base ? *base : XmlNode(), *ours, *theirs);
        if (theirs || !base) return true;
        if (saysTheSame(base, ours)) return false;
        append(*ours, newConflict({{"deleted-by", "theirs"}}));
        return true;
    }

    const XmlTree& tree_;
};

/// A byte-order mark and an XML declaration, if the text starts with either.
std::string_view preambleOf(std::string_view text) {
    const size_t mark = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    const size_t end = text.substr(mark).starts_with("<?xml") ? text.find("?>") : std::string_view::npos;
    return text.substr(0, end != std::string_view::npos
                              ? std::min(text.find_first_not_of("\r\n", end + 2), text.size())
                              : mark);
}

/// Another side as our text editor would have saved it, so that what we take from it fits our file.
std::string savedLike(Bytes side, Bytes ours, const XmlNode& ourRoot) {
    const std::string text = decodeTextFile(side);
    const bool needsEscapes = !isWideText(ours) && toUtf8(asText(ours)) != asText(ours);
    const std::string_view lineEnd = decodeTextFile(ours).find("\r\n") != std::string::npos ? "\r\n" : "\n";
    std::string saved(preambleOf(ourRoot.text.before));
    for (std::string_view rest = std::string_view(text).substr(preambleOf(text).size()); !rest.empty();) {
        if (rest.starts_with("\r\n")) rest.remove_prefix(1);
        const char32_t code = takeCharacter(rest);
        if (code == '\n' || code == '\r') {
            saved += lineEnd;
        } else if (needsEscapes && code > 127) {
            saved += fmt::format("&#{};", uint32_t(code));
        } else {
            appendUtf8(saved, code);
        }
    }
    return saved;
}

std::string describeSide(const std::optional<std::string>& value) {
    return value ? fmt::format("\"{}\"", *value) : "unset";
}

} // namespace

MergedLevel mergeLevels(Bytes base, Bytes ours, Bytes theirs, const std::string& file) {
    const Document our(ours, file);
    const Document their(asBytes(savedLike(theirs, ours, our.root())), file);
    Merger merger(our.tree());
    // A file that both have added has an empty base.
    const Document old(asBytes(savedLike(base.empty() ? asBytes("<level/>") : base, ours, our.root())), file);
    merger.merge(old.root(), our.root(), their.root());
    // What follows the root belongs to the node that holds it.
    mergeComments(*old.root().parent, *our.root().parent, *their.root().parent);
    MergedLevel merged{our.tree().bytes()};
    for (const XmlNode::Ptr& conflict : merger.conflicts)
        merged.conflicts.push_back(describeConflict(*conflict));
    return merged;
}

std::string describeConflict(const XmlNode& conflict) {
    std::string place;
    for (const XmlNode* node = conflict.parent; node->parent != nullptr && node->parent->parent != nullptr;
         node = node->parent) {
        const std::string name =
            isListed(*node) ? fmt::to_string(node->index() + 1) : "'" + nameOfNode(*node) + "'";
        place.insert(0, fmt::format("{}{}, ", node->is("set") ? "field" : node->text.name,
                                    name == "''" ? "" : " " + name));
    }
    const std::string attribute = conflict.get("attribute");
    if (!attribute.empty() && attribute != "value") place += attribute + ", ";
    place = place.empty() ? "the level" : place.substr(0, place.size() - 2);
    if (conflict.find("list"))
        return fmt::format("{}: both have changed its {}s", place, conflict.get("list"));
    if (conflict.find("deleted-by"))
        return fmt::format("{}: {} deleted it, and {} changed it", place, conflict.get("deleted-by"),
                           conflict.get("deleted-by") == "ours" ? "theirs" : "ours");
    return fmt::format("{}: ours is {}, and theirs is {}", place, describeSide(conflict.find("ours")),
                       describeSide(conflict.find("theirs")));
}

void resolveConflict(Document& document, XmlNode& conflict, bool takesTheirs) {
    XmlNode& owner = *conflict.parent;
    document.remove(conflict);
    if (conflict.get("deleted-by") == (takesTheirs ? "theirs" : "ours")) return document.remove(owner);
    if (!takesTheirs) return;
    if (!conflict.get("attribute").empty())
        document.set(owner, conflict.get("attribute"), conflict.find("theirs"));
    if (!conflict.find("list")) return;
    for (const XmlNode::Ptr& node : childrenNamed(owner, conflict.get("list"))) document.remove(*node);
    for (const XmlNode::Ptr& node : conflict.children) document.addCopy(owner, *node);
}

int runMergeDriver(const std::string& base, const std::string& ours, const std::string& theirs,
                   const std::string& name) {
    std::optional<MergedLevel> merged;
    Diagnostics failures;
    recordFailures(name, failures, [&] {
        const auto read = [](const std::string& path) {
            return orThrow(MappedFile::open(path, MappedFile::Mode::Copy), path);
        };
        const std::array files{read(base), read(ours), read(theirs)};
        const std::string root = peekXmlRoot(files[1].bytes());
        Diagnostics mergedByLine;
        const bool holdsConflicts = root == "level" || root == "prefabs";
        if (holdsConflicts || root == "classes")
            recordFailures(name, mergedByLine, [&] {
                merged = mergeLevels(files[0].bytes(), files[1].bytes(), files[2].bytes(), name);
            });
        // Only leveledit can resolve a <conflict>.
        if (merged && !holdsConflicts && !merged->conflicts.empty()) merged.reset();
        if (merged) return orThrow(writeFileAtomically(ours, asBytes(merged->content)), ours), void();
        const ProgramResult git = runProgram(
            {{"git", "merge-file", "-L", "ours", "-L", "base", "-L", "theirs", "--", ours, base, theirs}},
            600);
        if (!git.failure.empty())
            throw InputError({name}, "merging it by line left conflicts{}; resolve them in a text editor",
                             git.output.empty() ? "" : " (" + git.output + ")");
    });
    for (const std::string& conflict : merged ? merged->conflicts : std::vector<std::string>())
        failures.add(Severity::Error, {name},
                     "conflict in {}; choose in leveledit's Conflicts tab, or edit the <conflict> element",
                     conflict);
    for (const Diagnostic& failure : failures.all()) fmt::print(stderr, "{}\n", failure.toString());
    return int(failures.errorCount() > 0);
}

} // namespace kiln::leveledit
