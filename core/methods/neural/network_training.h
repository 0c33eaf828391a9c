#pragma once

#include "core/base/stored_layout.h"
#include "core/methods/method.h"

namespace ductus {

/// How the one training loop is to run.
struct TrainingOptions {
    int epochs = 0;
    /// Training stops after this many epochs with no gain on the held-out texts.
    int patience = 0;
    int batch = 0;
    double learning_rate = 0;
    double minutes = 0;
    /// "cpu", "cuda" or "auto".
    QString device;
    std::uint64_t seed = 0;
    /// Otherwise the gain is measured by the held-out loss.
    bool stop_on_f1 = false;
    QString checkpoint_key;
    TrainingWatch watch;
};

/// What the loop leaves: the weights of the best epoch.
struct TrainedWeights {
    Archive weights;
    std::vector<Epoch> epochs;
    bool out_of_time = false;

    // Defined here, as the neural module uses them too.
    Archive save() const {
        Archive archive;
        archive.put_archive("weights", weights);
        static_assert(is_stored_as(Epoch{.loss = 1, .accuracy = 2, .held_out_loss = 3, .held_out_accuracy = 4}, 1.F,
                                   2.F, 3.F, 4.F));
        archive.put("epochs", epochs);
        archive.put_value("out_of_time", std::uint8_t(out_of_time));
        return archive;
    }
    static TrainedWeights load(const Archive& archive) {
        // Read as numbers first, which checks that they are finite.
        archive.view<float>("epochs");
        return {archive.archive("weights"), archive.get<Epoch>("epochs"),
                archive.value<std::uint8_t>("out_of_time") != 0};
    }
    QStringList notes() const;
};

/// The settings that every network has, with these defaults. A default of 0 epochs or learning rate leaves that to the
/// method's preset.
std::vector<SettingInfo> training_loop_settings(const TrainingOptions& usual);

/// Reads those settings. `inputs` is whatever else the network depends on, such as vectors from a file.
TrainingOptions training_options(const TrainingSet& set, const Archive& inputs);

/// For each text, whether it is kept from training to decide when to stop: whole groups, about a tenth of the texts of
/// each writer who can spare one.
std::vector<bool> stopping_texts(const TrainingSet& set);

} // namespace ductus
