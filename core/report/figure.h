#pragma once

#include "core/base/span.h"
#include "core/report/data_table.h"

#include <variant>

namespace ductus {

/// What a colour means. Toward is red and Away is blue, wherever they appear.
enum class Tone { Toward, Away, Main, Neutral };

/// Horizontal bars, the first at the top. A plot shows as many as it has room for.
struct BarChart {
    struct Bar {
        QString label;
        DataCell value;
        Tone tone = Tone::Neutral;
        double error = 0;
    };

    QString axis;
    std::vector<Bar> bars;
    /// The values are probabilities: the axis runs from nothing to certainty, and has no ticks.
    bool probabilities = false;
};

/// A row of dots for each habit, one dot for each text.
struct SwarmChart {
    enum class Source { Explained, Candidate, Other };
    struct Dot {
        double value = 0;
        /// How much the text uses the habit, from 0 for the row's least to 1 for its most.
        double use = 0;
        Source source = Source::Other;
        QString description;
    };
    struct Lane {
        QString label;
        std::vector<Dot> dots;
    };

    QString axis;
    QString candidate;
    std::vector<Lane> lanes;
};

struct LineChart {
    struct Axis {
        QString title;
        double low = 0;
        double high = 100;
        /// If there are any, the scale is logarithmic and has these ticks.
        std::vector<double> log_ticks;
    };
    struct Point {
        double x = 0;
        double y = 0;
        /// The interval's reach.
        double below = 0;
        double above = 0;
    };
    enum class Stroke { Marked, Solid, Dashed };
    struct Line {
        /// Empty: not in the legend.
        QString name;
        Tone tone = Tone::Main;
        Stroke stroke = Stroke::Marked;
        std::vector<Point> points;
    };

    Axis x;
    Axis y;
    std::vector<Line> lines;
};

/// A square grid with the same labels along both sides.
struct GridChart {
    struct Square {
        int row = 0;
        int column = 0;
        int count = 0;
        /// Of its row.
        double share = 0;
    };

    QString row_axis;
    QString column_axis;
    QStringList labels;
    /// Those that are not zero.
    std::vector<Square> squares;
};

using Chart = std::variant<BarChart, SwarmChart, LineChart, GridChart>;

/// A plot with its table. Row i of the table is the chart's i-th bar, lane or square.
struct Figure {
    /// For file names, such as "lime-words". It holds nothing from the case.
    QString name;
    QString title;
    /// How to read it, and how far to trust it.
    QString caption;
    Chart chart;
    DataTable table;
    /// For each row of the table, where that habit occurs in the explained document. Empty in other figures.
    std::vector<std::vector<Span>> spans;
};

} // namespace ductus
