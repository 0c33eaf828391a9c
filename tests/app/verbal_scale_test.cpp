#include "tests/support/run_ductus.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

using namespace ductus;

class VerbalScaleTest : public QObject {
    Q_OBJECT

    testing::Scratch scratch;
    QString path;

    /// The command must succeed.
    QJsonObject result_of(const QString& command, const QStringList& arguments = {}) const {
        const testing::Run run = testing::run_ductus(QStringList{command, path, "--json"} + arguments);
        if (run.status != 0)
            QTest::qFail((run.errors + run.output).constData(), __FILE__, __LINE__);
        return run.json();
    }

    QJsonObject ratio() const {
        return result_of("verify", {"--doc", "note-1", "--author", "Miriam Ashcombe"})["results"][0].toObject();
    }

    /// The cautious scale asks ten times the ratio for the same words.
    void require_scale(const QString& scale) const {
        const QStringList by_power{"too little", "weak support", "moderate support", "moderately strong support"};
        const QJsonObject found = ratio();
        const QString statement = found["statement"].toString();
        const int power = int(found["log10_lr"].toDouble()) + (scale == "standard" ? 1 : 0);
        QCOMPARE(found["scale"].toString(), scale);
        QVERIFY2(statement.contains(by_power.value(power, "a smaller ratio")), qPrintable(statement));
    }

private slots:
    void init() {
        path = scratch.path(QString(QTest::currentTestFunction()) + ".ductus");
        result_of("sample");
    }

    void the_case_rewords_its_findings_and_leaves_them_current() {
        result_of("train");
        require_scale("standard");
        const QJsonValue size = ratio().value("log10_lr");
        const QJsonObject models = result_of("list", {"models"});
        const QJsonValue findings = result_of("list", {"findings"}).value("findings");

        QCOMPARE(result_of("details", {"--scale", "Cautious"})["scale"].toString(), "cautious");
        require_scale("cautious");
        QCOMPARE(ratio().value("log10_lr"), size);
        QCOMPARE(result_of("list", {"models"}), models);
        QCOMPARE(result_of("list", {"findings"}).value("findings"), findings);
        QVERIFY(testing::run_ductus({"list", path, "log"}).output.contains("cautious"));

        result_of("report", {"-o", scratch.path("report.html"), "--doc", "note-1"});
        const QByteArray report = scratch.read("report.html");
        QVERIFY(report.contains("1 to under 10<") && !report.contains("1 to under 2<"));
        result_of("check");
        result_of("reproduce");
    }

    void a_series_follows_the_case_too() {
        const auto scale_of_series = [&] { return result_of("series")["results"][0].toObject().value("scale"); };
        QCOMPARE(scale_of_series(), "");
        result_of("details", {"--scale", "cautious"});
        QCOMPARE(scale_of_series(), "cautious");
        result_of("report", {"-o", scratch.path("series.html")});
        QVERIFY(scratch.read("series.html").contains("weak from 10, moderate from 100,"));
        result_of("reproduce");
    }

    void a_model_keeps_its_own_scale_while_the_case_has_none() {
        result_of("train", {"--set", "scale=cautious"});
        require_scale("cautious");
        result_of("details", {"--scale", "standard"});
        require_scale("standard");
        QVERIFY(!result_of("details", {"--scale", ""}).contains("scale"));
        require_scale("cautious");
    }

    void a_scale_that_training_asks_for_replaces_the_choice() {
        result_of("details", {"--scale", "standard"});
        result_of("train", {"--set", "scale=cautious"});
        require_scale("cautious");
    }

    void an_unknown_scale_is_refused_and_changes_nothing() {
        const QJsonObject before = result_of("details");
        const testing::Run run = testing::run_ductus({"details", path, "--title", "Other", "--scale", "bold"});
        QCOMPARE(run.status, 2);
        QVERIFY(run.errors.contains("standard, cautious"));
        QCOMPARE(result_of("details"), before);
    }
};

DUCTUS_TEST(VerbalScaleTest)
#include "verbal_scale_test.moc"
