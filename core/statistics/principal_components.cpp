#include "core/statistics/principal_components.h"

#include "core/statistics/eigenpairs.h"
#include "core/statistics/linear_algebra.h"

namespace ductus {

std::vector<float> PrincipalComponents::project(std::span<const float> sample) const {
    std::vector<float> components(weights.columns());
    for (std::size_t feature = 0; feature < sample.size(); ++feature)
        for (std::size_t component = 0; component < components.size(); ++component)
            components[component] += (sample[feature] - centre(0, feature)) * weights(feature, component);
    return components;
}

PrincipalComponents principal_components(Matrix samples, int count, double damping) {
    const std::size_t size = samples.rows(), features = samples.columns();
    PrincipalComponents found{Matrix(1, features), Matrix(features, count)};
    if (size == 0)
        return found;
    std::vector<double> scales(features);
    Matrix transposed(features, size);
    for (std::size_t feature = 0; feature < features; ++feature) {
        double sum = 0, squares = 0;
        for (std::size_t row = 0; row < size; ++row)
            sum += samples(row, feature);
        const double mean = sum / double(size);
        for (std::size_t row = 0; row < size; ++row)
            squares += std::pow(samples(row, feature) - mean, 2);
        const double deviation = std::sqrt(squares / double(size));
        // Less than this is rounding.
        scales[feature] = deviation > 1e-5 * std::abs(mean) + 1e-9 ? 1 / deviation : 0;
        found.centre(0, feature) = float(mean);
        for (std::size_t row = 0; row < size; ++row)
            transposed(feature, row) = samples(row, feature) =
                float((samples(row, feature) - mean) * scales[feature] / std::sqrt(double(size)));
    }
    const Eigenpairs pairs = leading_eigenpairs(multiply(transposed, samples), count);
    for (int component = 0; component < count; ++component)
        for (std::size_t feature = 0; feature < features; ++feature)
            found.weights(feature, component) = float(pairs.vectors(component, feature) * scales[feature] /
                                                      std::sqrt(std::max(pairs.values[component] + damping, 1e-6)));
    return found;
}

} // namespace ductus
