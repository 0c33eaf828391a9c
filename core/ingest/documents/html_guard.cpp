#include "core/ingest/documents/html_guard.h"

#include "core/base/error.h"
#include "core/ingest/import_limits.h"

#include <set>
#include <string>
#include <vector>

namespace ductus {
namespace {

using TagNames = std::set<std::string_view>;

// The sets follow the HTML standard's rules for building the tree, as far as they bear on its depth.
const TagNames tags_cut_whole{"iframe", "math",  "noembed", "noframes", "script",
                              "select", "style", "svg",     "template", "textarea"};
const TagNames tags_cut_alone{"frame", "frameset", "isindex", "plaintext", "xmp", "menuitem"};
const TagNames tags_never_open{"area",  "base", "basefont", "body", "br",   "col",   "embed",  "head",  "hr", "html",
                               "image", "img",  "input",    "link", "meta", "param", "source", "track", "wbr"};
const TagNames tags_closing_their_like{"a", "dd", "dt", "li", "nobr", "option", "p", "tbody", "td", "th", "tr"};
const TagNames tags_of_tables{"caption", "colgroup", "table", "tbody", "td", "tfoot", "th", "thead", "tr"};
const TagNames tags_bounding_scope{"applet", "button", "caption", "marquee", "object", "table", "td", "th"};
const TagNames tags_of_blocks{"address", "article", "aside", "blockquote", "center",   "dd",         "details",
                              "dir",     "div",     "dl",    "dt",         "fieldset", "figcaption", "figure",
                              "footer",  "h1",      "h2",    "h3",         "h4",       "h5",         "h6",
                              "header",  "hgroup",  "li",    "listing",    "main",     "menu",       "nav",
                              "ol",      "p",       "pre",   "section",    "summary",  "ul"};
const TagNames tags_of_formatting{"a", "b", "big", "code", "em", "font", "i", "s", "small", "strike", "strong", "u"};

/// Follows which elements are open, and writes an end tag for each that it takes to be closed by another tag. Where it
/// departs from the standard, the parser is thus made to agree, and its tree is no deeper than the one counted here.
class OpenElements {
public:
    explicit OpenElements(QByteArray& markup) : markup_(markup) {}

    void open(const std::string& name) {
        if (tags_never_open.contains(name))
            return;
        if (tags_closing_their_like.contains(name))
            close(name, true);
        if (tags_of_blocks.contains(name))
            close("p", true);
        open_.push_back({name, tags_bounding_scope.contains(name),
                         tags_of_blocks.contains(name) || tags_of_tables.contains(name) || name == "form"});
        import_limits::check_markup_depth(qsizetype(open_.size()));
    }

    /// Unless `implied`, the caller writes the end tag of `name` itself.
    void close(const std::string& name, bool implied) {
        const bool of_table = tags_of_tables.contains(name);
        const bool item = name == "li" || (implied && (name == "dd" || name == "dt"));
        bool inside_block = false;
        for (auto element = open_.end(); element != open_.begin();) {
            --element;
            if (element->name == name) {
                if (!inside_block || of_table || tags_of_blocks.contains(name) || element->bounds_scope) {
                    for (auto inner = open_.end() - 1; inner != element; --inner)
                        write_end(inner->name);
                    open_.erase(element, open_.end());
                } else if (tags_of_formatting.contains(name) || name == "form") {
                    open_.erase(element);
                } else {
                    return;
                }
                if (implied)
                    write_end(name);
                return;
            }
            const bool bounds_item = element->is_block && element->name != "p" && element->name != "div" &&
                                     (name == "li" || (element->name != "dd" && element->name != "dt"));
            if (of_table ? element->name == "table" : element->bounds_scope || (item && bounds_item))
                return;
            inside_block = inside_block || element->is_block;
        }
    }

private:
    struct Element {
        std::string name;
        bool bounds_scope;
        bool is_block;
    };

    void write_end(const std::string& name) {
        markup_.append("</").append(name.data(), qsizetype(name.size())).append('>');
    }

