#include "core/presentation/figures/style_figures.h"

#include "core/evaluation/wording.h"
#include "core/explore/selection.h"
#include "core/presentation/tables/cells.h"
#include "core/presentation/wording/direction.h"

namespace ductus {
namespace {

constexpr std::size_t most_rolling_lines = 5;
constexpr int most_starred_samples = 100;

/// The group of each sample, among the `groups` that it fills.
std::vector<int> group_style_samples(std::span<const StyleSample> samples, std::vector<PointGroup>& groups) {
    std::vector<int> numbers;
    numbers.reserve(samples.size());
    QHash<QString, int> seen;
    const bool has_few_questioned =
        std::ranges::count(samples, Role::Questioned, &StyleSample::role) <= most_starred_samples;
    for (const StyleSample& sample : samples) {
        const QString name = sample.role == Role::Reference ? role_set_label(sample.role) : sample.source;
        if (!seen.contains(name)) {
            seen.insert(name, int(groups.size()));
            groups.push_back({name, sample.role == Role::Questioned && has_few_questioned});
        }
        numbers.push_back(seen[name]);
    }
    return numbers;
}

QString table_basis(const WordTable& table, const WordTableOptions& options) {
    const QString basis = options.without_topic
                              ? Tr::tr("From the z-scores of the %L1 commonest function words.")
                              : Tr::tr("From the z-scores of the %L1 commonest words, topic words too.");
    return (QStringList{basis.arg(table.words.size())} + table.notes).join(u' ');
}

QString style_distance_name(StyleDistance distance) {
    return distance == StyleDistance::Burrows ? Tr::tr("Burrows's Delta") : Tr::tr("Cosine Delta");
}

QString component_title(const StyleMap& map, int axis) {
    const std::span<const float> loadings = map.plane.loadings.row(axis);
    const auto [lowest, highest] = std::ranges::minmax_element(loadings);
    // The isolates keep right-to-left words at their own ends of the axis.
    const auto word = [&](auto at) {
        const QString& text = map.table.words[at - loadings.begin()];
        return text.isRightToLeft() ? directed(text, true) : text;
    };
    return Tr::tr("Component %1 (%2): from “%3” to “%4”")
        .arg(QString::number(axis + 1), share_cell(map.plane.shares[axis]).text, word(lowest), word(highest));
}

/// The candidates who come highest anywhere along the text.
std::vector<int> prominent_candidates(const Rolling& rolling) {
    std::vector<std::pair<int, double>> standing(rolling.candidates.size());
    for (const RollingWindow& window : rolling.windows) {
        ++standing[window.leader].first;
        for (std::size_t candidate = 0; candidate < standing.size(); ++candidate)
            standing[candidate].second = std::max(standing[candidate].second, window.probabilities[candidate]);
    }
    std::vector<int> candidates(standing.size());
    std::iota(candidates.begin(), candidates.end(), 0);
    std::ranges::stable_sort(candidates, std::greater(), [&](int candidate) { return standing[candidate]; });
    candidates.resize(std::min(candidates.size(), most_rolling_lines));
    return candidates;
}

} // namespace

Figure map_figure(const StyleMap& map) {
    const bool is_pca = map.projection == Projection::Pca;
    ScatterChart chart{is_pca ? component_title(map, 0) : Tr::tr("Dimension 1"),
                       is_pca ? component_title(map, 1) : Tr::tr("Dimension 2")};
    const std::vector<int> groups = group_style_samples(map.table.samples, chart.groups);
    DataTable table{{Tr::tr("Text"), Tr::tr("Source"), Tr::tr("Words"), QStringLiteral("x"), QStringLiteral("y")}};
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const StyleSample& sample = map.table.samples[i];
        const auto [x, y] = map.plane.places[i];
        chart.points.push_back({x, y, sample.label, groups[i]});
        table.rows.push_back({sample.label, sample.source, count_cell(sample.words), decimal_cell(x), decimal_cell(y)});
    }
    QStringList caption{table_basis(map.table, map.options)};
    if (map.table.fitted < std::ssize(groups))
        caption << Tr::tr("The axes come from the known and reference texts alone.");
    caption << (is_pca ? Tr::tr("The map shows %1 of the variance.")
                             .arg(share_cell(map.plane.shares[0] + map.plane.shares[1]).text)
                       : Tr::tr("The map's distances correlate with %1 at %2.")
                             .arg(style_distance_name(map.options.distance), decimal_cell(map.plane.fit).text));
    caption << Tr::tr("Nearness is a lead, not a finding: genre, date and length move texts too.");
    return {"style-map", is_pca ? Tr::tr("Map of styles (PCA)") : Tr::tr("Map of styles (MDS)"), caption.join(u' '),
            std::move(chart), std::move(table)};
}

