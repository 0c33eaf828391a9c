#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <span>
#include <vector>

namespace ductus {

/// Named arrays of plain little-endian values: how a model is stored. An archive may come from the opposing side, so
/// reading checks each size and number, and the reader must check each index that it takes from one.
class Archive {
public:
    std::map<QString, QByteArray> entries;

    template <std::ranges::contiguous_range Range>
    void put(const QString& name, const Range& values) {
        using Value = std::ranges::range_value_t<Range>;
        static_assert(std::is_trivially_copyable_v<Value>);
        entries[name] = QByteArray(reinterpret_cast<const char*>(std::data(values)), std::size(values) * sizeof(Value));
    }
    template <class Value>
    void put_value(const QString& name, const Value& value) {
        put(name, std::span(&value, 1));
    }
    void put_strings(const QString& name, const QStringList& strings);
    /// Stores `inner`'s entries under "name/".
    void put_archive(const QString& name, const Archive& inner);

    /// The values in place: valid while this archive, or a copy of it, holds the entry.
    template <class Value>
    std::span<const Value> view(const QString& name, std::optional<std::size_t> expected = {}) const {
        const QByteArray& stored = bytes(name);
        const std::size_t count = stored.size() / sizeof(Value);
        require(stored.size() % sizeof(Value) == 0 && count == expected.value_or(count), name);
        const std::span values(reinterpret_cast<const Value*>(stored.constData()), count);
        if constexpr (std::is_floating_point_v<Value>)
            require(std::ranges::all_of(values, [](Value value) { return std::abs(value) < Value(1e15); }), name);
        return values;
    }
    template <class Value>
    std::vector<Value> get(const QString& name, std::optional<std::size_t> expected = {}) const {
        const auto values = view<Value>(name, expected);
        return {values.begin(), values.end()};
    }
    template <class Value>
    Value value(const QString& name) const {
        return view<Value>(name, 1).front();
    }
    QStringList strings(const QString& name) const;
    Archive archive(const QString& name) const;

    /// Throws the Error for a damaged model unless `sound`.
    static void require(bool sound, const QString& name);

private:
    const QByteArray& bytes(const QString& name) const;
};

} // namespace ductus
