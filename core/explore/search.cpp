#include "core/explore/search.h"

#include "core/text/emoticons.h"
#include "core/text/listed_habits.h"
#include "core/text/word_hash.h"

#include <unicode/regex.h>

namespace ductus {
namespace {

constexpr qsizetype longest_search_form = 1000;
constexpr std::size_t least_forms_to_index = 6;
constexpr int long_stretch_units = 20'000;

icu::UnicodeString icu_view(QStringView text) {
    return {false, text.utf16(), int(text.size())};
}

QString pattern_of_wildcards(const QString& form) {
    QString pattern = R"((?<!\w))";
    for (qsizetype at = 0; at < form.size(); ++at) {
        const QChar unit = form[at];
        const bool stands_alone = (at == 0 || form[at - 1] == u' ') && (at + 1 == form.size() || form[at + 1] == u' ');
        if (unit == u'*')
            pattern += stands_alone ? R"(\w+)" : R"(\w*)";
        else if (unit == u'?')
            pattern += R"(\w)";
        else if (unit.unicode() < 0x80 && !unit.isLetterOrNumber())
            pattern += QString(u'\\') + unit;
        else
            pattern += unit;
    }
    return pattern + R"((?!\w))";
}

std::unique_ptr<icu::RegexPattern> compile_pattern(const QString& pattern, std::uint32_t flags) {
    UErrorCode status = U_ZERO_ERROR;
    UParseError where{};
    std::unique_ptr<icu::RegexPattern> compiled(icu::RegexPattern::compile(icu_view(pattern), flags, where, status));
    if (U_SUCCESS(status))
        return compiled;
    const bool unclosed = status == U_REGEX_MISMATCHED_PAREN || status == U_REGEX_MISSING_CLOSE_BRACKET;
    throw Error((unclosed ? Tr::tr("The brackets of the regular expression \"%1\" do not pair up.").arg(pattern)
                          : Tr::tr("The regular expression \"%1\" has a fault near character %2.")
                                .arg(pattern, QString::number(std::max(where.offset, 1)))) +
                u' ' + Tr::tr("To find a mark such as ( or ? itself, put \\ before it."));
}

bool is_in_emoticon(const Stretch& stretch, int offset) {
    const auto emoticon = std::ranges::upper_bound(stretch.emoticons, offset, {}, &Span::end);
    return emoticon != stretch.emoticons.end() && emoticon->start <= offset;
}

/// ICU asks this whether to go on. No exception may pass through it.
template <class Position>
UBool search_may_continue(const void* progress, Position /*reached*/) {
    try {
        static_cast<const Progress*>(progress)->check();
        return true;
    } catch (const Cancelled&) {
        return false;
    }
}

} // namespace

QString searched_text(const Search& search, const QString& form) {
    if (search.kind == SearchKind::Category)
        return form.simplified();
    if (search.kind == SearchKind::Words || search.kind == SearchKind::Wildcards)
        return normalise(form, {}, search.layout).trimmed();
    // Spaces at the ends count here, and the bars keep them.
    return normalise(QString(u'|' + form + u'|'), {}, search.layout).sliced(1).chopped(1);
}

struct Finder::Form {
    QString text;
    Qt::CaseSensitivity sensitivity = Qt::CaseInsensitive;
    enum class By { Tokens, Pattern, Spacing, Emoticons, Category } by = By::Pattern;
    std::vector<Token> tokens;
    std::unique_ptr<icu::RegexPattern> pattern;

    void find(const Stretch& stretch, int number, std::vector<Hit>& hits, const Progress& progress) const {
        if (by == By::Tokens) {
            find_tokens(stretch, number, hits);
        } else if (by == By::Emoticons) {
            for (const Span emoticon : stretch.emoticons)
                hits.push_back({emoticon, number});
        } else if (by == By::Category) {
            for (const Code& code : stretch.codes)
                if (code.category.compare(text, Qt::CaseInsensitive) == 0)
                    hits.push_back({code.span, number, &code});
        } else {
            find_pattern(stretch, number, hits, progress);
        }
    }

    void find_tokens(const Stretch& stretch, int number, std::vector<Hit>& hits) const {
        for (std::size_t at = 0; at < stretch.tokens.size(); ++at)
            try_tokens(stretch, at, number, hits);
    }

    void try_tokens(const Stretch& stretch, std::size_t at, int number, std::vector<Hit>& hits) const {
        const auto same = [&](const Token& wanted, const Token& found) {
            return wanted.span.length() == found.span.length() &&
                   wanted.in(text).compare(found.in(stretch.text), sensitivity) == 0;
        };
        const std::size_t end = at + tokens.size();
        if (end <= stretch.tokens.size() && std::equal(tokens.begin(), tokens.end(), &stretch.tokens[at], same))
            hits.push_back({{stretch.tokens[at].span.start, stretch.tokens[end - 1].span.end}, number});
    }

