#pragma once

#include "core/base/document.h"
#include "core/explain/explanation.h"
#include "ui/widgets/span_view.h"

class QLabel;

namespace ductus {

/// A text coloured by an explanation, with its key and the exact value of the word under the pointer or the caret.
class HighlightedText : public QWidget {
    Q_OBJECT

public:
    /// In per cent of the strongest push.
    static constexpr int usual_threshold = 8;

    /// Takes `view` in.
    explicit HighlightedText(SpanView* view, QWidget* parent = nullptr);

    /// With its exclusions greyed, and no colours yet.
    void show_document(const Document& document);
    /// `message` says why there is no explanation, or what is the matter with it.
    void show_explanation(std::optional<Explanation> explanation, const QString& message = {});
    /// Pushes below this many per cent of the strongest are left plain.
    void set_threshold(int percent);
    /// Lights up these places whenever the user points at no word, and brings one into view.
    void point_at(const std::vector<Span>& spans);

signals:
    /// The pointer or the caret has moved to another word, at this offset; -1 if to none.
    void hovered(int offset);
    /// The user has clicked a word, or pressed Enter on a word or a selection.
    void habit_chosen(const QString& habit);

private:
    const ExplainedUnit* unit_at(int offset) const;
    void hover(int offset);
    void choose(Span span);
    void colour();
    void show_marks();

    SpanView* view_;
    QWidget* key_;
    QLabel* away_;
    QLabel* toward_;
    QLabel* readout_;
    Document document_;
    std::optional<Explanation> explanation_;
    QString message_;
    int threshold_ = usual_threshold;
    std::vector<Mark> marks_;
    std::vector<Span> pointed_;
    const ExplainedUnit* hovered_ = nullptr;
};

} // namespace ductus
