#include "core/presentation/wording/direction.h"

#include <algorithm>
#include <vector>

namespace ductus {

QString with_direction_confined(QString text) {
    const auto is_control = [](QChar unit) {
        return (unit >= QChar(0x202A) && unit <= QChar(0x202E)) || (unit >= QChar(0x2066) && unit <= QChar(0x2069));
    };
    if (std::ranges::none_of(std::as_const(text), is_control))
        return text;
    constexpr QChar dropped(0x202C);
    std::vector<qsizetype> open_isolates;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar::Direction direction = is_control(text[at]) ? text[at].direction() : QChar::DirON;
        if (direction == QChar::DirLRO || direction == QChar::DirRLO)
            text[at] = QChar::ReplacementCharacter;
        else if (direction == QChar::DirLRI || direction == QChar::DirRLI || direction == QChar::DirFSI)
            open_isolates.push_back(at);
        else if (direction == QChar::DirPDI && !open_isolates.empty())
            open_isolates.pop_back();
        else if (direction != QChar::DirON)
            text[at] = dropped;
    }
    for (const qsizetype at : open_isolates)
        text[at] = dropped;
    return text.remove(dropped);
}

QString directed(const QString& text, bool right_to_left) {
    return (right_to_left ? u'\u2067' : u'\u2066') + text + u'\u2069';
}

bool has_right_to_left_letters(QStringView text) {
    return std::ranges::any_of(
        text, [](QChar unit) { return unit.direction() == QChar::DirR || unit.direction() == QChar::DirAL; });
}

} // namespace ductus
