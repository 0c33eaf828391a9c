#include "core/base/safetensors.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#include <QtEndian>

using namespace ductus;
using namespace ductus::testing;

namespace {

/// The header is written with single quotes.
QByteArray tensor_file(QByteArray header, const QByteArray& data) {
    QByteArray length(8, 0);
    qToLittleEndian<quint64>(header.size(), length.data());
    return length + header.replace("'", "\"") + data;
}

QByteArray tensor_entry(const QByteArray& name, const QByteArray& type, const QByteArray& shape,
                        const QByteArray& offsets) {
    return "'" + name + "':{'dtype':'" + type + "','shape':[" + shape + "],'data_offsets':[" + offsets + "]}";
}

/// 1.5 and -2 in each of the three float types, and an empty tensor.
QByteArray three_float_types() {
    return tensor_file("{'__metadata__':{'format':'pt'}," + tensor_entry("brain", "BF16", "2", "12,16") + ',' +
                           tensor_entry("half", "F16", "2,1", "8,12") + ',' +
                           tensor_entry("none", "I64", "0,3", "8,8") + ',' +
                           tensor_entry("single", "F32", "1,2", "0,8") + "}  ",
                       QByteArray::fromHex("0000c03f 000000c0 003e 00c0 c03f 00c0"));
}

} // namespace

class SafetensorsTest : public QObject {
    Q_OBJECT

    Scratch scratch;

private slots:
    void reads_each_float_type() {
        const SafetensorsFile file(scratch.write("floats", three_float_types()));
        const std::vector expected{1.5F, -2.0F};
        QCOMPARE(file.floats("single", {1, 2}), expected);
        QCOMPARE(file.floats("half", {2, 1}), expected);
        QCOMPARE(file.floats("brain", {2}), expected);
        QCOMPARE(file.metadata().value("format"), "pt");
        QVERIFY(error_of([&] { file.floats("single", {2, 1}); }).contains("[1, 2], where [2, 1]"));
        QVERIFY(error_of([&] { file.floats("none", {0, 3}); }).contains("I64"));
        QVERIFY(error_of([&] { file.tensor("absent"); }).contains("no tensor \"absent\""));
    }

    void writes_the_layout_of_the_specification() {
        NewFile file(scratch.path("written"));
        write_safetensors(file, {{"a", {"U8", {3}, "xyz"}}, {"b", {"I32", {}, "1234"}}}, {{"k", "v"}});
        file.keep();
        const QByteArray header = "{'__metadata__':{'k':'v'},'a':{'data_offsets':[4,7],'dtype':'U8','shape':[3]},"
                                  "'b':{'data_offsets':[0,4],'dtype':'I32','shape':[]}}";
        QCOMPARE(scratch.read("written"), tensor_file(header.leftJustified((header.size() + 7) / 8 * 8), "1234xyz"));
    }

    void refuses_a_faulty_header_data() {
        QTest::addColumn<QByteArray>("entries");
        QTest::addColumn<QString>("fault");
        const auto one = [](const char* type, const char* shape, const char* offsets) {
            return tensor_entry("a", type, shape, offsets);
        };
        QTest::newRow("shape") << one("F32", "3", "0,8") << "wrongly described";
        QTest::newRow("type") << one("F33", "2", "0,8") << "wrongly described";
        QTest::newRow("negative") << one("U8", "-2,-4", "0,8") << "wrongly described";
        QTest::newRow("overflow") << one("U8", "2305843009213693960", "0,8") << "wrongly described";
        QTest::newRow("backwards") << one("U8", "8", "8,0") << "wrongly described";
        QTest::newRow("beyond") << one("U8", "9", "0,9") << "ends before";
        QTest::newRow("gap") << one("U8", "7", "1,8") << "gap";
        QTest::newRow("trailing") << one("U8", "7", "0,7") << "follow";
        QTest::newRow("overlap") << QByteArray(one("U8", "8", "0,8") + ',' + tensor_entry("b", "U8", "4", "4,8"))
                                 << "overlap";
        QTest::newRow("metadata") << QByteArray("'__metadata__':{'n':1}") << "not text";
        QTest::newRow("syntax") << QByteArray("\"a\"") << "not JSON";
    }

    void refuses_a_faulty_header() {
        QFETCH(QByteArray, entries);
        QFETCH(QString, fault);
        const QString path = scratch.write("faulty", tensor_file('{' + entries + '}', "12345678"));
        const QString message = error_of([&] { const SafetensorsFile file(path); });
        QVERIFY2(message.contains(fault) && message.contains(path), qPrintable(message));
    }

    void refuses_every_truncation() {
        const QByteArray whole = three_float_types();
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(error_of([&] {
                        const SafetensorsFile file(scratch.write("cut", whole.first(size)));
                    }).contains("damaged"));
    }
};

DUCTUS_TEST(SafetensorsTest)
#include "safetensors_test.moc"
