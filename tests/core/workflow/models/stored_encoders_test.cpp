#include "core/casefile/models.h"
#include "core/methods/encoder/encoder_source.h"
#include "core/methods/registry.h"
#include "core/presentation/tables/log_tables.h"
#include "core/workflow/findings/conclusions.h"
#include "core/workflow/findings/explanations.h"
#include "core/workflow/models/encoder_offer.h"
#include "core/workflow/models/experiments.h"
#include "core/workflow/models/model_files.h"
#include "core/workflow/report/reporting.h"
#include "core/workflow/report/reproduction/tolerances.h"
#include "tests/core/explain/planted_model.h"
#include "tests/core/workflow/case_fixture.h"
#include "tests/support/forgery.h"
#include "tests/support/run_ductus.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/tiny_encoder.h"

using namespace ductus;

namespace {

/// Two writers and the questioned text "q", with an encoder's folder that the test may change.
struct EncodedCase : testing::CaseFixture {
    testing::SyntheticWriters writers;
    const QString folder = path("ductus/Zebediah/narrow");

    EncodedCase() {
        std::vector<Document> documents = writers.documents(0, 2, 4, 60);
        documents.push_back({.id = "q", .role = Role::Questioned, .text = "Café 😀 " + writers.text(1, 50)});
        // The encoder must know the words.
        for (Document& document : documents)
            document.text.replace(QRegularExpression(R"(\b([bdklm][aeio]){2,}\b)"), "rain");
        import_documents(documents);
        put_encoder("bert");
    }

    void put_encoder(const QString& type) const {
        lose_encoder();
        QDir().mkpath(folder);
        for (const QFileInfo& file : QDir(testing::TinyEncoders::shared(type)).entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), folder + '/' + file.fileName());
    }
    void lose_encoder() const { QDir(folder).removeRecursively(); }

    void train(const QString& label, const QString& method = "ensemble", Settings settings = {}) const {
        settings["encoder"] = folder;
        if (method == u"hybrid")
            settings.insert(
                {{"pairs", "20"}, {"epochs", "1"}, {"window", "20"}, {"passage", "30"}, {"parts", "encoder"}});
        train_model(workspace, {method, label, 0, settings}, {});
    }
    void make_stale() { import_documents({writers.document(0, 10)}, QString::number(ids().size()) + ".jsonl"); }

    StoredModel stored(const QString& label) const {
        const auto file = CaseFile::open(path("a.ductus"));
        Transaction transaction(*file);
        const std::vector<StoredModel> models = stored_models(transaction);
        return *std::ranges::find(models, label, &StoredModel::label);
    }

    /// How many chunks hold exactly the rounded embeddings of that tiny encoder.
    std::int64_t copies_of(const QString& type) const {
        Archive saved = open_rounded_encoder(testing::TinyEncoders::shared(type), 0, {})->save();
        QByteArray wanted = saved.entries.at("weights/embeddings_steps");
        Database database(path("a.ductus"));
        Query count(database, "SELECT count(*) FROM chunks WHERE bytes = ?");
        count.bind_blob(wanted);
        count.next();
        return count.integer(0);
    }

    Reproduction reproduce(const QString& head = {}) const {
        return reproduce_case(workspace, default_tolerance, {}, head);
    }
};

} // namespace

class StoredEncodersTest : public QObject {
    Q_OBJECT

    static QString remarks_of(const Reproduction& reproduction) {
        QString all;
        for (const auto* remarks : {&reproduction.differences, &reproduction.not_reproduced})
            for (const auto& [subject, detail] : *remarks)
                all += subject + ": " + detail + '\n';
        return all;
    }

private slots:
    void models_share_one_encoder_and_the_last_frees_it() {
        EncodedCase held;
        held.train("all");
        held.train("pairs", "hybrid", {{"layers", "1"}});
        QCOMPARE(held.copies_of("bert"), 1);
        QProcess verifier;
        verifier.start("python3", {testing::source_path("tests/format/verify_case.py"), held.path("a.ductus")});
        QVERIFY(verifier.waitForFinished(-1));
        QCOMPARE(verifier.readAll().trimmed(), list_log(held.workspace).back().sha256);

        held.make_stale();
        held.put_encoder("roberta");
        train_model(held.workspace, {.label = "all"}, {});
        QCOMPARE(held.copies_of("bert") + held.copies_of("roberta"), 2);
        QCOMPARE(held.mismatches(), QStringList());
        train_model(held.workspace, {.label = "pairs"}, {});
        QCOMPARE(held.copies_of("bert"), 0);
        QCOMPARE(held.copies_of("roberta"), 1);
        QCOMPARE(held.mismatches(), QStringList());
    }

