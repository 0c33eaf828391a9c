#include "core/ingest/documents/html_text.h"

#include "core/ingest/documents/html_guard.h"
#include "core/ingest/documents/html_tree.h"
#include "core/ingest/documents/symbol_fonts.h"
#include "core/ingest/import_limits.h"

#include <QRegularExpression>

#include <cstring>
#include <set>

namespace ductus {
namespace {

/// The line ends that set an element off from its neighbours.
int line_ends_around(const GumboElement& element) {
    static const std::set<std::string_view> paragraphs{"blockquote", "h1", "h2", "h3", "h4",
                                                       "h5",         "h6", "hr", "p",  "pre"};
    static const std::set<std::string_view> blocks{
        "address", "article",  "aside",      "caption", "center",  "dd",    "details", "div",    "dl",
        "dt",      "fieldset", "figcaption", "figure",  "footer",  "form",  "header",  "legend", "li",
        "main",    "nav",      "ol",         "section", "summary", "table", "tr",      "ul"};
    // Word and Outlook write each line as a paragraph without margins.
    if (paragraphs.contains(tag_of(element)))
        return attribute_of(element, "class").startsWith(u"Mso") ? 1 : 2;
    return blocks.contains(tag_of(element)) ? 1 : 0;
}

bool is_unseen(const GumboElement& element) {
    static const std::set<std::string_view> unseen{"audio", "button", "canvas", "del", "noscript", "rp", "rt", "video"};
    static const QRegularExpression hiding(R"(display\s*:\s*none|visibility\s*:\s*hidden|mso-list\s*:\s*ignore)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QString style = attribute_of(element, "style");
    return unseen.contains(tag_of(element)) || gumbo_get_attribute(&element.attributes, "hidden") ||
           (!style.isEmpty() && hiding.match(style).hasMatch());
}

/// The "indent" button of Gmail and other editors makes a <blockquote> too, but one that has no border and cites
/// nothing.
bool is_mere_indent(const GumboElement& element) {
    static const QRegularExpression borderless(R"(\bborder(-style)?\s*:\s*(none|medium|0))");
    const QString style = attribute_of(element, "style");
    return style.contains(u"40px") && borderless.match(style).hasMatch() && !style.contains(u"solid") &&
           attribute_of(element, "type").isEmpty() && attribute_of(element, "cite").isEmpty() &&
           !attribute_of(element, "class").contains(u"_quote");
}

/// Whether an element is a page's furniture or other people's words, by its tag, role, class or id.
bool is_page_furniture(const GumboElement& element, bool in_article) {
    static const QRegularExpression names(
        R"((^|\s)((site|page|entry|post)[-_])?(comments?([-_]?(list|area|section))?|respond|side[-_]?bar|nav(bar|igation)?)"
        R"(|menu|masthead|banner|header|footer|contentinfo|complementary|breadcrumbs?|byline|meta|related([-_]posts)?)"
        R"(|share|social|ads?|advert(isement)?|cookie[-_]\w+|widget|sdfootnote\w+|msocomtxt)(\s|$))",
        QRegularExpression::CaseInsensitiveOption);
    const std::string_view tag = tag_of(element);
    if (tag == "html" || tag == "body" || tag == "main" || (tag == "header" && in_article))
        return false;
    if (tag == "nav" || tag == "aside" || tag == "footer" || tag == "header")
        return true;
    if (element.attributes.length == 0)
        return false;
    // LibreOffice marks a page's header and footer with a title.
    const QString title = attribute_of(element, "title");
    return title == u"header" || title == u"footer" ||
           names
               .match(attribute_of(element, "class") + u' ' + attribute_of(element, "id") + u' ' +
                      attribute_of(element, "role"))
               .hasMatch();
}

/// Whether the page says that this is the text of a post, as Blogger, WordPress and schema.org do.
bool is_post_body(const GumboElement& element) {
    static const QRegularExpression names(R"((^|\s)(entry-content|post-body|e-content)(\s|$))");
    return element.attributes.length > 0 && (attribute_of(element, "class").contains(names) ||
                                             attribute_of(element, "itemprop").contains(u"articleBody"));
}

bool is_main_element(const GumboElement& element) {
    return element.tag == GUMBO_TAG_MAIN || attribute_of(element, "role") == u"main";
}

/// Finds the elements around the longest post or <main>. Whatever they are called, they are no furniture: Blogger keeps
/// its posts in a "widget", and many themes call the whole page "sidebar".
class ContentWrappers {
public:
    explicit ContentWrappers(const GumboNode* root) {
        measure(root, 0);
        for (const GumboNode* node = post_.second ? post_.second : main_.second; node; node = node->parent)
            nodes.insert(node);
    }

    std::set<const GumboNode*> nodes;

private:
    /// The bytes of text in `node`, without that which is certainly by others.
    std::size_t measure(const GumboNode* node, int depth) {
        static const QRegularExpression comments(R"((^|\s)comments?([-_]?(list|area|section))?(\s|$))",
                                                 QRegularExpression::CaseInsensitiveOption);
        if (node->type != GUMBO_NODE_ELEMENT)
            return node->type == GUMBO_NODE_TEXT ? std::strlen(node->v.text.text) : 0;
        const GumboElement& element = node->v.element;
        if (element.tag == GUMBO_TAG_ASIDE || element.tag == GUMBO_TAG_NAV || element.tag == GUMBO_TAG_FOOTER ||
            (element.attributes.length > 0 && depth > 1 &&
             (attribute_of(element, "class") + u' ' + attribute_of(element, "id")).contains(comments)))
            return 0;
        import_limits::check_markup_depth(depth - 1);
        std::size_t size = 0;
        for (const GumboNode* child : children_of(element))
            size += measure(child, depth + 1);
        if (size > post_.first && is_post_body(element))
            post_ = {size, node};
        if (size > main_.first && is_main_element(element))
            main_ = {size, node};
        return size;
    }

    std::pair<std::size_t, const GumboNode*> post_;
    std::pair<std::size_t, const GumboNode*> main_;
};

/// The font that an element sets for its text, or else `inherited`.
SymbolFont font_of_element(const GumboElement& element, SymbolFont inherited) {
    static const QRegularExpression family(R"((?:^|[;\s])font-family\s*:\s*["']?([^;,"']*))");
    if (element.attributes.length == 0)
        return inherited;
    const QString face = attribute_of(element, "face");
    const QString name = face.isEmpty() ? family.match(attribute_of(element, "style")).captured(1) : face;
    return name.isEmpty() ? inherited : symbol_font(name.section(u',', 0, 0));
}

class HtmlRenderer {
public:
    /// Without `wrappers`, the whole page is read.
    explicit HtmlRenderer(const ContentWrappers* wrappers) : wrappers_(wrappers) {}

