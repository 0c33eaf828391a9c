#pragma once

#include "core/base/document.h"
#include "ui/widgets/span_view.h"

namespace ductus {

/// A copy of a document that can be edited, and in which words can be struck out. Both can be undone.
class ScratchText : public SpanView {
    Q_OBJECT

public:
    explicit ScratchText(QWidget* parent = nullptr);

    /// Its exclusions start as struck out.
    void copy_from(const Document& original);
    /// What is struck out is excluded. Offsets are the editor's own.
    Document scratch() const;

    /// Strikes out the selection or the word at the caret, or brings it back.
    void toggle_strike();
    /// One step of undo.
    void set_struck(std::span<const Span> spans, bool struck);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    /// What is written beside a struck word would otherwise be struck too.
    void stop_striking();

    QString id_;
};

} // namespace ductus
