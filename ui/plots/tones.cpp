#include "ui/plots/tones.h"

#include "ui/widgets/colours.h"

#include <cmath>

namespace ductus {

QColor tone_colour(Tone tone) {
    switch (tone) {
    case Tone::Toward:
        return colours::toward;
    case Tone::Away:
        return colours::away;
    case Tone::Main:
        return colours::accent;
    case Tone::Neutral:
        break;
    }
    return colours::neutral;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int first, int second) { return qRound(first + share * (second - first)); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor highlight_colour(double strength) {
    return blend(colours::paper, tone_colour(strength < 0 ? Tone::Away : Tone::Toward),
                 0.62 * std::pow(std::abs(strength), 0.75));
}

QColor series_colour(int series) {
    constexpr std::array<QRgb, 7> hues{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x6b6b6b};
    const QColor hue(hues[std::size_t(series) % hues.size()]);
    return current_look().dark ? blend(hue, Qt::white, 0.2) : hue;
}

QFont print_font(int pixels, bool bold) {
    QFont font(QStringList{"Noto Sans", "Noto Sans Arabic", "Noto Sans Hebrew", "Symbola"});
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace ductus
