#include "core/base/random.h"
#include "core/explain/bit_matrix.h"
#include "tests/support/test.h"

using namespace ductus;

class BitMatrixTest : public QObject {
    Q_OBJECT

private slots:
    void its_sums_are_those_of_the_cells_that_are_one() {
        Random random(1);
        // Whole numbers add up exactly in any order.
        const auto some_values = [&](std::size_t count) {
            std::vector<double> values(count);
            std::ranges::generate(values, [&] { return double(random.below(2000)) - 1000; });
            return values;
        };
        for (const std::size_t rows : {1, 7, 64, 131}) {
            for (const std::size_t columns : {1, 8, 65, 203}) {
                const std::vector<double> of_rows = some_values(rows);
                const std::vector<double> of_columns = some_values(columns);
                std::vector<std::uint8_t> cells(rows * columns);
                std::vector<double> by_row(rows);
                std::vector<double> by_column(columns);
                for (std::size_t cell = 0; cell < cells.size(); ++cell) {
                    cells[cell] = random.below(2);
                    by_row[cell / columns] += cells[cell] * of_columns[cell % columns];
                    by_column[cell % columns] += cells[cell] * of_rows[cell / columns];
                }
                const BitMatrix matrix(cells, columns);
                QCOMPARE(matrix.sum_by_row(of_columns), by_row);
                QCOMPARE(matrix.sum_by_column(of_rows), by_column);
            }
        }
    }
};

DUCTUS_TEST(BitMatrixTest)
#include "bit_matrix_test.moc"
