#pragma once

#include <QString>

namespace ductus {

/// `text` with no direction control that could reach beyond the name that holds it. An override becomes a visible mark;
/// embeddings, and isolates without their other half, are dropped. Not for evidence, whose offsets must stay.
QString with_direction_confined(QString text);

/// `text` in a direction of its own, whatever stands around it.
QString directed(const QString& text, bool right_to_left);

bool has_right_to_left_letters(QStringView text);

} // namespace ductus
