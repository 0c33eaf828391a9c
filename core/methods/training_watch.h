#pragma once

#include "core/base/archive.h"

#include <functional>

namespace ductus {

/// One pass over the training texts. The held-out texts are those that decide when to stop.
struct Epoch {
    float loss = 0;
    float accuracy = 0;
    float held_out_loss = 0;
    float held_out_accuracy = 0;
};

/// How a long training shows its course, and survives an interruption or the loss of a folder. Each is optional. The
/// functions are called from the working thread.
struct TrainingWatch {
    /// After each epoch, with all epochs of the network in training. One run may train several in turn.
    std::function<void(const std::vector<Epoch>&)> on_epochs;
    /// `key` is a hash of all that the network depends on. Keeping replaces what the key held; an unknown key gives an
    /// empty archive.
    std::function<void(const QString& key, const Archive& state)> keep_checkpoint;
    std::function<Archive(const QString& key)> find_checkpoint;
    /// What an earlier model saved of its encoder. If there is any, it is read in place of the setting's folder.
    Archive encoder_copy;
};

} // namespace ductus
