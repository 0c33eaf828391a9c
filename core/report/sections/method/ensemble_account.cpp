#include "core/features/feature_space.h"
#include "core/features/ngram_lengths.h"
#include "core/methods/default/ensemble_constants.h"
#include "core/report/sections/method/account.h"
#include "core/text/masking/common_words.h"

namespace ductus {
namespace {

DataTable views_table() {
    DataTable table{{Tr::tr("View"), Tr::tr("Values"), Tr::tr("Small case"), Tr::tr("Larger case"),
                     Tr::tr("Many texts"), Tr::tr("Hides the topic")}};
    for (std::size_t view = 0; view < view_count; ++view) {
        DataRow row{Tr::tr(views[view].name),
                    views[view].standardised ? MethodAccount::filled(Tr::tr("z-scores of %1"), views[view].standardised)
                                             : QStringLiteral("TF-IDF")};
        for (const Recipe& recipe : {small_case_recipe, few_texts_recipe, many_texts_recipe})
            row.push_back(decimal_cell(recipe.weights[view], 4));
        row.push_back(yes_no_cell(views[view].hides_topic()));
        table.rows.push_back(std::move(row));
    }
    return table;
}

void describe_views(MethodAccount& account) {
    account.out.subsection(Tr::tr("What the default method counts"));
    static_assert(small_case_recipe.counts_repeats && !few_texts_recipe.counts_repeats &&
                  !many_texts_recipe.counts_repeats);
    static_assert(small_case_recipe.longest_characters == few_texts_recipe.longest_characters);
    account.say(Tr::tr("A text is read in four ways. Character sequences have 1 to %1 characters (to %2 with many "
                       "texts), with letter case kept. Words and word pairs are runs of 1 to %3 words or marks, with "
                       "case folded. Frames are runs of 1 to %4 of them, where only marks and the %5 tokens that occur "
                       "in most texts are kept, if used %6 times. Any other word becomes one symbol and a number "
                       "another, and a frame keeps whether a word begins with a capital. Shapes are runs of %7 "
                       "symbols, where “Dear Sir, 42” reads “Aa Aa, 00”. A text's start and end count as symbols."),
                small_case_recipe.longest_characters, many_texts_recipe.longest_characters, longest_token_run,
                longest_frame, CommonWords().most, CommonWords().least_uses, shape_lengths);
    account.say(
        Tr::tr(
            "These counts give %1 views. In a TF-IDF view, a sequence that occurs n times, and in d of the N training "
            "texts, has the value (1 + ln n) · (1 + ln((N + 1) / (d + 1))), and the vector is scaled to length 1. "
            "Unless the case is small, n is taken as 1. An unseen sequence adds to that length as if d were 1. A view "
            "of z-scores takes the sequences that occur in most texts, and standardises the square roots of their "
            "relative frequencies. Except with many texts, each view is centred on the mean of the training texts. It "
            "is scaled so that its squared length is its weight in the table. The rarest sequences are dropped until "
            "at most %2 / K remain for K candidates, a limit that is kept between %3 and %4."),
        view_count, most_ensemble_weights, least_feature_limit, most_feature_limit);
    account.say(Tr::tr("The weights for many texts apply above %1 training texts, or if the settings say "
                       "solver=descent. Otherwise a case is small if the candidates' texts have under %2 characters. A "
                       "small case's texts are cut at spaces into passages of about %3 characters, or longer ones "
                       "where that would make over %4. A larger case also counts as one of many texts if, on average, "
                       "a candidate has at least %5 texts and a text at most %6 characters."),
                most_texts_for_exact_solver, least_units_of_a_large_case, least_passage_units, most_training_passages,
                least_short_texts_each, most_units_of_short_texts);
    account.out.table("method-views", views_table());
    account.credit({{Tr::tr("TF-IDF weighting"), Publication::Salton},
                    {Tr::tr("character sequences as a sign of authorship"), Publication::Koppel},
                    {Tr::tr("z-scores of common words"), Publication::Burrows},
                    {Tr::tr("masking of uncommon words"), Publication::Stamatatos}},
                   Tr::tr("the choice of views, their scaling and their weights"));
}

void describe_fitting(MethodAccount& account) {
    account.out.subsection(Tr::tr("How the default method learns"));
    account.say(
        Tr::tr("Each candidate gets a linear model, with the target 1 for their own texts and 0 for all other known, "
               "reference and control texts. Ridge regression solves α = (G + 1 + P)⁻¹ y, where G holds the inner "
               "products of the joined views, the 1 added to each cell stands for an intercept, and the diagonal P "
               "holds the penalty. That is %1 unless the settings state another. In a small case it is multiplied by "
               "(1 + m / n) / 2 for a passage of n characters, with m = %2 and n taken as at least %3."),
        usual_ridge_penalty, usual_penalised_units, least_penalised_units);
    account.say(Tr::tr("With many texts, dual coordinate descent minimises the squared hinge loss instead, with the "
                       "same targets and a constant feature whose square is %1. The penalty is %2 times that of a "
                       "small case, with the texts' median length for m. For a candidate's own texts it is also "
                       "multiplied by their number over the candidates' mean number. It makes %3 passes in a seeded "
                       "random order, with the weights held as bfloat16. A sequence's penalty is divided by the fourth "
                       "root of max(χ², W) / (d + %4), scaled to a weighted mean of 1 in its view. Here d counts the "
                       "training texts that have it, χ² measures how its rate differs among the W writers, and its "
                       "weight in that mean is the square of the sum of its values, over d."),
                intercept_feature, descent_penalty_factor, descent_epochs, emphasis_steadying);
    account.say(Tr::tr("With many texts, the first two views then gain the weights of naive Bayes, ln((d · r + %1) / "
                       "(d + %1)), where r is the candidate's rate for the sequence divided by that of all texts. For "
                       "each candidate and view, these are centred on 0 among the sequences with d of 1, of 2 to 3, of "
                       "4 to 7 and so on. They are then scaled to %2 times the root mean square of the fitted weights, "
                       "both over the training texts' values."),
                likelihood_smoothing, likelihood_share);
    account.say(Tr::tr("The fitted weights are rounded to one byte each. A view's raw score is their inner product "
                       "with the text's vector less the mean training vector, in which all writers count alike. The "
                       "masked score adds up only the views that hide the topic."));
    account.credit({{Tr::tr("ridge regression"), Publication::Hoerl},
                    {Tr::tr("its held-out scores in closed form"), Publication::Rifkin},
                    {Tr::tr("dual coordinate descent"), Publication::Hsieh}},
                   Tr::tr("the penalties, the share of naive Bayes and the cutting into passages"));
}

} // namespace

void describe_text_preparation(MethodAccount& account) {
    account.out.subsection(Tr::tr("Preparing the texts"));
    account.say(Tr::tr("Excluded passages are cut out, and the text is put into Unicode's composed form (NFC). Soft "
                       "hyphens, direction marks and control characters are dropped. Unless the settings say "
                       "layout=kept, each run of white space becomes one space and curly quotes become straight. "
                       "Spelling, capitals, punctuation and emoji stay. Words are found by Unicode's rules, in the ICU "
                       "library, except that @ counts as a letter and a colon never joins two words."));
}

void describe_ensemble(MethodAccount& account) {
    describe_views(account);
    describe_fitting(account);
}

} // namespace ductus
