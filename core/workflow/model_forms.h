#pragma once

#include "core/workflow/checkpoints.h"
#include "core/workflow/experiments.h"
#include "core/workflow/json_forms.h"
#include "core/workflow/model_files.h"

namespace ductus {

// The JSON forms of what surrounds a model: its epochs, experiments and tests.

inline const QStringList& json_keys(ExperimentKind) {
    static const QStringList keys{"search", "repeat"};
    return keys;
}

template <>
inline void read_json(const QJsonValue& json, Settings& value) {
    const QJsonObject object = json.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        value[entry.key()] = entry->toString();
}

DUCTUS_JSON_FORM(Epoch, loss, accuracy, held_out_loss, held_out_accuracy)
DUCTUS_JSON_FORM(ExperimentRun, settings, seed, accuracy, macro_f1, cllr)
DUCTUS_JSON_FORM(Experiment, kind, method, varied, runs, finished, held_back, name, started, inputs_sha256, stale)
DUCTUS_JSON_FORM(Spread, mean, deviation, lowest, highest)
DUCTUS_JSON_FORM(Spreads, accuracy, macro_f1, cllr)
DUCTUS_JSON_FORM(LocalTest, model, inputs_sha256, seen, validation)
DUCTUS_JSON_FORM(InterruptedRun, action, model, networks, kept)

} // namespace ductus
