#include "core/methods/registry.h"

#include "core/methods/author_specific/author_specific.h"
#include "core/methods/basic.h"
#include "core/methods/delta.h"
#include "core/methods/ensemble/ensemble.h"
#include "core/methods/hybrid/hybrid.h"
#include "core/methods/impostors/impostors.h"
#include "core/methods/lambdag/lambdag.h"
#include "core/methods/masked_method.h"
#include "core/methods/neural/networks.h"
#include "core/methods/ngram_tracing.h"
#include "core/methods/word_vectors/mean_vector_method.h"

namespace ductus {

std::span<const std::shared_ptr<const Method>> all_methods() {
    static const std::vector<std::shared_ptr<const Method>> methods{
        with_masking(ensemble_method()),
        with_masking(delta_method()),
        with_masking(impostors_method()),
        with_masking(ngram_tracing_method()),
        with_masking(lambdag_method(), "posnoise"),
        with_masking(basic_method()),
        with_masking(word_vectors_method()),
        with_masking(author_specific_method()),
        with_masking(rdnn_method()),
        with_masking(dense_bilstm_method()),
        with_masking(sentence_rnn_method()),
        with_masking(hybrid_method()),
    };
    return methods;
}

const Method& find_method(const QString& name) {
    QStringList names;
    for (const auto& method : all_methods()) {
        names.append(method->info().name);
        if (name.isEmpty() || names.back().compare(name, Qt::CaseInsensitive) == 0)
            return *method;
    }
    throw Error(Tr::tr("There is no method \"%1\". The methods are: %2.").arg(name, names.join(", ")));
}

} // namespace ductus
