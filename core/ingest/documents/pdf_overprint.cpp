#include "core/ingest/documents/pdf_overprint.h"

#include <algorithm>
#include <array>
#include <span>

namespace ductus {
namespace {

/// Where `box` lies once the page is turned back by so many quarters.
QRectF turned_back(const QRectF& box, int turns, QSizeF page) {
    switch (turns) {
    case 1:
        return {box.top(), page.width() - box.right(), box.height(), box.width()};
    case 2:
        return {page.width() - box.right(), page.height() - box.bottom(), box.width(), box.height()};
    case 3:
        return {page.height() - box.bottom(), box.left(), box.height(), box.width()};
    default:
        return box;
    }
}

/// A line of a few letters: the words from `first` up to `end`.
struct LineScrap {
    std::size_t first = 0;
    std::size_t end = 0;
    int turns = 0;
    QRectF box;
};

std::vector<LineScrap> line_scraps(std::span<const PrintedWord> words) {
    constexpr qsizetype most_letters = 6;
    std::vector<LineScrap> scraps;
    for (std::size_t i = 0; i < words.size();) {
        LineScrap line{.first = i, .turns = words[i].turns};
        qsizetype letters = 0;
        do {
            line.box |= words[i].box;
            letters += words[i].text.size();
        } while (words[i++].spaced && i < words.size());
        line.end = i;
        if (letters <= most_letters)
            scraps.push_back(line);
    }
    std::ranges::sort(scraps, {}, [](const LineScrap& scrap) { return std::pair(scrap.turns, scrap.box.left()); });
    return scraps;
}

/// 1 if `next` carries on from `box` a step lower, -1 if a step higher, and otherwise 0.
int stair_step(const QRectF& box, const QRectF& next) {
    const auto [thin, thick] = std::minmax({box.height(), next.height()});
    const double gap = next.left() - box.right();
    const double drop = next.center().y() - box.center().y();
    // The nearest quarter turn leaves a slope of one at most.
    const double steepest = 0.8 * (box.width() + next.width()) + gap;
    const double gentlest = std::max(0.5, 0.15 * std::min(box.width(), next.width()));
    if (thick > 1.7 * thin || std::abs(drop) < gentlest || std::abs(drop) > steepest)
        return 0;
    return drop > 0 ? 1 : -1;
}

/// Poppler knows only quarter turns. It gives slanted text as a staircase of scraps, each of which begins where the
/// last one ends.
void mark_slanted_words(std::span<const PrintedWord> words, std::vector<std::size_t>& marked) {
    constexpr int most_compared = 200;
    constexpr double display_type = 24;
    const std::vector<LineScrap> scraps = line_scraps(words);
    std::vector<bool> taken(scraps.size());
    const auto next_step = [&](std::size_t from, int direction) {
        const LineScrap& scrap = scraps[from];
        auto next = std::ranges::lower_bound(scraps, std::pair(scrap.turns, scrap.box.right() - 0.1), {},
                                             [](const LineScrap& one) { return std::pair(one.turns, one.box.left()); });
        for (int i = 0; i < most_compared && next != scraps.end() && next->turns == scrap.turns &&
                        next->box.left() < scrap.box.right() + 0.45 * scrap.box.height();
             ++i, ++next)
            if (const std::size_t index = next - scraps.begin();
                index > from && !taken[index] && stair_step(scrap.box, next->box) == direction)
                return index;
        return scraps.size();
    };
    for (std::size_t first = 0; first < scraps.size(); ++first) {
        for (const int direction : {-1, 1}) {
            std::vector<std::size_t> stairs;
            for (std::size_t i = first; i < scraps.size() && !taken[i]; i = next_step(i, direction))
                stairs.push_back(i);
            // Two small steps also occur in formulas.
            if (stairs.size() < (scraps[first].box.height() > display_type ? 2U : 4U))
                continue;
            for (const std::size_t step : stairs) {
                taken[step] = true;
                for (std::size_t i = scraps[step].first; i < scraps[step].end; ++i)
                    marked.push_back(i);
            }
        }
    }
}

/// Large level words that lie over smaller ones. An initial is large too, but is one letter.
void mark_covering_words(std::span<const PrintedWord> words, std::vector<std::size_t>& marked) {
    constexpr int most_compared = 200;
    std::vector<double> heights;
    for (const PrintedWord& word : words)
        heights.push_back(word.box.height());
    const auto middle = heights.begin() + std::ssize(heights) / 2;
    std::ranges::nth_element(heights, middle);
    int compared = 0;
    for (std::size_t i = 0; i < words.size() && compared < most_compared; ++i) {
        const QRectF& box = words[i].box;
        if (box.height() < 2.5 * *middle)
            continue;
        ++compared;
        std::size_t end = i + 1;
        QRectF line = box;
        qsizetype letters = words[i].text.size();
        for (; end < words.size() && words[end - 1].spaced && words[end].box.height() > box.height() / 2; ++end) {
            line |= words[end].box;
            letters += words[end].text.size();
        }
        // A font's box leaves room above and below its letters, into which the lines beside a heading may reach.
        line.adjust(0, box.height() / 4, 0, -box.height() / 4);
        const auto is_covered = [&](const PrintedWord& word) {
            return 2.5 * word.box.height() < box.height() && line.contains(word.box.center());
        };
        if (letters > 2 && std::ranges::count_if(words, is_covered) > 1)
            for (std::size_t word = i; word < end; ++word)
                marked.push_back(word);
        i = end - 1;
    }
}

/// Moves the marked words, in that order, to the end of `overprint`.
void set_words_aside(std::vector<PrintedWord>& words, const std::vector<std::size_t>& marked, QString& overprint) {
    const PrintedWord* last = nullptr;
    for (const std::size_t i : marked) {
        if (!last || std::abs(words[i].box.left() - last->box.right()) > 0.08 * last->box.height())
            overprint += u' ';
        overprint += std::exchange(words[i].text, {});
        last = &words[i];
    }
    std::erase_if(words, [](const PrintedWord& word) { return word.text.isEmpty(); });
}

} // namespace

UprightWords upright_words(std::vector<PrintedWord> words, QSizeF page) {
    for (PrintedWord& word : words)
        word.box = turned_back(word.box, word.turns, page);
    UprightWords upright;
    std::vector<std::size_t> marked;
    mark_slanted_words(words, marked);
    set_words_aside(words, std::exchange(marked, {}), upright.overprint);

    std::array<qsizetype, 4> letters{};
    for (const PrintedWord& word : words)
        letters.at(word.turns) += word.text.size();
    const auto turns = std::ranges::max_element(letters) - letters.begin();
    for (std::size_t i = 0; i < words.size(); ++i)
        if (words[i].turns != turns)
            marked.push_back(i);
    set_words_aside(words, std::exchange(marked, {}), upright.overprint);

    mark_covering_words(words, marked);
    set_words_aside(words, marked, upright.overprint);
    upright.page_height = turns % 2 == 0 ? page.height() : page.width();
    upright.body = std::move(words);
    upright.overprint = upright.overprint.trimmed();
    return upright;
}

} // namespace ductus
