#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace ductus {

/// An n-gram's hash. Never 0.
using Key = std::uint32_t;

/// Open addressing for keys that are hashes already. N-gram counting spends its time here, and a general hash map's
/// second hash and unpredictable branches make it several times slower.
template <class Value>
class KeyTable {
public:
    struct Slot {
        Key key = 0;
        Value value{};
    };

    explicit KeyTable(std::size_t keys = 0) { reserve(keys); }

    /// Makes room for this many keys in all.
    void reserve(std::size_t keys) {
        if (keys * 2 < slots_.size())
            return;
        std::vector<Slot> old(std::bit_ceil(keys * 2 + 2));
        old.swap(slots_);
        for (const Slot& slot : old)
            if (slot.key != 0)
                find(slot.key) = slot;
    }

    /// The key's slot, or the empty one where it belongs.
    const Slot& find(Key key) const { return slots_[position(key)]; }
    Slot& find(Key key) { return slots_[position(key)]; }
    void prefetch(Key key) const { __builtin_prefetch(&slots_[key & (slots_.size() - 1)]); }
    const std::vector<Slot>& all_slots() const { return slots_; }

private:
    std::size_t position(Key key) const {
        const std::size_t mask = slots_.size() - 1;
        std::size_t at = key & mask;
        // One product in place of two comparisons: the only branch is the rare collision.
        while (std::uint64_t(slots_[at].key) * (slots_[at].key ^ key) != 0)
            at = (at + 1) & mask;
        return at;
    }

    std::vector<Slot> slots_;
};

} // namespace ductus
