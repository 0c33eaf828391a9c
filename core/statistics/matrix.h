#pragma once

#include <new>
#include <span>
#include <vector>

namespace ductus {

/// A large table that is read at random is much faster on large pages, where the system has them.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// Aligns storage with cache lines, so that no vector load straddles two.
template <class Value>
struct LineAllocator {
    using value_type = Value;
    static constexpr std::align_val_t line{64};

    Value* allocate(std::size_t count) {
        void* const memory = ::operator new(count * sizeof(Value), line);
        prefer_huge_pages(memory, count * sizeof(Value));
        return static_cast<Value*>(memory);
    }
    void deallocate(Value* values, std::size_t /*count*/) { ::operator delete(values, line); }
    bool operator==(const LineAllocator&) const = default;
};

/// A dense table of floats, stored row by row.
class Matrix {
public:
    Matrix() = default;
    Matrix(std::size_t rows, std::size_t columns) : rows_(rows), columns_(columns), values_(rows * columns) {}

    std::size_t rows() const { return rows_; }
    std::size_t columns() const { return columns_; }
    float& operator()(std::size_t row, std::size_t column) { return values_[row * columns_ + column]; }
    float operator()(std::size_t row, std::size_t column) const { return values_[row * columns_ + column]; }
    std::span<float> row(std::size_t index) { return {values_.data() + index * columns_, columns_}; }
    std::span<const float> row(std::size_t index) const { return {values_.data() + index * columns_, columns_}; }
    std::span<float> values() { return values_; }
    std::span<const float> values() const { return values_; }

    bool operator==(const Matrix&) const = default;

private:
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
    std::vector<float, LineAllocator<float>> values_;
};

} // namespace ductus