    void a_changed_encoder_is_found_and_not_passed_on() {
        const EncodedCase held;
        held.train("first");
        const auto blob = held.stored("first").shared.at("panel/main/encoder/weights/layer0_steps").blob;
        Database(held.path("a.ductus"))
            .execute(
                qPrintable(QString("UPDATE chunks SET bytes = zeroblob(length(bytes)) WHERE blob = %1").arg(blob)));
        held.train("second");
        QCOMPARE(held.mismatches(), QStringList{"Model \"first\": changed outside Ductus."});
    }

    void a_model_file_brings_its_encoder() {
        const EncodedCase home;
        home.train("all");
        export_model(home.workspace, {}, home.path("model"), {});
        const double score = attribute_documents(home.workspace, {}, {}, false, {}).front().ranking.front().score;
        home.lose_encoder();
        const EncodedCase away;
        for (const char* label : {"one", "two"})
            import_model(away.workspace, home.path("model"), label, {});
        QCOMPARE(away.copies_of("bert"), 1);
        QCOMPARE(attribute_documents(away.workspace, "two", {}, false, {}).front().ranking.front().score, score);
        QCOMPARE(away.mismatches(), QStringList());
    }

    void reproducing_reads_the_copy_whatever_became_of_the_folder() {
        const EncodedCase held;
        held.train("all");
        held.train("tuned", "hybrid", {{"tuned", "1"}});
        attribute_documents(held.workspace, {}, {}, false, {});
        held.put_encoder("roberta");
        const Reproduction result = held.reproduce();
        QCOMPARE(remarks_of(result), "");
        QCOMPARE(result.identical_models, 2);
        QVERIFY(!result.encoder_tolerance);
    }

    void a_replaced_model_is_rebuilt_only_with_the_very_encoder() {
        EncodedCase held;
        held.train("all");
        const QString head = list_log(held.workspace).back().sha256;
        held.make_stale();
        held.lose_encoder();
        train_model(held.workspace, {.label = "all"}, {});
        QVERIFY(logged_details(list_log(held.workspace).back())["encoder_from_case"].toBool());
        QCOMPARE(held.reproduce(head).identical_models, 1);

        held.make_stale();
        held.put_encoder("roberta");
        train_model(held.workspace, {.label = "all"}, {});
        const Reproduction refused = held.reproduce(head);
        QVERIFY(refused.differences.empty() && remarks_of(refused).contains("has changed since the training"));
        held.put_encoder("bert");
        QCOMPARE(held.reproduce(head).identical_models, 1);
    }

    void the_copy_trains_what_the_folder_would() {
        const EncodedCase held;
        held.train("all");
        held.train("from folder", "ensemble", {{"layers", "1"}});
        held.lose_encoder();
        held.train("from copy", "ensemble", {{"layers", "1"}});
        QCOMPARE(held.stored("from copy").weights_sha256, held.stored("from folder").weights_sha256);
        const Experiment repeats = plan_repeats(find_method({}), {{"encoder", held.folder}}, 0, 2);
        QVERIFY(run_experiment(held.workspace, repeats, {}).is_complete());
        QVERIFY(offered_encoders(held.workspace).contains(held.folder));
        QVERIFY(seconds_for_encoder(held.workspace, {{"encoder", held.folder}}, {}) > 0);
    }

    void a_copy_with_too_few_layers_is_refused() {
        const EncodedCase held;
        held.train("low", "ensemble", {{"layers", "1"}});
        held.lose_encoder();
        for (const char* layers : {"0", "2"})
            QVERIFY(testing::error_of([&] {
                        held.train({}, "ensemble", {{"layers", layers}});
                    }).contains("lacks layers"));
    }

    void the_arithmetic_is_recorded_and_its_name_alone_excuses_nothing() {
        const EncodedCase held;
        held.train("all");
        attribute_documents(held.workspace, {}, {}, false, {});
        const QString arithmetic = "; encoder: " + open_rounded_encoder(held.folder, 1, {})->arithmetic();
        QVERIFY(held.stored("all").environment.endsWith(arithmetic));
        QVERIFY(logged_details(list_log(held.workspace).back())["environment"].toString().endsWith(arithmetic));

        const auto forged = [&held](const std::string& assignment) {
            testing::forge(held.path("a.ductus"), "models", 1, assignment);
            return held.reproduce();
        };
        QCOMPARE(forged("validation = json_set(validation, '$.trials', 99)").differences.size(), 1);
        // The same bits show that the arithmetic differs only in name.
        const Reproduction renamed = forged("environment = environment || ' of another kind'");
        QVERIFY(!renamed.encoder_tolerance && renamed.differences.size() == 1);
    }