Figure tree_figure(const StyleTree& tree) {
    const std::vector<StyleSample>& samples = tree.table.samples;
    const int leaves = int(samples.size());
    TreeChart chart{Tr::tr("Ward's linkage on %1").arg(style_distance_name(tree.options.distance))};
    const std::vector<int> groups = group_style_samples(samples, chart.groups);
    DataTable table{{Tr::tr("Text"), Tr::tr("Source"), Tr::tr("Joins first"), Tr::tr("Support")}};
    table.rows.resize(samples.size());
    chart.leaves.reserve(samples.size());
    for (int leaf = 0; leaf < leaves; ++leaf)
        chart.leaves.push_back({samples[leaf].label, groups[leaf]});

    std::vector<int> sizes(leaves, 1);
    for (const ClusterJoin& join : tree.joins) {
        sizes.push_back(sizes[join.left] + sizes[join.right]);
        // Every tree has the root.
        const bool is_root = sizes.back() == leaves;
        chart.joins.push_back(
            {join.left, join.right, join.height, is_root ? std::nullopt : std::optional(join.support)});
        for (const auto& [own, other] : {std::pair(join.left, join.right), std::pair(join.right, join.left)})
            if (own < leaves)
                table.rows[own] = {samples[own].label, samples[own].source,
                                   other < leaves ? samples[other].label : Tr::tr("%L1 texts").arg(sizes[other]),
                                   is_root ? missing_cell() : share_cell(join.support)};
    }
    const QString caption =
        Tr::tr(
            "A number is the percentage of %L1 resamples of the words (seed %2) that give the same branch; under 70, "
            "do not rely on it. Every text joins some branch, whoever wrote it, so this is a lead, not a finding.")
            .arg(tree.rounds)
            .arg(tree.seed);
    return {"style-tree", Tr::tr("Dendrogram of styles"), table_basis(tree.table, tree.options) + u' ' + caption,
            std::move(chart), std::move(table)};
}

Figure rolling_figure(const Rolling& rolling) {
    LineChart chart{{Tr::tr("Word at the middle of the window"), 0, double(rolling.words)}, {Tr::tr("Score"), 0, 1}};
    for (const int candidate : prominent_candidates(rolling)) {
        LineChart::Line line{.name = rolling.candidates[candidate], .series = int(chart.lines.size())};
        line.points.reserve(rolling.windows.size());
        for (const RollingWindow& window : rolling.windows)
            line.points.push_back({.x = (window.first_word + window.last_word) / 2.0,
                                   .y = window.scores[candidate],
                                   .row = int(line.points.size())});
        for (const LineChart::Point& point : line.points) {
            chart.y.low = std::min(chart.y.low, std::floor(point.y));
            chart.y.high = std::max(chart.y.high, std::ceil(point.y));
        }
        chart.lines.push_back(std::move(line));
    }
    DataTable table{{Tr::tr("Words"), Tr::tr("Leader"), Tr::tr("Probability"), Tr::tr("Caution"), Tr::tr("Score")}};
    table.unshown_column = 2;
    table.rows.reserve(rolling.windows.size());
    for (const RollingWindow& window : rolling.windows)
        table.rows.push_back(
            {{QString("%L1–%L2").arg(window.first_word).arg(window.last_word), double(window.first_word), false},
             rolling.candidates[window.leader],
             probability_cell(window.probabilities[window.leader]),
             window.reason == Reason::Supported ? QString() : reason_label(window.reason),
             weight_cell(window.scores[window.leader])});
    QString caption = Tr::tr("Windows of %L1 words, every %L2 words. A lead, never a conclusion: someone always "
                             "ranks first, among many windows some mislead by chance, and a "
                             "quotation or a new topic can look like a change of hand.")
                          .arg(rolling.options.window)
                          .arg(rolling.options.step);
    const auto named = std::ranges::count(rolling.windows, Reason::Supported, &RollingWindow::reason);
    caption +=
        u' ' + (named == 0 ? Tr::tr("The model would name nobody for any one window, so these lines may be noise.")
                           : Tr::tr("The model would name somebody for %L1 of the %L2 windows.")
                                 .arg(named)
                                 .arg(rolling.windows.size()));
    if (std::ssize(chart.lines) < rolling.candidates.size())
        caption += u' ' + Tr::tr("Drawn are the %1 of %L2 candidates who lead most often.")
                              .arg(chart.lines.size())
                              .arg(rolling.candidates.size());
    return {"rolling-attribution", Tr::tr("Rolling attribution of %1").arg(rolling.document), caption, std::move(chart),
            std::move(table)};
}

} // namespace ductus
