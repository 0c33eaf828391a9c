#include "core/ingest/screening/safe_remedies.h"
#include "tests/support/test.h"

using namespace ductus;

class WritersScreeningTest : public QObject {
    Q_OBJECT

    static Concern concern_of(const QString& kind, const std::vector<Document>& documents) {
        const std::vector<Concern> concerns = screen_documents(documents, {});
        const auto found = std::ranges::find(concerns, kind, &Concern::kind);
        return found == concerns.end() ? Concern() : *found;
    }

    static Document sent(const QString& id, const QString& sender, const QString& text = "See you at the gate",
                         const QString& date = {}) {
        return {.id = id, .role = Role::Known, .author = sender, .date = date, .sender = sender, .text = text};
    }

private slots:
    void writers_look_like_one_person_data() {
        QTest::addColumn<QString>("one");
        QTest::addColumn<QString>("other");
        QTest::addColumn<bool>("alike");
        using Pairs = std::initializer_list<std::pair<const char*, const char*>>;
        for (const auto& [one, other] : Pairs{{"ann.lee@a.example", "ann_lee@b.example"},
                                              {"Ann Lee", "Lee, Ann"},
                                              {"Zoë Roe", "zoe.roe+lists@a.example"},
                                              {"Ann Lee", "alee@a.example"},
                                              {"+44 7700 900123", "Bo (+447700900123)"},
                                              {"@annlee", "Ann Lee"}})
            QTest::newRow(other) << one << other << true;
        for (const auto& [one, other] : Pairs{{"ann@a.example", "bo@a.example"},
                                              {"Ann Lee", "Adam Lee"},
                                              {"Ann (work)", "Bo (work)"},
                                              {"writer 1", "writer 2"},
                                              {"Ann (2)", "Bo (2)"},
                                              {"@ann", "@bo"}})
            QTest::newRow(other) << one << other << false;
    }

    void writers_look_like_one_person() {
        QFETCH(QString, one);
        QFETCH(QString, other);
        QFETCH(bool, alike);
        const Concern concern = concern_of("same_person", {sent("a", one), sent("b", other)});
        QCOMPARE(concern.serious, alike);
        QVERIFY(!has_safe_remedy(concern));
    }

    void a_shared_account_is_no_likeness_but_a_candidates_address_as_a_writer_is() {
        std::vector<Document> documents{sent("a", "desk@a.example"), sent("b", "desk@a.example")};
        documents[0].author = "Ann";
        QCOMPARE(concern_of("same_person", documents).documents, (QStringList{"a", "b"}));
        documents[1].author = "Bo";
        QVERIFY(concern_of("same_person", documents).documents.isEmpty());
    }

    void programs_are_withdrawn_unasked_but_bulk_wording_needs_reading() {
        std::vector<Document> documents{sent("robot", "No-Reply@shop.example"), sent("person", "nora.eply@a.example"),
                                        sent("offer", "shop@a.example", "Great prices! To unsubscribe, click here."),
                                        sent("disputed", "noreply@a.example")};
        documents[3].role = Role::Questioned;
        const Concern automated = concern_of("automated_sender", documents);
        QCOMPARE(automated.remedy.documents, QStringList{"robot"});
        QVERIFY(has_safe_remedy(automated));
        const Concern bulk = concern_of("bulk_mail", documents);
        QCOMPARE(bulk.documents, QStringList{"offer"});
        QVERIFY(!has_safe_remedy(bulk));
    }

    void a_text_that_is_mostly_excluded_is_announced() {
        Document letter{.id = "q", .role = Role::Questioned, .text = QString("word ").repeated(500)};
        letter.exclusions = {{{500, 2500}, "Quoted text"}};
        QVERIFY(concern_of("mostly_excluded", {letter}).summary.contains("100 of 500 words are left (Quoted text)"));
        letter.exclusions[0].span.start = 1500;
        QVERIFY(concern_of("mostly_excluded", {letter}).documents.isEmpty());
    }

    void a_short_text_is_a_copy_only_on_one_occasion_and_letter_for_letter() {
        const QString noon = "2020-03-01T12:00:00Z";
        QCOMPARE(concern_of("short_duplicates",
                            {sent("first", "Ann", "ok then", noon), sent("copy", "Ann", "ok  then", noon),
                             sent("capital", "Ann", "Ok then", noon),
                             sent("later", "Ann", "ok then", "2020-03-02T12:00:00Z"),
                             sent("other", "Bo", "ok then", noon), sent("yes", "Bo", "yes"),
                             sent("yes again", "Bo", "yes"), sent("undated", "Bo"), sent("undated copy", "Bo")})
                     .remedy.documents,
                 (QStringList{"copy", "undated copy"}));
    }
};

DUCTUS_TEST(WritersScreeningTest)
#include "writers_screening_test.moc"
