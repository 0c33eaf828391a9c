#pragma once

#include "core/casefile/case_file.h"
#include "core/evaluation/case_model.h"
#include "core/workflow/workspace.h"

namespace ductus {

struct Workspace::Store {
    std::unique_ptr<CaseFile> file;
    /// By the hash of their weights, the last used at the back. Only the holder of a transaction may touch it.
    std::vector<std::pair<QString, CaseModel>> loaded_models;
    /// The file's data version when its records last passed their audit. The same holds for it.
    std::optional<std::int64_t> audited_version;
    /// It shows an earlier state, whose rows were audited before that and no longer match the whole log.
    bool is_rewound = false;
    /// Its findings are to be compared with the stored ones, so the case's verbal scale does not reword them.
    bool keeps_stored_scales = false;
};

} // namespace ductus
