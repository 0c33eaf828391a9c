#include "core/workflow/models/encoder_copies.h"

#include <QDir>

namespace ductus {
namespace {

bool keeps_layers_for(const StoredModel& model, const Settings& wanted) {
    const int layers = model.settings["layers"].toInt(), tuned = model.settings["tuned"].toInt();
    const int wanted_layers = wanted["layers"].toInt();
    // Format version 1, which shared nothing, kept a tuned layer only as it was after tuning.
    if (tuned != wanted["tuned"].toInt() || (tuned > 0 && model.shared.empty()))
        return false;
    return layers == wanted_layers || (tuned == 0 && (layers == 0 || (wanted_layers > 0 && wanted_layers < layers)));
}

} // namespace

Archive copy_of_missing_encoder(Transaction& transaction, const StoredModel& planned, const Progress& progress) {
    const QString folder = QDir::cleanPath(encoder_folder(planned.settings));
    if (folder.isEmpty() || !QDir(folder).isEmpty())
        return {};
    std::vector<StoredModel> keepers = stored_models(transaction);
    std::erase_if(keepers, [&](const StoredModel& model) {
        return model.origin || QDir::cleanPath(encoder_folder(model.settings)) != folder;
    });
    if (keepers.empty())
        return {};
    std::erase_if(keepers, [&](const StoredModel& model) { return !keeps_layers_for(model, planned.settings); });
    if (keepers.empty())
        throw Error(Tr::tr("The encoder's folder %1 is gone, and the case's copy lacks layers that these settings "
                           "need. Use the settings of a model that has this encoder, or put the folder back.")
                        .arg(folder));
    const auto preferred = std::ranges::max_element(keepers, {}, [&](const StoredModel& model) {
        return std::tuple(model.number == planned.number, model.trained, model.number);
    });
    return encoder_in(load_weights(transaction, *preferred, progress));
}

} // namespace ductus
