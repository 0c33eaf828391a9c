#pragma once

#include "core/report/figure.h"
#include "core/report/validation_tables.h"
#include "ui/pages/model_page.h"

class QScrollArea;
class QVBoxLayout;

namespace ductus {

class FigurePanel;

/// How well each model does on the case's held-out known texts.
class ValidationPage : public ModelPage {
    Q_OBJECT

public:
    explicit ValidationPage(OpenCase& open_case, QWidget* parent = nullptr);

private:
    void load_model() override;

    void show_validations(const std::vector<ValidatedModel>& validated);
    void add_headline(const Validation& validation);
    void add_ratios(const Validation& validation);
    // Each adds a card, unless there is nothing to show.
    void add_table(const CaptionedTable& table, const char* name);
    FigurePanel* add_figure(const std::optional<Figure>& figure, const char* name, const QString& title = {});

    QScrollArea* scroll_;
    /// Rebuilt for each model.
    QVBoxLayout* cards_ = nullptr;
};

} // namespace ductus
