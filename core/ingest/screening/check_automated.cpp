// Text that no person typed for the occasion. The word lists are model-written.

#include "core/ingest/screening/checks.h"
#include "core/ingest/screening/senders.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <bitset>

namespace ductus {
namespace {

/// The formulas that open or close a newsletter or a program's notice.
class BulkFormulas {
public:
    BulkFormulas() {
        for (const char16_t* formula :
             {u"to unsubscribe", u"unsubscribe here", u"unsubscribe from this", u"unsubscribe at any time",
              u"view this email in your browser", u"manage your email preferences",
              u"you are receiving this email because", u"you received this email because",
              u"this is an automated message", u"this is an automated email", u"this is an automatically generated",
              u"do not reply to this email", u"do not reply to this message", u"newsletter abbestellen",
              u"vom newsletter abmelden", u"e-mail wurde automatisch", u"pour vous désabonner", u"para darse de baja",
              u"برای لغو اشتراک"}) {
            formulas_.push_back(hash_words(formula));
            may_begin_.set(formulas_.back().front() % may_begin_.size());
        }
    }

    bool frame(std::span<const WordHash> words) const {
        const std::size_t edge = std::min<std::size_t>(words.size(), 60);
        return occur_in(words.last(edge)) || (words.size() > edge && occur_in(words.first(edge)));
    }

private:
    bool occur_in(std::span<const WordHash> words) const {
        for (; !words.empty(); words = words.subspan(1)) {
            const auto begins_here = [&](const std::vector<WordHash>& formula) {
                return formula.size() <= words.size() && std::ranges::equal(formula, words.first(formula.size()));
            };
            if (may_begin_[words.front() % may_begin_.size()] && std::ranges::any_of(formulas_, begins_here))
                return true;
        }
        return false;
    }

    Wordings formulas_;
    std::bitset<1 << 12> may_begin_;
};

bool holds_known_text(const ScreenedCase& screened, const Positions& texts) {
    return std::ranges::any_of(texts, [&](int text) { return screened.documents[text].role == Role::Known; });
}

} // namespace

bool is_automated_sender(const QString& sender) {
    static const QRegularExpression program(
        R"((?:^|[\s<._+-])(?:no[._-]?reply|do[._-]?not[._-]?reply|auto[._-]?(?:reply|confirm|mailer)|mailer-daemon|)"
        R"(bounces?|newsletters?|notifications?)(?:[._+-][^@\s]{0,64})?@)",
        QRegularExpression::CaseInsensitiveOption);
    return program.match(sender).hasMatch();
}

void check_automated(const ScreenedCase& screened, std::vector<Concern>& concerns, const Progress& progress) {
    const BulkFormulas formulas;
    QHash<QString, bool> is_program;
    Positions automated;
    Positions bulk;
    for (int text = 0; text < std::ssize(screened.documents); ++text) {
        progress.check();
        const Document& document = screened.documents[text];
        if (!is_undisputed(document.role) || document.sender.isEmpty() || screened.words(text) == 0)
            continue;
        auto sender = is_program.find(document.sender);
        if (sender == is_program.end())
            sender = is_program.insert(document.sender, is_automated_sender(document.sender));
        // Where the examiner has named another writer, the program may only have passed the text on.
        if (*sender && document.author == document.sender)
            automated.push_back(text);
        else if (*sender || formulas.frame(screened.wordings[text]))
            bulk.push_back(text);
    }
    const auto report = [&](const QString& kind, const Positions& texts, bool serious, const QString& summary,
                            const QString& advice) {
        if (texts.empty())
            return;
        const QStringList ids = screened.ids(texts);
        concerns.push_back({kind,
                            serious,
                            summary.arg(name_a_few(ids)),
                            Tr::tr("The wording of a program or a form would be learnt as a person's habits."),
                            ids,
                            {Remedy::Action::Withdraw, advice, ids, {}}});
    };
    report("automated_sender", automated, holds_known_text(screened, automated),
           Tr::tr("These texts come from an address that programs send from: %1."),
           Tr::tr("Withdraw the texts of automated senders."));
    report("bulk_mail", bulk, false, Tr::tr("These texts look like bulk mail or automatic notices: %1."),
           Tr::tr("Read them, and withdraw them unless their writer typed them. If only a footer was added, exclude "
                  "that instead."));
}

} // namespace ductus
