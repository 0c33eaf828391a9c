#include "core/evaluation/subject_order.h"
#include "tests/support/test.h"

using namespace ductus;

class SubjectOrderTest : public QObject {
    Q_OBJECT

private slots:
    void texts_on_one_subject_share_a_run_and_keep_their_order() {
        const std::vector<QStringView> texts{u"the harbour and its boats", u"an orchard of apples",
                                             u"a violin in the concert",   u"Apples from the orchards",
                                             u"the concerts for violins",  u"boats in a harbour"};
        const std::vector<int> order = order_by_subject(texts, 3);
        QVERIFY(order == (std::vector{0, 5, 1, 3, 2, 4}));
    }

    void no_more_texts_than_runs_stay_as_they_are() {
        QVERIFY(order_by_subject({}, 5).empty());
        QCOMPARE(order_by_subject(std::vector<QStringView>{u"apples", u"boats", u"apples"}, 3), (std::vector{0, 1, 2}));
    }

    void texts_without_a_subject_stay_as_they_are() {
        const std::vector<QStringView> texts{u"", u"?!", u"a b", u"ok", u"no", u"so it is", u" "};
        QCOMPARE(order_by_subject(texts, 5), (std::vector{0, 1, 2, 3, 4, 5, 6}));
    }
};

DUCTUS_TEST(SubjectOrderTest)
#include "subject_order_test.moc"
