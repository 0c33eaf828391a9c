#pragma once

#include "core/evaluation/case_model.h"
#include "core/ingest/screening/screening.h"
#include "core/workshop/lesson.h"

#include <mutex>

namespace ductus {

/// A lesson's case, read and trained.
struct PreparedCase {
    std::vector<Document> documents;
    CaseModel model;

    /// Throws an Error if there is none.
    const Document& document(const QString& id) const;
};

/// The cases of one lesson, each prepared when a step first needs it. They never touch a case file. Any thread may use
/// it.
class Classroom {
public:
    /// Throws an Error if the case's files cannot all be read, or support no model.
    std::shared_ptr<const PreparedCase> prepared(const Lesson& lesson, const QString& case_name,
                                                 const Progress& progress);

private:
    std::mutex mutex_;
    std::map<QString, std::shared_ptr<const PreparedCase>> cases_;
};

} // namespace ductus
