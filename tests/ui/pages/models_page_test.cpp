#include "core/workflow/models/training.h"
#include "tests/format/first_version.h"
#include "tests/support/scratch.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/test.h"
#include "tests/support/tiny_encoder.h"
#include "tests/ui/shell/desk.h"
#include "ui/pages/models/own_features_view.h"

#include <QtWidgets>

using namespace ductus;
using namespace ductus::testing;

class ModelsPageTest : public QObject {
    Q_OBJECT

    SyntheticWriters writers;
    Scratch scratch;

    void open_models_of_new_case(Desk& desk, int texts_each, int words = 120) {
        desk.new_case();
        desk.import(scratch.write_json_lines("known.jsonl", writers.documents(0, 3, texts_each, words)));
        desk.go_to(OpenCase::Page::Models);
    }

private slots:
    void a_model_is_exported_loaded_and_tested_in_another_case() {
        {
            Desk home;
            open_models_of_new_case(home, 5);
            home.click("train");
            home.click("export_model");
            home.click_and_choose("accept", scratch.path("<b>.safetensors"));
        }
        Desk away;
        open_models_of_new_case(away, 2);
        const auto load = [&](const QString& path) {
            away.click("load_model");
            away.type("model_file", path);
            away.click("accept");
        };
        load(scratch.write("cut", scratch.read("<b>.safetensors").chopped(9)));
        QVERIFY(away.message().contains("damaged"));
        load(scratch.path("<b>.safetensors"));
        QCOMPARE(away.column("models", "Status"), QStringList{"primary, loaded"});
        QVERIFY(away.the<QLabel>("model_origin").text().contains("<b>.safetensors"));
        QVERIFY(away.the<QLabel>("model_limits").text().contains("has not been tested"));
        away.click("test_model");
        QVERIFY(away.the<QLabel>("model_limits").text().contains("Texts: 6."));
    }

    void a_model_and_findings_of_earlier_rules_are_marked_and_the_model_is_renewed() {
        Desk desk;
        const QByteArray original = first_version_bytes("case.ductus");
        const QString path = desk.file("old.ductus", original);
        desk.drop(path);
        desk.go_to(OpenCase::Page::Validation);
        QVERIFY(desk.message().contains("trained under earlier rules"));
        desk.go_to(OpenCase::Page::Models);
        QCOMPARE(desk.column("models", "Status"), QStringList{"primary, earlier rules"});
        QVERIFY(bytes_in(path) == original);
        desk.visit_every_view([](const QString&) {});

        desk.go_to(OpenCase::Page::Models);
        desk.open_tab("Models");
        desk.click("retrain");
        QCOMPARE(desk.column("models", "Status"), QStringList{"primary"});
        desk.open_tab("Earlier findings");
        QCOMPARE(desk.column("earlier_findings", "Document"), (QStringList{"note-1", "note-1"}));
    }

    void an_installed_encoder_is_offered_with_its_time_and_trained_with() {
        const Scratch data;
        const QByteArray usual_folders = qgetenv("XDG_DATA_DIRS");
        const QScopeGuard restore([&] { qputenv("XDG_DATA_DIRS", usual_folders); });
        qputenv("XDG_DATA_DIRS", data.path({}).toLocal8Bit());
        Desk desk;
        open_models_of_new_case(desk, 5);
        const auto remark = [&desk] { return desk.window().findChild<QLabel*>("encoder_remark")->text(); };
        QVERIFY(remark().contains("packaging/bootstrap encoder"));

        const QString folder = data.path("ductus/encoders/tiny");
        QDir().mkpath(data.path("ductus/encoders"));
        const TinyEncoders encoders;
        QVERIFY(QDir().rename(encoders.scratch.path("bert"), folder));
        desk.go_to(OpenCase::Page::Case);
        desk.go_to(OpenCase::Page::Models);
        QVERIFY2(remark().contains("tiny") && remark().contains("to training this case"), qPrintable(remark()));

        desk.choose("offered_encoders", "other");
        desk.type("path", data.path("nowhere"));
        QTRY_VERIFY_WITH_TIMEOUT(remark().contains("There is no folder"), 600'000);
        desk.choose("offered_encoders", folder);
        desk.click("train");
        QCOMPARE(model_record(*Workspace::open(desk.path("case.ductus")), {}).settings["encoder"], folder);
    }

    void a_search_leads_to_a_model_that_admits_it() {
        Desk desk;
        open_models_of_new_case(desk, 5);
        desk.choose("method", "delta");
        desk.click("search_settings");
        desk.click("accept");
        QVERIFY(desk.message().contains("at least two values"));
        desk.click("search_settings");
        desk.type("try_words", "10, 100");
        desk.click("accept");
        QCOMPARE(desk.column("experiment_runs", "Settings"), (QStringList{"words=10", "words=100"}));
        desk.click("train_winner");
        QVERIFY(desk.the<QLabel>("model_limits").text().contains("optimistic"));

        desk.click("repeat");
        desk.click("accept");
        QCOMPARE(desk.column("experiment_runs", "Seed"), (QStringList{"0", "1", "2", "3", "4"}));
    }

    void a_network_shows_its_curves_as_it_trains_and_resumes_after_cancel() {
        Desk desk;
        open_models_of_new_case(desk, 5, 30);
        desk.choose("method", "rdnn");
        desk.type("setting_epochs", "2");
        desk.type("setting_hidden", "4");
        desk.the<QPushButton>("train").click();
        const QWidget* curves = desk.window().findChild<QWidget*>("loss_curves");
        QVERIFY(QTest::qWaitFor([curves] { return curves->isVisible(); }, 600'000));
        for (Job* job : desk.window().jobs().running())
            job->cancel();
        desk.settle();
        desk.click("resume_training");
        QCOMPARE(desk.column("models", "Model"), QStringList{"rdnn"});
        desk.open_tab("Curves");
        QCOMPARE(desk.column("plot_table", "Epoch"), (QStringList{"1", "2"}));
    }

    void each_candidate_shows_their_own_features() {
        OwnFeaturesView view;
        view.show_features({.candidates = {{"Ann", {"whilst", "upon"}}, {"Bob", {"semicolons"}}}});
        const QAbstractItemModel& features = *view.findChild<QTableView*>("own_features")->model();
        QCOMPARE(features.rowCount(), 2);
        view.findChild<QTableView*>("feature_owners")->selectRow(1);
        QCOMPARE(features.index(0, 0).data().toString(), "semicolons");
    }
};

DUCTUS_TEST(ModelsPageTest)
#include "models_page_test.moc"