    struct Context {
        int depth = 0;
        bool preformatted = false;
        bool in_link = false;
        bool in_quotation = false;
        bool in_article = false;
        bool in_post = false;
        SymbolFont font = SymbolFont::None;
    };

    void render(const GumboNode* node, Context context) {
        if (node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE)
            write(shown_text(QString::fromUtf8(node->v.text.text), context.font), context);
        else if (node->type == GUMBO_NODE_ELEMENT)
            render_element(node, context);
    }

    HtmlText result;
    /// The outermost <main> elements, <article> elements and texts of posts.
    std::vector<const GumboNode*> mains;
    std::vector<const GumboNode*> articles;
    std::vector<const GumboNode*> posts;

private:
    void render_element(const GumboNode* node, Context context) {
        const GumboElement& element = node->v.element;
        const std::string_view tag = tag_of(element);
        if (tag == "title")
            return read_title(element);
        if (is_unseen(element) ||
            (wrappers_ && !wrappers_->nodes.contains(node) && is_page_furniture(element, context.in_article)))
            return;
        if (tag == "br")
            return put(u'\n');
        import_limits::check_markup_depth(context.depth++ - 1);
        if (!context.in_article && mains.empty() && is_main_element(element))
            mains.push_back(node);
        if (tag == "article" && !std::exchange(context.in_article, true))
            articles.push_back(node);
        if (wrappers_ && is_post_body(element) && !std::exchange(context.in_post, true))
            posts.push_back(node);
        context.font = font_of_element(element, context.font);
        const bool quotation =
            tag == "blockquote" && !is_mere_indent(element) && !std::exchange(context.in_quotation, true);
        context.preformatted =
            context.preformatted || tag == "pre" || attribute_of(element, "style").contains(u"pre-wrap");
        context.in_link = context.in_link || (tag == "a" && gumbo_get_attribute(&element.attributes, "href"));
        links_ += tag == "a";

        const int line_ends = line_ends_around(element);
        const bool cell = tag == "td" || tag == "th";
        separate(line_ends, cell);
        const qsizetype start = result.text.size();
        const auto [links, linked] = std::pair(links_, linked_);
        for (const GumboNode* child : children_of(element))
            render(child, context);
        // A block that is little but links is a menu.
        if (wrappers_ && line_ends > 0 && links_ - links >= 3 &&
            10 * (linked_ - linked) > 7 * (result.text.size() - start)) {
            cut_back(start);
            std::tie(links_, linked_) = std::pair(links, linked);
        }
        if (quotation)
            note_quotation(start);
        separate(line_ends, cell);
    }

