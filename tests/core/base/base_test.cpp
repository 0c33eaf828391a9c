#include "core/base/archive.h"
#include "core/base/log_action.h"
#include "core/base/parallel.h"
#include "core/base/sha256.h"
#include "tests/support/test.h"

#include <QCryptographicHash>

using namespace ductus;

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void sha256_matches_the_standards_example() {
        QCOMPARE(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }

    void a_hash_in_pieces_of_any_size_is_that_of_the_whole() {
        QByteArray whole;
        Sha256 hash;
        for (const int size : {0, 1, 1000, 23, 1, 1024, 5, 1025, 0, 3000, 600, 600}) {
            const QByteArray piece(size, char(whole.size()));
            hash.add(piece);
            whole += piece;
        }
        QCOMPARE(hash.finish(), QCryptographicHash::hash(whole, QCryptographicHash::Sha256).toHex());
    }

    void hashed_fields_keep_their_boundaries() {
        QVERIFY(Sha256().add_field("ab").add_field("c").finish() != Sha256().add_field("a").add_field("bc").finish());
    }

    void every_action_is_read_back_from_its_spelling_and_an_unknown_one_is_kept() {
        for (int what = 0; what < int(LogAction::Unknown); ++what) {
            for (int stage = 0; stage <= int(LogStage::Nothing); ++stage) {
                const LoggedAction written{LogAction(what), LogStage(stage)};
                QVERIFY2(LoggedAction(written.spelling) == written, qPrintable(written.spelling));
            }
        }
        QCOMPARE(LoggedAction("import-model").what, LogAction::ImportModel);
        QCOMPARE(LoggedAction("import-nothing").effect(), ActionEffect::None);
        for (const char* stored : {"", "-failed", "trains", "train-later"}) {
            QCOMPARE(LoggedAction(stored).what, LogAction::Unknown);
            QCOMPARE(LoggedAction(stored).spelling, stored);
        }
    }

    void parallel_work_visits_each_item_once() {
        std::vector<int> visits(5003);
        parallel_for(visits.size(), {}, [&](std::size_t i) { ++visits[i]; });
        QCOMPARE(visits, std::vector<int>(5003, 1));
    }

    void an_error_in_parallel_work_reaches_the_caller() {
        const Outcome outcome = attempt([] { parallel_for(100, {}, [](std::size_t) { throw Error("no"); }); });
        QCOMPARE(outcome.status, Outcome::Status::Failed);
        QCOMPARE(outcome.message, "no");
    }

    void cancelling_is_neither_success_nor_failure() {
        Progress::State state;
        const auto work = [&] { parallel_for(100, Progress(state), [&](std::size_t) { state.cancelled = true; }); };
        QCOMPARE(attempt(work).status, Outcome::Status::Cancelled);
    }

    void an_archive_refuses_a_wrong_size() {
        Archive archive;
        archive.put("weights", std::vector<float>{1, 2, 3});
        QCOMPARE(archive.get<float>("weights", 3), (std::vector<float>{1, 2, 3}));
        QVERIFY(testing::error_of([&] { archive.get<float>("weights", 4); }).contains("damaged"));
        QVERIFY(testing::error_of([&] { archive.get<double>("weights"); }).contains("damaged"));
        QVERIFY(testing::error_of([&] { archive.get<float>("missing"); }).contains("missing"));
    }
};

DUCTUS_TEST(BaseTest)
#include "base_test.moc"