    void only_what_other_arithmetic_computed_has_the_wide_tolerance() {
        const EncodedCase held;
        held.train("all");
        attribute_documents(held.workspace, {}, {}, false, {});
        const QString here = held.stored("all").environment;
        QVERIFY(!encodes_differently(here, QString(here).replace("threads: ", "threads: 9")));
        QVERIFY(!encodes_differently(here, QString(here).replace("; BLAS", " of another model; BLAS")));
        QVERIFY(encodes_differently(here, QString(here).replace("BLAS: ", "BLAS: other")));

        // As if another computer had added two findings. Nothing reads their results here.
        const auto file = CaseFile::open(held.path("a.ductus"));
        for (const QString& environment : {here + " of another kind", here}) {
            Transaction transaction(*file, Transaction::Mode::Write);
            StoredFinding finding = stored_findings(transaction).front();
            finding.inputs_sha256 = environment;
            store_finding(transaction, finding, "{}");
            transaction.commit(LogAction::Attribute, {{"environment", environment}});
        }
        Reproduction result;
        const auto groups = findings_by_tolerance(held.workspace, held.stored("all"), Rebuilt::ToTheBit,
                                                  read_case(held.workspace, stored_findings), result);
        QCOMPARE(groups.at(tolerance_for_encoders).size(), 1);
        QCOMPARE(groups.at(tolerance_for_encoders).front().id, 2);
        QCOMPARE(groups.at(default_tolerance * tolerance_share_if_identical).size(), 2);
        result.documents.total = 1;
        const QString said = reproduction_summary(result).join(' ');
        QVERIFY2(said.contains("only roughly") && said.contains("of another kind)"), qPrintable(said));
    }

    void a_model_from_other_instructions_reproduces_roughly() {
        const EncodedCase held;
        QProcess elsewhere;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("OPENBLAS_CORETYPE", "Nehalem");
        environment.insert("ATEN_CPU_CAPABILITY", "default");
        testing::start_ductus(elsewhere, {"train", held.path("a.ductus"), "--set", "encoder=" + held.folder},
                              environment);
        QCOMPARE(testing::finish_ductus(elsewhere).status, 0);
        attribute_documents(held.workspace, {}, {}, false, {});
        const Reproduction result = held.reproduce();
        if (result.identical_models == 1)
            QSKIP("This computer gives the same bits with those instructions.");
        QVERIFY2(result.differences.empty(), qPrintable(remarks_of(result)));
        QCOMPARE(result.encoder_tolerance.value(), tolerance_for_encoders);
        QVERIFY(result.other_arithmetics.join(' ').contains("Nehalem"));
    }

    void shap_adds_up_and_lime_keeps_its_measured_error() {
        const EncodedCase held;
        held.put_encoder("roberta");
        held.train("all");
        for (const UnitKind units : {UnitKind::Word, UnitKind::Occurrence, UnitKind::Sentence})
            for (const char* against : {"", "Writer 000"}) {
                const ExplainRequest request{.document = "q",
                                             .explainer = Explainer::Shap,
                                             .author = "Writer 001",
                                             .options = {.units = units},
                                             .against = against};
                const Explanation shap = explain_document(held.workspace, request, {});
                QVERIFY(shap.samples == 0 && !shap.estimate && testing::shortfall(shap) < 1e-3);
            }
        const ExplainRequest request{.document = "q", .author = "Writer 001", .options = {.samples = 200}};
        const Explanation lime = explain_document(held.workspace, request, {});
        QVERIFY(lime.estimate.value().samples > 0);
        QCOMPARE(reliability(stored_explanation(held.workspace, request).value()), reliability(lime));
    }

    void a_pseudonymised_report_hides_the_folders() {
        const EncodedCase held;
        held.train("all");
        const Experiment failing = plan_repeats(find_method({}), {{"encoder", held.path("Hezekiah/gone")}}, 0, 2);
        QVERIFY(testing::error_of([&] { run_experiment(held.workspace, failing, {}); }).contains("Hezekiah"));
        ReportForm form;
        form.pseudonyms = true;
        const Report report = gather_report(held.workspace, {.form = form}, {});
        QString said = report.model.settings.values().join(' ');
        for (const LogEntry& entry : report.log)
            said += entry.details;
        QVERIFY(said.contains("There is no folder"));
        for (const QString& secret : {QString("Zebediah"), QString("Hezekiah"), held.path({})})
            QVERIFY2(!said.contains(secret), qPrintable(said));
    }
};

DUCTUS_TEST(StoredEncodersTest)
#include "stored_encoders_test.moc"
