#include "core/workflow/findings/what_if.h"

#include "core/base/parallel.h"
#include "core/ingest/exclusions/exclusions.h"
#include "core/workflow/findings/explanations.h"
#include "core/workflow/findings/subjects.h"
#include "core/workflow/private/bounded_file.h"

#include <QJsonDocument>

namespace ductus {
namespace {

constexpr int scratch_samples = 1000;
constexpr int largest_scratch_megabytes = 256;

} // namespace

WhatIf::WhatIf(const Workspace& workspace, const QString& model, const Progress& progress)
    : WhatIf(read_material(workspace, model, {}, {}, progress)) {}

WhatIf::WhatIf(ExplainedMaterial material)
    : model_(std::move(material.model)), slow_(material.slow), exact_(Subject{model_.scorer(), {}}.has_exact_shap()) {}

std::vector<std::vector<RankedCandidate>> WhatIf::rank(std::span<const Document> texts,
                                                       const Progress& progress) const {
    std::vector<std::vector<RankedCandidate>> rankings;
    rankings.reserve(texts.size());
    for (Attribution& attribution : model_.attribute(texts, true, progress))
        rankings.push_back(std::move(attribution.ranking));
    return rankings;
}

std::vector<double> WhatIf::score(std::span<const Document> texts, const QString& author,
                                  const Progress& progress) const {
    const int candidate = model_.candidate_index(author);
    std::vector<QString> analysed(texts.size());
    parallel_for(texts.size(), progress.part(0, 0.05),
                 [&](std::size_t text) { analysed[text] = analysed_text(texts[text], model_.layout()); });
    const Matrix all = model_.scorer().score(analysed, progress.part(0.05, 1)).overall;
    std::vector<double> scores(texts.size());
    for (std::size_t text = 0; text < scores.size(); ++text)
        scores[text] = all(text, candidate);
    return scores;
}

Explanation WhatIf::explain(const Document& text, const QString& author, const QString& against,
                            const std::function<void(const Explanation&)>& on_estimate,
                            const Progress& progress) const {
    const ExplainRequest request{.explainer = exact_ ? Explainer::Shap : Explainer::Lime,
                                 .author = author,
                                 .options = {.samples = scratch_samples, .on_estimate = on_estimate},
                                 .against = against};
    return compute_explanation(model_, slow_, text, request, progress);
}

Document struck_out(Document text, std::span<const Span> spans) {
    std::vector<Exclusion> struck;
    struck.reserve(spans.size());
    for (const Span span : spans)
        struck.push_back({span, Tr::tr("struck out")});
    text.exclusions = with_exclusions(text.exclusions, struck);
    return text;
}

std::vector<Document> read_scratch_texts(const QString& path, const Progress& progress) {
    const QByteArray bytes = read_bounded_file(path, largest_scratch_megabytes);
    std::vector<Document> texts;
    int number = 0;
    for (const QByteArray& line : bytes.split('\n')) {
        progress.check();
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const QJsonObject fields = QJsonDocument::fromJson(line).object();
        if (!fields["text"].isString())
            throw Error(Tr::tr("Line %1 of \"%2\" is not one JSON object in UTF-8 with a \"text\".")
                            .arg(QString::number(number), path));
        const QString id = fields["id"].toVariant().toString();
        texts.push_back({.id = id.isEmpty() ? QString::number(number) : id, .text = fields["text"].toString()});
    }
    if (texts.empty())
        throw Error(Tr::tr("The file \"%1\" holds no text.").arg(path));
    return texts;
}

} // namespace ductus
