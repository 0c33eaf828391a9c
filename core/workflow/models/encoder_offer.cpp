#include "core/workflow/models/encoder_offer.h"

#include "core/base/parallel.h"
#include "core/evaluation/trial_plan.h"
#include "core/methods/default/ensemble.h"
#include "core/methods/encoder/activation_profiles.h"
#include "core/methods/encoder/encoder_source.h"
#include "core/methods/masked_method.h"
#include "core/methods/registry.h"
#include "core/statistics/summaries.h"
#include "core/text/tokens.h"
#include "core/workflow/models/encoder_copies.h"
#include "core/workflow/private/selected_documents.h"

#include <QDir>
#include <QElapsedTimer>
#include <QStandardPaths>

namespace ductus {
namespace {

constexpr QLatin1String encoders_below_data("ductus/encoders");
/// For each thread. Processors differ many times over, so the sample grows until it takes long enough to be timed.
constexpr std::array timed_units{1000.0, 3000.0, 9000.0};
constexpr double enough_timed_seconds = 0.7;

/// Each once, as a training encodes them.
std::vector<QString> sentences_to_encode(const Workspace& workspace, const Settings& settings,
                                         const Progress& progress) {
    KnownWriting known = gather_known_writing(read_documents(workspace, DocumentSet::Training, progress),
                                              CommonSettings{settings}.layout, progress.part(0, 0.5));
    add_controls(known);
    std::vector<QString> texts = texts_for_encoder(known.set);
    for (const Holdout& holdout : plan_trials(known, false, progress.part(0.5, 0.7)).holdouts)
        texts.insert(texts.end(), holdout.probes.begin(), holdout.probes.end());
    std::vector<QStringList> by_text(texts.size());
    parallel_for(texts.size(), progress.part(0.7, 1), [&](std::size_t text) {
        const QString whole = without_gaps(texts[text]);
        for (const Span span : split_sentences(whole))
            by_text[text] << whole.sliced(span.start, span.length());
    });
    QStringList sentences;
    for (const QStringList& own : by_text)
        sentences << own;
    sentences.removeDuplicates();
    return {sentences.begin(), sentences.end()};
}

double units_in(std::span<const QString> texts) {
    return std::transform_reduce(texts.begin(), texts.end(), 0.0, std::plus(),
                                 [](const QString& text) { return double(text.size()); });
}

/// Evenly spread, and about so many units together. One endless sentence must not make it far more.
std::vector<QString> sentence_sample(std::vector<QString> sentences, double units) {
    thin_evenly(sentences, std::size_t(std::ceil(double(sentences.size()) * units / (units_in(sentences) + 1))));
    for (QString& sentence : sentences)
        sentence.truncate(qsizetype(units));
    return sentences;
}

double seconds_of(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return double(clock.nsecsElapsed()) / 1e9;
}

double seconds_for_each_unit(const TextEncoder& encoder, const std::vector<QString>& sentences,
                             const Progress& progress) {
    const auto threads = std::size_t(thread_count());
    double seconds = 0;
    double units = 0;
    for (std::size_t round = 0; round < timed_units.size() && seconds < enough_timed_seconds; ++round) {
        const std::vector<QString> sample = sentence_sample(sentences, timed_units[round] * double(threads));
        // In equal shares, since a few whole batches would leave threads idle.
        std::vector<std::vector<QString>> shares(threads);
        for (const QString& sentence : sample)
            std::ranges::min_element(shares, {}, units_in)->push_back(sentence);
        units = double(threads) * units_in(*std::ranges::max_element(shares, {}, units_in));
        seconds = seconds_of([&] {
            parallel_for(threads, progress.step(round, timed_units.size()),
                         [&](std::size_t share) { activation_profiles(encoder, shares[share], progress.silent()); });
        });
    }
    return seconds / std::max(units, 1.0);
}

} // namespace

QString own_encoders_folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u'/' + encoders_below_data;
}

QStringList offered_encoders(const Workspace& workspace) {
    QStringList folders;
    for (const QString& data : QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, encoders_below_data,
                                                         QStandardPaths::LocateDirectory))
        for (const QFileInfo& folder : QDir(data).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
            folders << folder.absoluteFilePath();
    for (const StoredModel& model : read_case(workspace, stored_models))
        if (const QString folder = encoder_folder(model.settings); !model.origin && !folder.isEmpty())
            folders << QDir::cleanPath(folder);
    folders.removeDuplicates();
    return folders;
}

double seconds_for_encoder(const Workspace& workspace, const Settings& settings, const Progress& progress) {
    const StoredModel planned{{.settings = resolve_settings(training_settings(find_method({})), settings)}};
    const std::vector<QString> sentences = sentences_to_encode(workspace, planned.settings, progress.part(0, 0.3));
    std::shared_ptr<const TextEncoder> encoder;
    const double opening = seconds_of([&] {
        encoder = open_rounded_encoder(encoder_folder(planned.settings), planned.settings["layers"].toInt(),
                                       progress.part(0.3, 0.7),
                                       read_case(workspace, copy_of_missing_encoder, planned, progress));
    });
    return opening + units_in(sentences) * seconds_for_each_unit(*encoder, sentences, progress.part(0.7, 1));
}

} // namespace ductus
