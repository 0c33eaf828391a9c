#include "core/text/masking/mask.h"

#include "core/base/parallel.h"
#include "core/text/masking/distortion.h"
#include "core/text/masking/pos_noise.h"

namespace ductus {
namespace {

QString with_replacements(QStringView text, std::span<const Mask::Replacement> replacements) {
    QString masked;
    masked.reserve(text.size());
    int copied = 0;
    for (const auto& [span, symbol] : replacements) {
        masked.append(text.sliced(copied, span.start - copied)).append(QChar(symbol));
        copied = span.end;
    }
    return masked.append(text.sliced(copied));
}

} // namespace

QString Mask::apply(QStringView text) const {
    return with_replacements(text, replacements(text));
}

std::vector<QString> Mask::apply(std::span<const QString> texts, const Progress& progress) const {
    std::vector<QString> masked(texts.size());
    parallel_for(texts.size(), progress, [&](std::size_t text) { masked[text] = apply(texts[text]); });
    return masked;
}

MappedText Mask::apply_mapped(QStringView text) const {
    const std::vector<Replacement> replaced = replacements(text);
    MappedText masked{with_replacements(text, replaced), {}};
    auto next = replaced.begin();
    for (int unit = 0; unit < text.size(); unit = masked.origins.back().end) {
        const bool is_replaced = next != replaced.end() && next->span.start == unit;
        masked.origins.push_back(is_replaced ? (next++)->span : Span{unit, unit + 1});
    }
    return masked;
}

std::shared_ptr<const Mask> load_mask(const Archive& archive) {
    if (archive.entries.contains("phrases"))
        return std::make_shared<PosNoise>(archive);
    return std::make_shared<Distortion>(archive);
}

} // namespace ductus
