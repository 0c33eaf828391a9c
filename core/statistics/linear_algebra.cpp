#include "core/statistics/linear_algebra.h"

#include "core/base/memory_room.h"
#include "core/base/parallel.h"

#include <cblas.h>

// LAPACK as OpenBLAS exports it. The last argument is the length of Fortran's string.
extern "C" {
void spotrf_(const char* triangle, const int* size, float* matrix, const int* stride, int* status, std::size_t);
void spotri_(const char* triangle, const int* size, float* matrix, const int* stride, int* status, std::size_t);
void dposv_(const char* triangle, const int* size, const int* columns, double* matrix, const int* stride,
            double* values, const int* values_stride, int* status, std::size_t);
}

namespace ductus {
namespace {

/// OpenBLAS may map a buffer of 128 MiB for each call that is running, and cannot fail if that is refused.
class RoomForBlas {
public:
    RoomForBlas() { require_room(call_.running * (std::size_t(144) << 20)); }

private:
    struct Call {
        ~Call() { --calls; }
        std::size_t running = ++calls;
    };

    static inline std::atomic<std::size_t> calls = 0;
    Call call_;
};

/// Copies the lower triangle onto the upper.
void mirror_lower_triangle(Matrix& matrix) {
    constexpr std::size_t band = 16;
    const std::size_t size = matrix.columns();
    parallel_for((size + band - 1) / band, {}, [&](std::size_t block) {
        for (std::size_t column = block * band; column < size; ++column)
            for (std::size_t row = block * band; row < std::min(column, (block + 1) * band); ++row)
                matrix(row, column) = matrix(column, row);
    });
}

} // namespace

Matrix LowerTriangle::unfolded() const {
    Matrix matrix(size_, size_);
    parallel_for(size_, {}, [&](std::size_t index) { std::ranges::copy(row(index), matrix.row(index).begin()); });
    mirror_lower_triangle(matrix);
    return matrix;
}

Matrix multiply(const Matrix& left, const Matrix& right) {
    Matrix product(left.rows(), right.columns());
    const RoomForBlas room;
    if (!product.values().empty() && left.columns() > 0)
        cblas_sgemm(CblasRowMajor, CblasNoTrans, CblasNoTrans, int(left.rows()), int(right.columns()),
                    int(left.columns()), 1, left.values().data(), int(left.columns()), right.values().data(),
                    int(right.columns()), 0, product.values().data(), int(product.columns()));
    return product;
}

LowerTriangle inner_products(const Matrix& rows) {
    const std::size_t size = rows.rows();
    Matrix square(size, size);
    const RoomForBlas room;
    if (!rows.values().empty())
        cblas_ssyrk(CblasRowMajor, CblasLower, CblasNoTrans, int(size), int(rows.columns()), 1, rows.values().data(),
                    int(rows.columns()), 0, square.values().data(), int(size));
    LowerTriangle products(size);
    for (std::size_t row = 0; row < size; ++row)
        std::ranges::copy(square.row(row).first(row + 1), products.row(row).begin());
    return products;
}

Matrix select_rows(const Matrix& matrix, std::span<const int> rows) {
    Matrix selected(rows.size(), matrix.columns());
    for (std::size_t row = 0; row < rows.size(); ++row)
        std::ranges::copy(matrix.row(rows[row]), selected.row(row).begin());
    return selected;
}

Matrix select_columns(const Matrix& matrix, std::span<const int> columns) {
    Matrix selected(matrix.rows(), columns.size());
    for (std::size_t row = 0; row < matrix.rows(); ++row)
        std::ranges::transform(columns, selected.row(row).begin(), [&](int column) { return matrix(row, column); });
    return selected;
}

Matrix transposed(const Matrix& matrix, std::size_t rows) {
    Matrix turned(matrix.columns(), std::min(rows, matrix.rows()));
    for (std::size_t row = 0; row < turned.columns(); ++row)
        for (std::size_t column = 0; column < matrix.columns(); ++column)
            turned(column, row) = matrix(row, column);
    return turned;
}

std::vector<ZScale> column_scales(const Matrix& matrix, std::span<const double> weights, double total, double lost) {
    std::vector<ZScale> scales(matrix.columns());
    for (std::size_t row = 0; row < weights.size(); ++row)
        for (std::size_t column = 0; column < scales.size(); ++column)
            scales[column].mean += weights[row] * matrix(row, column);
    for (ZScale& scale : scales)
        scale.mean /= total;
    for (std::size_t row = 0; row < weights.size(); ++row)
        for (std::size_t column = 0; column < scales.size(); ++column)
            scales[column].deviation += weights[row] * std::pow(matrix(row, column) - scales[column].mean, 2);
    for (ZScale& scale : scales)
        scale.deviation = std::sqrt(scale.deviation / (total - lost));
    return scales;
}

void invert_symmetric(Matrix& matrix) {
    const int size = int(matrix.rows());
    if (size == 0)
        return;
    const RoomForBlas room;
    // LAPACK's upper triangle, by columns, is our lower one.
    int status = 0;
    spotrf_("U", &size, matrix.values().data(), &size, &status, 1);
    if (status == 0)
        spotri_("U", &size, matrix.values().data(), &size, &status, 1);
    if (status != 0)
        throw Error(Tr::tr("The texts are too alike to fit with so small a penalty. Raise the penalty."));
    mirror_lower_triangle(matrix);
}

bool solve_symmetric(std::vector<double> matrix, std::vector<double>& values) {
    const int size = int(values.size());
    const int columns = 1;
    const RoomForBlas room;
    int status = 0;
    dposv_("U", &size, &columns, matrix.data(), &size, values.data(), &size, &status, 1);
    return status == 0;
}

} // namespace ductus
