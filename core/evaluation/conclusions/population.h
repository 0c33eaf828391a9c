#pragma once

#include "core/evaluation/attribution.h"
#include "core/evaluation/conclusions/kinds.h"
#include "core/evaluation/known_writing.h"

namespace ductus {

/// Which of the case's writers can stand for a stranger who writes each candidate's kind of text. The texts decide,
/// never their labels: against writers of another genre or language, any stranger would look like the candidate.
struct Population {
    /// A row for each candidate and a column for each writer: 1 for the same kind, falling to 0 for another. A
    /// candidate with no peers is set against everyone, which serves to rank and for nothing more.
    Matrix weights;
    /// For each candidate, the sum of their peers' weights; 0 if that is too little.
    std::vector<float> peers;
    /// For each writer: a candidate, or some candidate's peer.
    std::vector<bool> counts;
    ReferenceUse reference = ReferenceUse::None;

    /// How many count.
    int writers = 0;
};

Population find_population(const KnownWriting& known, const KindSpace& kinds, const Progress& progress);

} // namespace ductus
