#include "core/methods/published/hybrid/window_reader.h"

#include "core/base/parallel.h"
#include "core/methods/encoder/encoder_source.h"
#include "core/text/normalise.h"

namespace ductus {
namespace {

/// So many are tokenised before any is encoded.
constexpr std::size_t windows_read_together = 512;

} // namespace

WindowReader WindowReader::load(const Archive& archive) {
    WindowReader reader{{}, {}, archive.value<int>("size")};
    Archive::require(reader.size > 0 && reader.size <= 10'000, "size");
    if (archive.value<std::uint8_t>("encodes") != 0)
        reader.encoder = TextEncoder::load(archive.archive("encoder"));
    reader.untuned_layers = archive.archive("encoder").archive(untuned_layers_name);
    if (archive.value<std::uint8_t>("counts") != 0)
        reader.style = std::make_shared<StyleCounter>(archive.archive("style"));
    return reader;
}

Archive WindowReader::save() const {
    Archive archive;
    archive.put_value("size", size);
    archive.put_value("encodes", std::uint8_t(encoder != nullptr));
    archive.put_value("counts", std::uint8_t(style != nullptr));
    if (encoder) {
        Archive pretrained = encoder->save();
        pretrained.put_archive(untuned_layers_name, untuned_layers);
        archive.put_archive("encoder", pretrained);
    }
    if (style)
        archive.put_archive("style", style->save());
    return archive;
}

void WindowReader::complete(std::span<TextWindow* const> windows, const Progress& progress) const {
    for (std::size_t first = 0; first < windows.size(); first += windows_read_together) {
        progress.report(double(first) / double(windows.size()));
        const std::span some = windows.subspan(first, std::min(windows_read_together, windows.size() - first));
        if (style)
            parallel_for(some.size(), progress.silent(),
                         [&](std::size_t index) { some[index]->style = style->count(some[index]->text); });
        if (!encoder)
            continue;
        std::vector<QString> texts(some.size());
        std::ranges::transform(some, texts.begin(), without_gaps, &TextWindow::text);
        std::vector<std::vector<EncodedSequence>> encoded = encoder->encode(texts, progress.silent());
        for (std::size_t index = 0; index < some.size(); ++index)
            some[index]->encoded = std::move(encoded[index]);
    }
}

ReadText::ReadText(const WindowReader& reader, const QString& text, const Progress& progress, const Known& known)
    : own_(windows_at(text, cut_windows(text, reader.size))) {
    std::vector<TextWindow*> unread;
    windows_.reserve(own_.size());
    for (TextWindow& window : own_) {
        windows_.push_back(known.value(window.text, &window));
        if (windows_.back() == &window)
            unread.push_back(&window);
    }
    reader.complete(unread, progress);
}

} // namespace ductus
