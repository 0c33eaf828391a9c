#pragma once

#include "core/methods/encoder/text_encoder.h"
#include "core/methods/published/hybrid/windows.h"

namespace ductus {

/// The slow part of the hybrid verifier, which no label influences: from a text to its encoded and counted windows.
/// Immutable, so any number of threads may use it.
struct WindowReader {
    /// Either may be null.
    std::shared_ptr<const TextEncoder> encoder;
    std::shared_ptr<const StyleCounter> style;
    /// For cut_windows.
    int size = 0;
    /// The layers above `encoder` as they were before tuning, so that the training can be repeated.
    Archive untuned_layers;

    /// Throws an Error if the archive is damaged.
    static WindowReader load(const Archive& archive);
    Archive save() const;

    /// Encodes and counts windows that have only their text and length.
    void complete(std::span<TextWindow* const> windows, const Progress& progress) const;
};

/// A text with its windows, all complete.
class ReadText {
public:
    /// Windows that have been read before, by their text. They must outlive this.
    using Known = QHash<QString, const TextWindow*>;

    ReadText(const WindowReader& reader, const QString& text, const Progress& progress, const Known& known = {});
    Q_DISABLE_COPY_MOVE(ReadText)

    WindowRun windows() const { return windows_; }

private:
    std::vector<TextWindow> own_;
    std::vector<const TextWindow*> windows_;
};

} // namespace ductus
