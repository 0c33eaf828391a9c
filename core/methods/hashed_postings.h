#pragma once

#include "core/base/progress.h"

#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

namespace ductus {

/// A fixed table from well-mixed 64-bit hashes to the values that several owners gave each. It takes millions of
/// entries in two passes and without sorting.
template <class Value>
class HashedPostings {
public:
    using OwnerEntries = std::vector<std::pair<std::uint64_t, Value>>;

    HashedPostings() = default;

    /// An owner lists a hash at most once.
    HashedPostings(std::vector<OwnerEntries> owners, const Progress& progress) {
        std::size_t total = 0;
        for (const OwnerEntries& entries : owners)
            total += entries.size();
        shift_ = 64 - int(std::bit_width(total / 4 + 1));
        starts_.assign((std::size_t(1) << (64 - shift_)) + 2, 0);
        for (const OwnerEntries& entries : owners) {
            progress.check();
            for (const auto& entry : entries)
                ++starts_[(entry.first >> shift_) + 2];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        postings_.resize(total);
        // Filling a bucket moves its start, one place up in the list, to the start of the next.
        for (std::uint32_t owner = 0; owner < owners.size(); ++owner) {
            progress.check();
            for (const auto& [hash, value] : std::exchange(owners[owner], {}))
                postings_[starts_[(hash >> shift_) + 1]++] = {std::uint32_t(hash), owner, value};
        }
    }

    /// Calls `visit(owner, value)` for each owner of `hash`, in order. Returns whether there was one.
    template <class Visit>
    bool for_each(std::uint64_t hash, const Visit& visit) const {
        bool found = false;
        const std::size_t bucket = hash >> shift_;
        for (std::uint32_t index = starts_[bucket]; index < starts_[bucket + 1]; ++index)
            if (const Posting& posting = postings_[index]; posting.check == std::uint32_t(hash)) {
                visit(posting.owner, posting.value);
                found = true;
            }
        return found;
    }

private:
    struct Posting {
        /// The low bits of the hash; the high bits choose the bucket.
        std::uint32_t check = 0;
        std::uint32_t owner = 0;
        Value value{};
    };

    int shift_ = 63;
    std::vector<std::uint32_t> starts_{0, 0, 0};
    std::vector<Posting> postings_;
};

} // namespace ductus
