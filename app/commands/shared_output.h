#pragma once

#include "app/invocation.h"
#include "core/evaluation/validation.h"
#include "core/ingest/screening/screening.h"

namespace ductus {

// Output that more than one group of commands gives.

void write_concerns(JsonWriter& json, std::span<const Concern> concerns);

/// Accuracy and macro-F1, as members and as a table.
void say_headline_figures(Output& out, const Validation& validation);

/// Runs `edit`, and says what it did or that it changed nothing.
void perform_edit(Invocation& call, const std::function<void()>& edit);

} // namespace ductus
