#pragma once

#include <QString>

#include <span>
#include <vector>

namespace ductus {

/// The positions of `texts` in `runs` runs of equal size, each of texts on like subjects. Held out together, such texts
/// cannot vouch for each other, as neighbours in time would not where there are dates.
std::vector<int> order_by_subject(std::span<const QStringView> texts, int runs);

} // namespace ductus
