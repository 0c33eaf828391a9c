#include "core/methods/ensemble/kernel.h"

#include "core/base/parallel.h"
#include "core/statistics/linear_algebra.h"

namespace ductus {
namespace {

/// Moves the view's entries below `first_rare` to the front, and returns their number.
std::uint32_t put_common_first(TextVector& vector, std::size_t view, std::uint32_t first_rare) {
    SparseEntry* const entries = vector.entries.data() + vector.starts[view];
    std::uint32_t common = 0;
    for (std::size_t i = 0, size = vector.of(view).size(); i < size; ++i) {
        const bool is_common = entries[i].index < first_rare;
        std::swap(entries[i], entries[common]);
        common += is_common;
    }
    return common;
}

} // namespace

TrainingKernel::TrainingKernel(const FeatureSpace& space, std::vector<TextVector> training, const Progress& progress)
    : space_(space), training_(std::move(training)) {
    parallel_for(view_count, progress, [&](std::size_t view) { index_view(view); });
}

void TrainingKernel::index_view(std::size_t view) {
    const std::uint32_t first = space_.first(view);
    std::vector<std::uint32_t> texts_with(space_.first(view + 1) - first);
    for (const TextVector& text : training_)
        for (const SparseEntry entry : text.of(view))
            ++texts_with[entry.index - first];
    const std::size_t common_from = std::max<std::size_t>(8, training_.size() / 16);
    const auto rare = std::ranges::partition_point(texts_with, [&](std::size_t texts) { return texts >= common_from; });

    ViewIndex& index = index_[view];
    index.first_rare = first + std::uint32_t(rare - texts_with.begin());
    index.posting_starts.resize(texts_with.end() - rare + 1);
    std::inclusive_scan(rare, texts_with.end(), index.posting_starts.begin() + 1, std::plus(), std::size_t(0));
    index.postings.resize(index.posting_starts.back());
    std::vector<std::size_t> next = index.posting_starts;
    for (std::uint32_t text = 0; text < training_.size(); ++text) {
        index.common_counts.push_back(put_common_first(training_[text], view, index.first_rare));
        for (const SparseEntry entry : training_[text].of(view).subspan(index.common_counts.back()))
            index.postings[next[entry.index - index.first_rare]++] = {text, entry.value};
    }
}

Matrix TrainingKernel::products(std::size_t view, std::span<TextVector> others, const Progress& progress) const {
    const ViewIndex& index = index_[view];
    const std::size_t size = training_.size();
    const std::uint32_t first = space_.first(view);
    std::vector<std::uint32_t> common_counts = index.common_counts;
    for (TextVector& other : others)
        common_counts.push_back(put_common_first(other, view, index.first_rare));
    const auto text = [&](std::size_t row) -> const TextVector& {
        return row < size ? training_[row] : others[row - size];
    };
    const auto common = [&](std::size_t row) { return text(row).of(view).first(common_counts[row]); };

    // Among the training texts, only the lower triangle is worked out.
    Matrix result(common_counts.size(), size);
    parallel_for((size + panel_width - 1) / panel_width, progress.part(0, 0.5), [&](std::size_t block) {
        const std::size_t from = block * panel_width;
        const std::size_t width = std::min(panel_width, size - from);
        // The panel's rounding errors are far below any useful penalty.
        std::vector<PanelRow> panel(index.first_rare - first);
        for (std::size_t column = 0; column < width; ++column)
            for (const SparseEntry entry : common(from + column))
                panel[entry.index - first].set(column, entry.value);
        for (std::size_t row = from; row < result.rows(); ++row) {
            std::array<float, panel_width> sums{};
            gather_panel(common(row), {panel.data(), 1, first}, sums);
            std::copy_n(sums.begin(), width, &result(row, from));
        }
    });
    std::vector<float> centring(size);
    std::vector<float> along_centre(size);
    for (std::size_t column = 0; column < size; ++column) {
        centring[column] = training_[column].centring[view];
        along_centre[column] = training_[column].along_centre[view];
    }
    parallel_for(result.rows(), progress.part(0.5, 1), [&](std::size_t row) {
        float* const cells = result.row(row).data();
        const std::span<const SparseEntry> rare = text(row).of(view).subspan(common_counts[row]);
        for (std::size_t i = 0; i < rare.size(); ++i) {
            __builtin_prefetch(&index.posting_starts[rare[std::min(i + 8, rare.size() - 1)].index - index.first_rare]);
            __builtin_prefetch(index.texts_with(rare[std::min(i + 4, rare.size() - 1)].index).data());
            const float value = rare[i].value;
            for (const SparseEntry posting : index.texts_with(rare[i].index)) {
                if (posting.index > row)
                    break;
                cells[posting.index] += value * posting.value;
            }
        }
        const float own_centring = text(row).centring[view];
        const float own_offset = text(row).along_centre[view] - own_centring * space_.centre_squared(view);
        for (std::size_t column = 0; column < size; ++column)
            cells[column] -= own_offset * centring[column] + own_centring * along_centre[column];
    });
    mirror_lower_triangle(result);
    return result;
}

void TrainingKernel::combine(const Matrix& duals, const Progress& progress,
                             const std::function<void(std::uint32_t, std::span<const float>)>& found) const {
    const std::size_t width = duals.columns();
    parallel_for(view_count, progress, [&](std::size_t view) {
        const ViewIndex& index = index_[view];
        const std::uint32_t first = space_.first(view);
        Matrix common(index.first_rare - first, width);
        std::vector<float> centring(width);
        for (std::size_t text = 0; text < training_.size(); ++text) {
            progress.check();
            scatter_row(training_[text].of(view).first(index.common_counts[text]), duals.row(text),
                        {common.values().data(), width, first});
            for (std::size_t column = 0; column < width; ++column)
                centring[column] += training_[text].centring[view] * duals(text, column);
        }
        std::vector<float> row(width);
        for (std::uint32_t feature = first; feature < space_.first(view + 1); ++feature) {
            std::ranges::transform(centring, row.begin(),
                                   [centre = space_.centre(feature)](float sum) { return -centre * sum; });
            if (feature < index.first_rare)
                std::ranges::transform(row, common.row(feature - first), row.begin(), std::plus());
            else
                gather_rows(index.texts_with(feature), {duals.values().data(), width}, row);
            found(feature, row);
        }
    });
}

} // namespace ductus
