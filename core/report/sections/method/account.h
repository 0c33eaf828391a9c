#pragma once

#include "core/presentation/tables/cells.h"
#include "core/report/sections/composer.h"

#include <QLocale>

#include <set>

namespace ductus {

/// In the order of the list of references.
enum class Publication {
    Brummer,
    Burrows,
    Halvani,
    Hoerl,
    Hsieh,
    Koppel,
    Lundberg,
    Morrison,
    Ribeiro,
    Rifkin,
    Salton,
    Stamatatos,
    Vergeer,
    Vovk,
    Wilson
};

/// Writes the method appendix, and remembers what it cited. Every figure in it is one of the analysis's own constants.
class MethodAccount {
public:
    explicit MethodAccount(Composer& composer) : out(composer) {}

    /// A paragraph, with the `figures` for %1, %2 and so on.
    template <class... Figures>
    void say(const QString& text, const Figures&... figures) {
        out.paragraph(filled(text, figures...));
    }
    template <class... Figures>
    static QString filled(QString text, const Figures&... figures) {
        ((text = text.arg(written(figures))), ...);
        return text;
    }
    template <class Figure>
    static QString written(const Figure& figure) {
        if constexpr (std::is_integral_v<Figure>) {
            return count_cell(qint64(figure)).text;
        } else if constexpr (std::is_floating_point_v<Figure>) {
            return QLocale().toString(double(figure), 'g', 4);
        } else if constexpr (std::is_same_v<Figure, QString>) {
            return figure;
        } else {
            QStringList items;
            for (const auto& item : figure)
                items << written(item);
            return and_list(items);
        }
    }

    /// Closes a part: which published ideas it uses, and what in it is Ductus's `own`.
    void credit(const std::vector<std::pair<QString, Publication>>& published, const QString& own);
    void list_references();

    Composer& out;

private:
    std::set<Publication> cited_;
};

void describe_text_preparation(MethodAccount& account);
/// The default method's views, and how it is fitted.
void describe_ensemble(MethodAccount& account);
/// The view that a pretrained encoder adds to it.
void describe_encoder_view(MethodAccount& account);
void describe_trials(MethodAccount& account);
/// From a model's scores to names and ratios.
void describe_conclusions(MethodAccount& account, bool weighs_views);
void describe_timeline(MethodAccount& account);
void describe_series(MethodAccount& account);
void describe_contrast(MethodAccount& account);

} // namespace ductus
