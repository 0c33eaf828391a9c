#pragma once

#include "core/base/document.h"
#include "core/explain/explanation.h"
#include "ui/widgets/span_view.h"

class QLabel;

namespace ductus {

/// A questioned text coloured by an explanation, with its key and the exact value of the word under the pointer.
class HighlightedText : public QWidget {
    Q_OBJECT

public:
    explicit HighlightedText(QWidget* parent = nullptr);

    /// With its exclusions greyed, and no colours yet.
    void show_document(const Document& document);
    /// With no explanation, `message` says why.
    void show_explanation(std::optional<Explanation> explanation, const QString& message = {});
    /// Lights up these places, and brings the first into view.
    void point_at(const std::vector<Span>& spans);

signals:
    /// The pointer has moved to another word, at this offset; -1 if to none.
    void hovered(int offset);

private:
    void hover(int offset);
    void show_marks(const std::vector<Span>& pointed);

    SpanView* view_;
    QWidget* key_;
    QLabel* away_;
    QLabel* toward_;
    QLabel* readout_;
    std::vector<Exclusion> exclusions_;
    std::optional<Explanation> explanation_;
    std::vector<Mark> marks_;
    const ExplainedUnit* hovered_ = nullptr;
};

} // namespace ductus
