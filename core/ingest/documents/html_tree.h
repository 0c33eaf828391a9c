#pragma once

#include "core/base/error.h"

#include <gumbo.h>

#include <memory_resource>
#include <span>

namespace ductus {

/// A parsed page. All its memory is freed at once, and has a budget, as a tag of three bytes takes hundreds.
class HtmlTree {
public:
    explicit HtmlTree(QByteArray markup)
        : markup_(std::move(markup)), budget_(std::min<std::size_t>((8 << 20) + 256 * markup_.size(), 400 << 20)) {
        GumboOptions options = kGumboDefaultOptions;
        options.userdata = this;
        options.allocator = [](void* tree, std::size_t size) { return static_cast<HtmlTree*>(tree)->allocate(size); };
        options.deallocator = [](void*, void*) {};
        options.max_errors = 0;
        root = gumbo_parse_with_options(&options, markup_.constData(), markup_.size())->root;
    }

    const GumboNode* root;

private:
    void* allocate(std::size_t size) {
        if (size > budget_)
            throw Error(Tr::tr("Its HTML expands past the limit on memory for one page."));
        budget_ -= size;
        return memory_.allocate(std::max<std::size_t>(size, 1));
    }

    QByteArray markup_;
    std::size_t budget_;
    std::pmr::monotonic_buffer_resource memory_;
};

inline std::span<GumboNode*> children_of(const GumboElement& element) {
    return {reinterpret_cast<GumboNode**>(element.children.data), element.children.length};
}

inline QString attribute_of(const GumboElement& element, const char* name) {
    const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
    return attribute ? QString::fromUtf8(attribute->value) : QString();
}

inline std::string_view tag_of(const GumboElement& element) {
    return gumbo_normalized_tagname(element.tag);
}

} // namespace ductus
