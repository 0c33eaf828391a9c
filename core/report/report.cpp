#include "core/report/report.h"

namespace ductus {

std::vector<const DocumentRecord*> present_in_role(const Report& report, Role role) {
    std::vector<const DocumentRecord*> records;
    for (const DocumentRecord& record : report.documents)
        if (record.fields.role == role && !record.withdrawn)
            records.push_back(&record);
    return records;
}

std::vector<AuthorRecord> candidates_in(const Report& report) {
    std::vector<AuthorRecord> candidates = report.authors;
    std::erase_if(candidates, [](const AuthorRecord& author) { return author.role != Role::Known; });
    return candidates;
}

bool describes_habits(const Report& report) {
    return !report.habits.empty() || !report.comparisons.empty() || !report.contrasts.empty() ||
           !report.coding.spans.empty();
}

QHash<QString, QString> openings_by_id(const Report& report) {
    QHash<QString, QString> openings;
    for (const Document& opening : report.openings)
        openings.insert(opening.id, opening.text);
    return openings;
}

bool opinion_is_outdated(const ReportForm& form, std::span<const LogEntry> log) {
    return !form.opinion.trimmed().isEmpty() && std::ranges::any_of(log, [&](const LogEntry& entry) {
        switch (entry.action.effect()) {
        case ActionEffect::Exhibits:
        case ActionEffect::Material:
            return entry.number > form.opinion_entry;
        case ActionEffect::None:
        case ActionEffect::Format:
            break;
        }
        return false;
    });
}

} // namespace ductus
