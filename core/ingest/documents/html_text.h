#pragma once

#include "core/base/span.h"

#include <QString>

#include <memory>
#include <vector>

namespace ductus {

struct HtmlText {
    /// What a browser shows: a blank line between paragraphs, a line end between other blocks and for each <br>.
    QString text;
    QString title;
    /// The outermost <blockquote> elements, in order.
    std::vector<Span> quotations;
};

enum class HtmlScope {
    /// A mail or a post: everything visible.
    Whole,
    /// A web page: its main text, without navigation, headers, footers, side bars and readers' comments.
    Main
};

class HtmlTree;

/// Markup that is parsed once, however often it is read. Throws an Error for markup past the limits on size and
/// nesting. Any thread may use it.
class HtmlPage {
public:
    explicit HtmlPage(QStringView html);

    HtmlText text(HtmlScope scope) const;

private:
    std::shared_ptr<const HtmlTree> tree_;
};

inline HtmlText html_text(QStringView html, HtmlScope scope = HtmlScope::Whole) {
    return HtmlPage(html).text(scope);
}

} // namespace ductus
