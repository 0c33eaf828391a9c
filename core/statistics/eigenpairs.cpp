#include "core/statistics/eigenpairs.h"

#include "core/base/error.h"

// LAPACK as OpenBLAS exports it. The last arguments are the lengths of Fortran's strings.
extern "C" void ssyevr_(const char* job, const char* range, const char* triangle, const int* size, float* matrix,
                        const int* stride, const float* low, const float* high, const int* first, const int* last,
                        const float* tolerance, int* found, float* values, float* vectors, const int* vectors_stride,
                        int* supports, float* work, const int* work_size, int* integers, const int* integers_size,
                        int* status, std::size_t, std::size_t, std::size_t);

namespace ductus {

Eigenpairs leading_eigenpairs(Matrix symmetric, int count) {
    const int size = int(symmetric.rows());
    const int first = size - count + 1;
    const int work_size = 70 * size;
    const int integers_size = 10 * size;
    const float unused = 0;
    std::vector<float> values(size);
    std::vector<float> work(work_size);
    std::vector<int> integers(integers_size);
    std::vector<int> supports(2 * size);
    Matrix ascending(count, size);
    int found = 0;
    int status = 0;
    ssyevr_("V", "I", "U", &size, symmetric.values().data(), &size, &unused, &unused, &first, &size, &unused, &found,
            values.data(), ascending.values().data(), &size, supports.data(), work.data(), &work_size, integers.data(),
            &integers_size, &status, 1, 1, 1);
    if (status != 0 || found != count)
        throw Error(Tr::tr("The texts have no main directions of difference."));

    Eigenpairs pairs{std::vector<double>(count), Matrix(count, size)};
    for (int pair = 0; pair < count; ++pair) {
        const std::span<const float> vector = ascending.row(count - 1 - pair);
        const float largest = std::ranges::max(vector, {}, [](float entry) { return std::abs(entry); });
        pairs.values[pair] = values[count - 1 - pair];
        std::ranges::transform(vector, pairs.vectors.row(pair).begin(),
                               [largest](float entry) { return largest < 0 ? -entry : entry; });
    }
    return pairs;
}

} // namespace ductus
