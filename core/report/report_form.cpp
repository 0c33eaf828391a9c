#include "core/report/report_form.h"

#include "core/base/tr.h"

namespace ductus {

std::array<FormQuestion, 4> form_questions() {
    return {{{"dictation", &ReportForm::dictation, Tr::tr("dictation"),
              Tr::tr("Was any text dictated, or written down by someone else?"),
              Tr::tr("The spelling and punctuation of a dictated text belong to whoever wrote it down.")},
             {"drafting", &ReportForm::drafting, Tr::tr("drafting by others"),
              Tr::tr("Did anyone else draft, edit or translate any text?"),
              Tr::tr("A text that others drafted or edited mixes their habits with its author's.")},
             {"shared-accounts", &ReportForm::shared_accounts, Tr::tr("shared accounts"),
              Tr::tr("Did more than one person use any account or device?"),
              Tr::tr("Known writing from a shared account may not be the candidate's.")},
             {"machine-assistance", &ReportForm::machine_assistance, Tr::tr("machine assistance"),
              Tr::tr("Did software correct, complete, translate or generate any text?"),
              Tr::tr("Software can remove a writer's habits, and can give different writers the same ones.")}}};
}

QString answer_label(Answer answer) {
    switch (answer) {
    case Answer::RuledOut:
        return Tr::tr("No");
    case Answer::Possible:
        return Tr::tr("Not known");
    case Answer::Happened:
        return Tr::tr("Yes");
    case Answer::Unanswered:
        break;
    }
    return Tr::tr("Not answered");
}

} // namespace ductus
