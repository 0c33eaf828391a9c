#include "app/commands/search_options.h"
#include "app/figure_output.h"
#include "core/presentation/figures/dispersion_figure.h"
#include "core/presentation/tables/concordance_tables.h"
#include "core/presentation/tables/list_tables.h"
#include "core/workflow/explore/exploring.h"

namespace ductus {
namespace {

constexpr int usual_listed_items = 50;

Option listed_items_option() {
    return {"top", "N", Tr::tr("How many items; by default %1, or all with -o.").arg(usual_listed_items)};
}

int asked_listed_items(const Invocation& call) {
    constexpr int all = std::numeric_limits<int>::max();
    return int(call.integer("top", 1, all, call.has("output") ? all : usual_listed_items));
}

void output_list(Invocation& call, const CaptionedTable& list, int found) {
    call.out.json.member("found", found);
    output_table(call, list.table, list.caption);
}

void run_words(Invocation& call) {
    const WordListOptions usual;
    const WordListOptions options{int(call.integer("length", 1, longest_ngram, usual.length)),
                                  int(call.integer("least", 1, 1'000'000, usual.least_count)),
                                  call.has("marks"),
                                  call.value("containing"),
                                  ListOrder(call.choice("by", {"frequency", "documents", "writers", "alphabet"}, 0)),
                                  asked_listed_items(call)};
    const TextSet selection = asked_set(call, "in");
    check_table_output(call);
    const WordList list = word_list_of(call.workspace(), selection, options, call.progress);
    call.out.json.member("words", list.words);
    call.out.json.member("documents", list.documents);
    call.out.json.member("writers", list.writers);
    output_list(call, word_list_table(list), list.found);
}

void run_collocates(Invocation& call) {
    const CollocateOptions usual;
    const CollocateOptions options{
        {int(call.integer("left", 0, widest_collocate_window, usual.window.left)),
         int(call.integer("right", 0, widest_collocate_window, usual.window.right))},
        CollocateMeasure(call.choice("by", {"log-likelihood", "mi", "log-dice", "frequency"}, 0)),
        int(call.integer("least", 1, 1'000'000, usual.least_count)),
        asked_listed_items(call)};
    const Search search = asked_search(call);
    const TextSet selection = asked_set(call, "in");
    check_table_output(call);
    if (call.has("lines-of")) {
        const Concordance found = search_collocate(call.workspace(), search, call.value("lines-of"), options.window,
                                                   selection, call.progress);
        call.out.json.member("hits", found.hits());
        return output_table(call, lines_table(found.lines), concordance_summary(found));
    }
    const Collocates found = collocates_of(call.workspace(), search, selection, options, call.progress);
    call.out.json.member("hits", found.hits);
    call.out.json.member("words", found.words);
    call.out.json.member("words_in_windows", found.words_in_windows);
    output_list(call, collocates_table(found, search.forms.join(", ")), found.found);
}

void run_dispersion(Invocation& call) {
    const auto by = DispersionRows(call.choice("by", {"writer", "document"}, 0));
    const Search search = asked_search(call);
    const TextSet selection = asked_set(call, "in");
    check_figure_output(call);
    const Dispersion found = dispersion_of(call.workspace(), search, selection, by, call.progress);
    call.out.json.member("hits", found.all.hits);
    call.out.json.member("dp", found.deviation);
    output_figure(call, dispersion_figure(found, search.forms.join(", ")));
}

} // namespace

Commands list_commands() {
    const Option where = set_option("in", Tr::tr("Where to search; by default everywhere."));
    const Option least{"least", "N",
                       Tr::tr("How often an item must occur; by default %1.").arg(WordListOptions().least_count)};
    return {{"words", "CASE", Tr::tr("List words or n-grams with their frequency and range."),
             with_table_options(
                 {set_option("in", Tr::tr("The documents; by default all.")),
                  {"length", "N", Tr::tr("Words in a row, from 1 (the default) to %1.").arg(longest_ngram)},
                  least,
                  {"marks", {}, Tr::tr("List marks too, and let n-grams hold them.")},
                  {"containing", "WORDS", Tr::tr("Only the items that hold these words.")},
                  {"by", "ORDER", Tr::tr("One of frequency (the default), documents, writers and alphabet.")},
                  listed_items_option()}),
             run_words},
            {"collocates", "CASE FORM...", Tr::tr("List the words that occur near a word, phrase or pattern."),
             with_table_options(with_search_options(
                 {where,
                  {"left", "N", Tr::tr("Words before a hit; by default %1.").arg(CollocateWindow().left)},
                  {"right", "N", Tr::tr("Words after a hit; by default %1.").arg(CollocateWindow().right)},
                  {"by", "MEASURE", Tr::tr("Rank by log-likelihood (the default), mi, log-dice or frequency.")},
                  least,
                  listed_items_option(),
                  {"lines-of", "WORD", Tr::tr("Give the lines of this collocate in place of the list.")}})),
             run_collocates},
            {"dispersion", "CASE FORM...", Tr::tr("Show how evenly a word, phrase or pattern is spread."),
             with_figure_options(with_search_options(
                 {where, {"by", "ROW", Tr::tr("A bar code for each writer (the default) or document.")}})),
             run_dispersion, true}};
}

} // namespace ductus