    QByteArray& markup_;
    std::vector<Element> open_;
};

constexpr std::string_view html_spaces = " \t\n\r\f";
constexpr std::string_view html_name_ends = " \t\n\r\f/>";

class HtmlGuard {
public:
    explicit HtmlGuard(QByteArrayView html) : html_(html.data(), html.size()), lower_(html.toByteArray().toLower()) {}

    QByteArray run() {
        while (at_ < html_.size()) {
            const std::size_t start = at_;
            move_to(html_.find('<', at_));
            keep(start);
            if (at_ < html_.size())
                read_markup();
            if (kept_.size() > import_limits::html_markup)
                throw Error(Tr::tr("Its HTML is larger than the limit of %1 MiB.")
                                .arg(import_limits::html_markup / import_limits::mebibyte));
        }
        return kept_;
    }

private:
    std::string_view lower() const { return {lower_.constData(), html_.size()}; }
    char at(std::size_t position) const { return position < html_.size() ? lower()[position] : '\0'; }
    void move_to(std::size_t position) { at_ = std::min(position, html_.size()); }
    void move_past(std::string_view end) { move_to(std::min(html_.find(end, at_), html_.size()) + end.size()); }
    void keep(std::size_t start) { kept_.append(html_.data() + start, qsizetype(at_ - start)); }

    void read_markup() {
        const bool closing = at(at_ + 1) == '/';
        if (const char first = at(at_ + 1 + closing); first >= 'a' && first <= 'z') {
            read_tag(closing);
        } else if (html_.substr(at_).starts_with("<!--")) {
            move_past("-->");
        } else if (closing || first == '!' || first == '?') {
            move_past(">");
        } else {
            // Escaped, so that cutting out what follows cannot make a tag of it.
            kept_ += "&lt;";
            ++at_;
        }
    }

    void read_tag(bool closing) {
        const std::size_t start = at_;
        const std::size_t name_start = start + 1 + closing;
        move_to(html_.find_first_of(html_name_ends, name_start));
        const std::string name(lower().substr(name_start, at_ - name_start));
        pass_attributes();
        if (tags_cut_whole.contains(name)) {
            if (!closing && html_[at_ - 2] != '/')
                cut_content(name);
        } else if (name == "title" && !closing) {
            // A title is plain text to the parser, so tags in it must close nothing here.
            const std::size_t text = at_;
            cut_content(name);
            kept_ +=
                "<title>" + QByteArray(html_.data() + text, qsizetype(at_ - text)).replace('<', "&lt;") + "</title>";
        } else if (!tags_cut_alone.contains(name)) {
            if (closing)
                open_.close(name, false);
            else
                open_.open(name);
            keep(start);
        }
    }

    void pass_attributes() {
        for (int count = 1;; ++count) {
            move_to(html_.find_first_not_of(" \t\n\r\f/", at_));
            if (at_ == html_.size() || at(at_) == '>')
                return move_to(at_ + 1);
            import_limits::check_tag_attributes(count);
            move_to(html_.find_first_of(" \t\n\r\f/>=", at_ + 1));
            move_to(html_.find_first_not_of(html_spaces, at_));
            if (at(at_) != '=')
                continue;
            move_to(html_.find_first_not_of(html_spaces, at_ + 1));
            if (at(at_) == '"' || at(at_) == '\'')
                move_past(html_.substr(at_++, 1));
            else
                move_to(html_.find_first_of(" \t\n\r\f>", at_));
        }
    }

    void cut_content(const std::string& name) {
        const std::size_t end = never_closed_.contains(name) ? html_.npos : lower().find("</" + name, at_);
        if (end != html_.npos || name == "script" || name == "style")
            move_to(end);
        else
            never_closed_.insert(name);
    }

    std::string_view html_;
    QByteArray lower_;
    std::size_t at_ = 0;
    QByteArray kept_;
    OpenElements open_{kept_};
    std::set<std::string> never_closed_;
};

} // namespace

QByteArray guarded_html(QByteArrayView html) {
    import_limits::check_whole_file(html.size());
    return HtmlGuard(html).run();
}

} // namespace ductus
