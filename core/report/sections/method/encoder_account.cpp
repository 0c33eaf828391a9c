#include "core/methods/default/ensemble_constants.h"
#include "core/methods/encoder/activation_profiles.h"
#include "core/report/sections/method/account.h"

namespace ductus {

void describe_encoder_view(MethodAccount& account) {
    account.out.subsection(Tr::tr("The pretrained encoder"));
    account.say(Tr::tr("The settings name an encoder: a neural network that others trained on other texts, and that "
                       "Ductus does not train further. It adds one view, which sees the topic and is no part of the "
                       "masked score. It is left out, with a note on each finding, unless at least %1% of the %2 words "
                       "that occur in most of the candidates' texts are single tokens of its vocabulary."),
                100 * least_share_of_whole_words, words_that_show_a_language);
    account.say(Tr::tr("Each sentence is encoded on its own, in even parts of at most %1 tokens, with weights and "
                       "inputs rounded to one byte each. Each feed-forward unit of the highest %2 layers in use gives "
                       "the square root of its mean activation over the text's tokens, with a negative one counted as "
                       "0. That is centred on the training texts and divided by its standard deviation plus %3 times "
                       "the units' mean one, and the vector is scaled to length 1."),
                longest_encoded_window, most_profiled_layers, added_profile_deviation);
    account.say(Tr::tr("The view has a ridge regression of its own, with the penalty of a small case. More than %1 "
                       "texts are dealt into equal parts, whose weights are averaged. Before the views are weighted, "
                       "its score is multiplied by %2, and by its separation as a share, from 0 to 1, of that of the "
                       "other views together. Separation is the number of standard deviations by which the "
                       "candidates' held-out texts outscore those of their peers."),
                most_texts_for_exact_solver, encoder_view_share);
    account.credit({{Tr::tr("ridge regression"), Publication::Hoerl}},
                   Tr::tr("the use of an encoder's activations as a view"));
}

} // namespace ductus