    void find_pattern(const Stretch& stretch, int number, std::vector<Hit>& hits, const Progress& progress) const {
        UErrorCode status = U_ZERO_ERROR;
        const icu::UnicodeString units = icu_view(stretch.text);
        const std::unique_ptr<icu::RegexMatcher> matcher(pattern->matcher(units, status));
        if (U_SUCCESS(status)) {
            // ICU's "time" counts steps of the matcher, so the same search is refused on every machine.
            matcher->setTimeLimit(2000 + units.length() / 100, status);
            matcher->setMatchCallback(search_may_continue<std::int32_t>, &progress, status);
            // ICU would ask at every character, which only a long text is worth.
            if (units.length() > long_stretch_units)
                matcher->setFindProgressCallback(search_may_continue<std::int64_t>, &progress, status);
        }
        while (U_SUCCESS(status) && matcher->find(status))
            if (const Span span{matcher->start(status), matcher->end(status)};
                span.length() > 0 && !(by == By::Spacing && is_in_emoticon(stretch, span.start)))
                hits.push_back({span, number});
        progress.check();
        if (U_FAILURE(status))
            throw Error(Tr::tr("The search for \"%1\" was stopped: it tries too many ways of matching. Avoid a repeat "
                               "inside a repeat, as in (a+)+, and limit repeats, as in .{0,40}.")
                            .arg(text));
    }
};

Finder::Finder(const Search& search) {
    if (search.forms.isEmpty())
        throw Error(Tr::tr("There is nothing to search for."));
    const std::uint32_t flags = search.match_case ? 0 : UREGEX_CASE_INSENSITIVE;
    for (const QString& typed : search.forms) {
        if (typed.size() > longest_search_form)
            throw Error(Tr::tr("A search can have at most %L1 characters.").arg(longest_search_form));
        Form& form = forms_.emplace_back();
        form.sensitivity = search.match_case ? Qt::CaseSensitive : Qt::CaseInsensitive;
        form.text = searched_text(search, typed);
        if (form.text.isEmpty())
            throw Error(Tr::tr("There is nothing to search for."));
        if (search.kind == SearchKind::Words) {
            form.by = Form::By::Tokens;
            form.tokens = stretch_of_text(form.text).tokens;
        } else if (search.kind == SearchKind::Category) {
            form.by = Form::By::Category;
        } else if (search.kind == SearchKind::Wildcards) {
            form.pattern = compile_pattern(pattern_of_wildcards(form.text), flags);
        } else if (search.kind == SearchKind::Characters) {
            form.pattern = compile_pattern(form.text, flags | UREGEX_LITERAL);
        } else if (typed == emoticon_pattern()) {
            form.by = Form::By::Emoticons;
        } else {
            form.by = is_spacing_pattern(typed) ? Form::By::Spacing : Form::By::Pattern;
            form.pattern = compile_pattern(form.text, flags | UREGEX_MULTILINE);
        }
    }
    if (search.kind == SearchKind::Words && forms_.size() >= least_forms_to_index) {
        for (const Form& form : forms_)
            openings_.emplace_back(caseless_hash(form.tokens.front().in(form.text)), int(openings_.size()));
        std::ranges::sort(openings_);
    }
}

Finder::~Finder() = default;
Finder::Finder(Finder&&) noexcept = default;

std::vector<Finder::Hit> Finder::find(const Stretch& stretch, const Progress& progress) const {
    std::vector<Hit> hits = find_with_struck(stretch, progress);
    if (!stretch.codes.empty())
        std::erase_if(hits, std::mem_fn(&Hit::is_struck));
    return hits;
}

std::vector<Finder::Hit> Finder::find_with_struck(const Stretch& stretch, const Progress& progress) const {
    std::vector<Hit> hits;
    if (openings_.empty()) {
        for (int form = 0; form < int(forms_.size()); ++form)
            forms_[form].find(stretch, form, hits, progress);
    } else {
        for (std::size_t at = 0; at < stretch.tokens.size(); ++at) {
            const std::uint64_t hash = caseless_hash(stretch.tokens[at].in(stretch.text));
            for (auto opening = std::ranges::lower_bound(openings_, std::pair(hash, 0));
                 opening != openings_.end() && opening->first == hash; ++opening)
                forms_[opening->second].try_tokens(stretch, at, opening->second, hits);
        }
    }
    if (hits.empty())
        return hits;
    if (forms_.size() > 1)
        std::ranges::stable_sort(hits, {}, [](const Hit& hit) { return std::pair(hit.span.start, -hit.span.end); });
    if (forms_.front().by == Form::By::Category)
        return hits;
    // A struck hit is as if it were not there, so it hides none that counts.
    std::size_t kept = 0;
    int counted_to = 0;
    int shown_to = 0;
    for (Hit& hit : hits) {
        if (!stretch.codes.empty())
            hit.code = strike_on(stretch, hit.span, forms_[hit.form].text);
        if (hit.span.start < (hit.is_struck() ? shown_to : counted_to))
            continue;
        shown_to = std::max(shown_to, hit.span.end);
        counted_to = hit.is_struck() ? counted_to : hit.span.end;
        hits[kept++] = hit;
    }
    hits.resize(kept);
    return hits;
}

} // namespace ductus