    void read_title(const GumboElement& element) {
        for (const GumboNode* child : children_of(element))
            if (child->type == GUMBO_NODE_TEXT && result.title.isEmpty())
                result.title = QString::fromUtf8(child->v.text.text).simplified();
    }

    void cut_back(qsizetype size) {
        result.text.truncate(size);
        while (!result.quotations.empty() && result.quotations.back().end > size)
            result.quotations.pop_back();
    }

    void note_quotation(qsizetype start) {
        while (start < result.text.size() && result.text[start].isSpace())
            ++start;
        if (start < result.text.size())
            result.quotations.push_back({int(start), int(result.text.size())});
    }

    void separate(int line_ends, bool space) {
        line_ends_ = std::max(line_ends_, line_ends);
        space_ = space_ || space;
    }

    void write(const QString& text, const Context& context) {
        for (const QChar character : text) {
            if (character <= u' ' && !context.preformatted) {
                space_ = true;
            } else {
                put(character);
                linked_ += context.in_link;
            }
        }
    }

    /// Spaces and line ends are written only when something follows them.
    void put(QChar character) {
        QString& text = result.text;
        if (!text.isEmpty() && (line_ends_ > 0 || space_)) {
            const qsizetype size = text.size();
            const int written = text.at(size - 1) != u'\n' ? 0 : size > 1 && text.at(size - 2) == u'\n' ? 2 : 1;
            for (int i = written; i < line_ends_; ++i)
                text += u'\n';
            if (space_ && character != u'\n' && written == 0 && line_ends_ == 0)
                text += u' ';
        }
        line_ends_ = 0;
        space_ = false;
        text += character;
    }

    const ContentWrappers* wrappers_;
    int line_ends_ = 0;
    bool space_ = false;
    qsizetype links_ = 0;
    qsizetype linked_ = 0;
};

} // namespace

HtmlPage::HtmlPage(QStringView html) : tree_(std::make_shared<HtmlTree>(guarded_html(html.toUtf8()))) {}

HtmlText HtmlPage::text(HtmlScope scope) const {
    if (scope == HtmlScope::Whole) {
        HtmlRenderer whole(nullptr);
        whole.render(tree_->root, {});
        return whole.result;
    }
    const ContentWrappers wrappers(tree_->root);
    HtmlRenderer page(&wrappers);
    page.render(tree_->root, {});
    // Articles and posts that hold little of the text are teasers beside it.
    const qsizetype size = page.result.text.size();
    for (const auto& [parts, least] : {std::pair(&page.articles, size / 2), std::pair(&page.posts, size / 4),
                                       std::pair(&page.mains, qsizetype(0))}) {
        HtmlRenderer inner(&wrappers);
        for (const GumboNode* part : *parts)
            inner.render(part, {});
        inner.result.title = page.result.title;
        if (inner.result.text.size() > least)
            return inner.result;
    }
    return page.result;
}

} // namespace ductus
