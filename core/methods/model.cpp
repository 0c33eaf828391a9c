#include "core/methods/model.h"

#include "core/text/normalise.h"

namespace ductus {

QString HiddenCopies::copy(std::size_t index) const {
    QString result;
    int written = 0;
    bool in_gap = false;
    for (const Piece& piece : pieces) {
        const bool shown = kept[piece.unit * count + index] != 0;
        if (shown || !in_gap)
            result += QStringView(text).sliced(written, (shown ? piece.span.end : piece.span.start) - written);
        if (!shown && !in_gap)
            result += gap_mark;
        in_gap = !shown;
        written = piece.span.end;
    }
    return result.append(QStringView(text).sliced(written));
}

std::vector<float> Model::score_copies(const HiddenCopies& copies, int candidate, const Progress& progress) const {
    const std::size_t batch = std::clamp<std::size_t>(4'000'000 / (copies.text.size() + 1), 8, 512);
    std::vector<float> scores;
    for (std::size_t first = 0; first < copies.count; first += batch) {
        const std::size_t last = std::min(copies.count, first + batch);
        std::vector<QString> texts;
        for (std::size_t index = first; index < last; ++index)
            texts.push_back(copies.copy(index));
        const auto total = double(copies.count);
        const Matrix scored = score(texts, progress.part(double(first) / total, double(last) / total)).overall;
        for (std::size_t row = 0; row < scored.rows(); ++row)
            scores.push_back(scored(row, candidate));
    }
    return scores;
}

} // namespace ductus
