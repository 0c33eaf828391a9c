#pragma once

#include "core/workflow/analysis.h"
#include "ui/jobs/latest_job.h"
#include "ui/jobs/open_case.h"

#include <QSplitter>

class QButtonGroup;
class QLabel;
class QTabWidget;

namespace ductus {

class FigurePanel;
class HighlightedText;

/// The highlighted text above the plots. It computes only the explanations that are on show.
class ExplanationView : public QSplitter {
    Q_OBJECT

public:
    /// `beside_text` goes to the left of the text, so that the plots can use the width of both.
    ExplanationView(OpenCase& open_case, QWidget* beside_text, QWidget* parent = nullptr);

    void explain(const QString& model, const Attribution& attribution, const QString& author);
    /// Cancels its work and forgets the document.
    void clear();

private:
    enum Tab { LimeWords, ShapWords, ShapFamilies, ShapAcrossTexts, Ranking };

    /// A result that is computed when it is first needed.
    template <class Value>
    struct Lazy {
        std::optional<Value> value;
        /// Shown in its place: that it is being computed, or why it could not be. Empty if it was never asked for.
        QString status;
        LatestJob job;

        void reset() {
            job.cancel();
            *this = {};
        }
    };

    QWidget* make_text_card();
    QWidget* make_plot_card();
    FigurePanel& panel(int tab) const;
    Explainer explainer() const;
    Lazy<Explanation>& explanation(Explainer kind) { return kind == Explainer::Lime ? lime_ : shap_; }

    template <class Value, class Work>
    void compute(Lazy<Value>& lazy, const QString& title, Work work);
    void compute_explanation(Explainer kind);
    void refresh();
    void refresh_text();
    void refresh_plot();

    OpenCase& case_;
    QLabel* caveat_;
    QButtonGroup* explainers_;
    HighlightedText* text_;
    QTabWidget* tabs_;

    ExplainRequest request_;
    Attribution attribution_;
    /// Counts requests, so that the end of a superseded job is ignored.
    int generation_ = 0;
    Lazy<Document> document_;
    Lazy<Explanation> lime_;
    Lazy<Explanation> shap_;
    Lazy<ShapSummary> summary_;
    bool shows_document_ = false;
};

} // namespace ductus
