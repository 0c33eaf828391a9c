#include "core/base/random.h"
#include "core/features/streams.h"
#include "tests/faults/small_case.h"
#include "tests/support/run_ductus.h"

#include <cstdlib>
#include <sys/resource.h>

using namespace ductus;

namespace {

/// Large requests are those that fail when memory runs out: small ones are served from what was freed before.
constexpr std::size_t smallest_refused = 256;
/// The request that counts this down to 0 is refused.
std::atomic<std::int64_t> requests_until_refusal = 0;

} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*unused*/) noexcept {
    const bool is_refused = size >= smallest_refused && --requests_until_refusal == 0;
    return is_refused ? nullptr : std::malloc(size);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void an_action_that_runs_out_of_memory_anywhere_fails_cleanly_and_can_be_repeated() {
        const testing::SmallCase small;
        const testing::Scratch scratch;
        scratch.write_json_lines("texts.jsonl", testing::small_case_documents());
        constexpr int rounds = 30;
        Random random(1);
        for (const testing::StoringAction& action : testing::storing_actions) {
            const auto open_at_start = [&] { return Workspace::open(scratch.write("a.ductus", small.*action.start)); };
            const QStringList before = testing::holdings(*open_at_start());
            auto workspace = open_at_start();
            requests_until_refusal = 0;
            action.run(*workspace, scratch);
            const std::int64_t requests = -requests_until_refusal;
            const QStringList after = testing::holdings(*workspace);

            int failures = 0;
            for (int round = 0; round < rounds; ++round) {
                workspace.reset();
                workspace = open_at_start();
                requests_until_refusal = 1 + std::int64_t(random.below(requests));
                const Outcome outcome = attempt([&] { action.run(*workspace, scratch); });
                requests_until_refusal = 0;
                if (outcome.status != Outcome::Status::Done) {
                    ++failures;
                    QCOMPARE(outcome.message, "There is not enough memory for this.");
                    QCOMPARE(testing::holdings(*workspace), before);
                    action.run(*workspace, scratch);
                }
                QCOMPARE(testing::holdings(*workspace), after);
                QCOMPARE(check_case(*workspace, {}).mismatches, QStringList());
            }
            qInfo("%s: %d of %d runs failed, each at one of %lld requests", action.name, failures, rounds,
                  qint64(requests));
            QVERIFY(failures > rounds / 3);
        }
    }

    void counting_that_ran_out_of_memory_leaves_nothing_for_the_next_text() {
        const QString text = "the quick brown fox jumps over the lazy dog";
        const Stream stream = read_stream(Channel::Characters, text, {}, KeyTable<bool>(), 4);
        const std::size_t distinct = count_ngrams(stream).size();
        requests_until_refusal = 1;
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, count_ngrams(stream));
        QCOMPARE(count_ngrams(stream).size(), distinct);
    }

    /// Libraries meet this refusal too, and some would spin or end the program.
    void under_a_limit_on_memory_a_training_succeeds_or_says_that_it_lacks_memory() {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("AddressSanitizer cannot start under a limit on memory");
#endif
        const testing::SmallCase small;
        const testing::Scratch scratch;
        // OpenBLAS takes 128 MiB for each thread while the program is loaded, before Ductus has a say.
        qputenv("OMP_NUM_THREADS", "2");
        const auto restore = qScopeGuard([] { qunsetenv("OMP_NUM_THREADS"); });
        QList<int> statuses;
        // Where success begins depends on how the threads' calls overlap, so the limit rises until it comes.
        for (rlim_t mebibytes = 290; mebibytes <= 4096 && !statuses.contains(0);
             mebibytes += mebibytes < 340 ? 5 : 60) {
            const QString path = scratch.write("a.ductus", small.imported);
            QProcess process;
            process.setChildProcessModifier([mebibytes] {
                const rlimit limit{mebibytes << 20, mebibytes << 20};
                setrlimit(RLIMIT_DATA, &limit);
            });
            testing::start_ductus(process, {"train", path});
            const testing::Run run = testing::finish_ductus(process);
            QVERIFY2(run.status == 0 || (run.status == 1 && run.errors.contains("not enough memory")),
                     QByteArray::number(qint64(mebibytes)) + " MiB: " + run.errors);
            QCOMPARE(check_case(*Workspace::open(path), {}).mismatches, QStringList());
            statuses << run.status;
        }
        QCOMPARE(statuses.front(), 1);
        QCOMPARE(statuses.back(), 0);
    }
};

DUCTUS_TEST(MemoryTest)
#include "memory_test.moc"
