#include "app/code_points.h"
#include "app/commands/search_options.h"
#include "app/figure_output.h"
#include "core/json/results_json.h"
#include "core/presentation/figures/style_figures.h"
#include "core/presentation/figures/word_figures.h"
#include "core/presentation/tables/concordance_tables.h"
#include "core/workflow/case/contents.h"
#include "core/workflow/explore/explore_json.h"
#include "core/workflow/explore/exploring.h"

namespace ductus {

DUCTUS_JSON_MEMBERS(Tally, name, role, documents, documents_with_hits, words, hits, hits_by_form, struck)
DUCTUS_JSON_MEMBERS(StyleSample, label, source, role, documents, words)
DUCTUS_JSON_MEMBERS(ClusterJoin, left, right, height, support)
DUCTUS_JSON_MEMBERS(RollingWindow, first_word, last_word, span, probabilities, leader, reason, scores)

namespace {

LineSorting asked_sorting(const Invocation& call) {
    // In the order of LineKey.
    static const QStringList names{"source", "hit", "l5", "l4", "l3", "l2",     "l1",
                                   "r1",     "r2",  "r3", "r4", "r5", "before", "after"};
    LineSorting sorting;
    if (!call.has("sort"))
        return sorting;
    for (const QString& name : call.value("sort").split(u',')) {
        const qsizetype key = names.indexOf(name.trimmed().toLower());
        if (key < 0 || std::ssize(sorting) == most_line_keys)
            throw UsageError(Tr::tr("--sort takes up to three of source, hit, L1 to L5, R1 to R5, before and after, "
                                    "divided by commas, not \"%1\".")
                                 .arg(call.value("sort")));
        sorting.push_back(LineKey(key));
    }
    if (sorting == LineSorting{LineKey::Match})
        sorting.push_back(LineKey::After);
    return sorting;
}

void run_concordance(Invocation& call) {
    const LineSorting sorting = asked_sorting(call);
    const ConcordanceLimits limits{int(call.integer("lines", 0, 1'000'000, ConcordanceLimits().lines)),
                                   int(call.integer("context", 0, 1000, 40))};
    const Search search = asked_search(call);
    const TextSet selection = asked_set(call, "in");
    check_table_output(call);
    const Concordance found = search_documents(call.workspace(), search, selection, call.progress, limits);
    call.out.json.member("hits", found.hits());
    call.out.json.member("tallies", found.tallies);
    call.out.json.member("rarity", found.rarity);
    output_table(call, call.has("counts") ? tallies_table(found) : lines_table(found.lines_with_struck(), sorting),
                 concordance_summary(found));
}

void run_keywords(Invocation& call) {
    const KeynessOptions usual;
    const KeynessOptions options{KeyMeasure(call.choice("by", {"log-likelihood", "log-ratio", "zeta"}, 0)),
                                 int(call.integer("length", 1, 3, usual.length)),
                                 call.has("function-words"),
                                 int(call.integer("least", 1, 1'000'000, usual.least_count)),
                                 int(call.integer("segment", 10, 1'000'000, usual.segment_words)),
                                 int(call.integer("top", 1, 100'000, 25))};
    call.required("in");
    const TextSet first = asked_set(call, "in");
    const TextSet second = asked_set(call, "against", whole_role(Role::Known));
    check_figure_output(call);
    const Keyness found = find_keywords(call.workspace(), first, second, options, call.progress);
    call.out.json.member("words", found.words);
    output_figure(call, keyness_figure(found, selection_label(first), selection_label(second)));
}

void run_profile(Invocation& call) {
    const QString author = call.required("author");
    const auto top = std::size_t(call.integer("top", 1, 100'000, 25));
    call.has("measures") ? check_table_output(call) : check_figure_output(call);
    const StyleProfiles profiles = profile_authors(call.workspace(), call.progress);
    const auto found = std::ranges::find(profiles.writers, author, &WriterProfile::author);
    if (found == profiles.writers.end())
        throw Error(Tr::tr("The case has no known or reference writing by \"%1\".").arg(author));
    const auto writer = int(found - profiles.writers.begin());
    if (!call.has("measures"))
        return output_figure(call, profile_figure(profiles, writer, distinctive_habits(profiles, writer, top)));
    const CaptionedTable measures = measures_table(profiles, writer);
    output_table(call, measures.table, measures.caption);
}

std::vector<Option> with_word_table_options(std::vector<Option> own) {
    own.insert(
        own.begin(),
        {set_option("in", Tr::tr("The documents; by default all but the unassigned ones.")),
         {"words", "N", Tr::tr("How many of the commonest words; by default %1.").arg(WordTableOptions().words)},
         {"topic-words", {}, Tr::tr("Admit all words, and not only function words.")},
         {"pool", "WHEN", Tr::tr("Join each writer's documents into samples: auto (the default), never or always.")},
         {"distance", "KIND", Tr::tr("For MDS and trees: cosine (the default) or burrows.")}});
    return with_figure_options(std::move(own));
}

WordTableOptions asked_word_table(const Invocation& call) {
    const WordTableOptions usual;
    return {int(call.integer("words", 2, most_table_words, usual.words)), !call.has("topic-words"),
            SamplePooling(call.choice("pool", {"auto", "never", "always"}, int(usual.pooling))),
            StyleDistance(call.choice("distance", {"burrows", "cosine"}, int(usual.distance)))};
}

TextSet asked_drawn_set(Invocation& call) {
    return call.has("in") ? asked_set(call, "in") : usually_drawn(offered_sets(call.workspace()));
}

void run_map(Invocation& call) {
    const auto projection = Projection(call.choice("with", {"pca", "mds"}, 0));
    const WordTableOptions options = asked_word_table(call);
    check_figure_output(call);
    const TextSet selection = asked_drawn_set(call);
    const StyleMap map = map_documents(call.workspace(), selection, projection, options, call.progress);
    call.out.json.member("words", map.table.words);
    call.out.json.member("samples", map.table.samples);
    output_figure(call, map_figure(map));
}

void run_tree(Invocation& call) {
    const auto rounds = int(call.integer("rounds", 10, 10'000, usual_bootstrap_rounds));
    const WordTableOptions options = asked_word_table(call);
    check_figure_output(call);
    const TextSet selection = asked_drawn_set(call);
    const StyleTree tree = cluster_documents(call.workspace(), selection, options, rounds, call.seed(), call.progress);
    call.out.json.member("words", tree.table.words);
    call.out.json.member("samples", tree.table.samples);
    call.out.json.member("joins", tree.joins);
    output_figure(call, tree_figure(tree));
}

void run_roll(Invocation& call) {
    const QString id = call.required("doc");
    const RollingOptions options{int(call.integer("window", least_rolling_window, most_rolling_window, 0)),
                                 int(call.integer("step", 1, most_rolling_window, 0))};
    check_figure_output(call);
    Rolling rolling = roll_document(call.workspace(), call.value("model"), id, options, call.progress);
    output_figure(call, rolling_figure(rolling));
    const CodePoints code_points(read_document(call.workspace(), id).text);
    for (RollingWindow& window : rolling.windows)
        window.span = code_points.from_units(window.span);
    call.out.json.member("candidates", rolling.candidates);
    call.out.json.member("windows", rolling.windows);
}

} // namespace

Commands explore_commands() {
    return {
        {"concordance", "CASE FORM...", Tr::tr("List the places where a word, phrase or pattern occurs."),
         with_table_options(with_search_options(
             {set_option("in", Tr::tr("Where to search; by default everywhere.")),
              {"counts", {}, Tr::tr("Give each source's counts and rates in place of the lines.")},
              {"sort", "KEYS",
               Tr::tr(
                   "Up to three of source (the default), hit, L1 to L5, R1 to R5, before and after, such as R1,L1.")},
              {"lines", "N", Tr::tr("The most lines to give; by default %1.").arg(ConcordanceLimits().lines)},
              {"context", "N", Tr::tr("Characters on each side; by default 40.")}})),
         run_concordance},
        {"keywords", "CASE", Tr::tr("Find the words that set some documents apart from others."),
         with_figure_options(
             {set_option("in", Tr::tr("The documents A.")),
              {"against", "SET...", Tr::tr("The documents B; by default the known texts that are not in A.")},
              {"by", "MEASURE", Tr::tr("Rank by log-likelihood (the default), log-ratio or zeta.")},
              {"length", "N", Tr::tr("Words and marks in a row, from 1 (the default) to 3.")},
              {"function-words", {}, Tr::tr("Weigh only function words and marks.")},
              {"least", "N", Tr::tr("How often an item must occur; by default %1.").arg(KeynessOptions().least_count)},
              {"segment", "N", Tr::tr("Words in a segment for Zeta; by default a tenth of the smaller set.")},
              {"top", "N", Tr::tr("How many items for each set; by default 25.")}}),
         run_keywords, true},
        {"profile", "CASE", Tr::tr("Show how one writer's style differs from the others'."),
         with_figure_options(
             {{"author", "NAME", Tr::tr("A candidate or a reference writer.")},
              {"measures", {}, Tr::tr("Give word length, sentence length and the like in place of habits.")},
              {"top", "N", Tr::tr("How many habits; by default 25.")}}),
         run_profile, true},
        {"map", "CASE", Tr::tr("Place the documents on a map of styles."),
         with_word_table_options({{"with", "pca|mds", Tr::tr("The projection; by default PCA.")}}), run_map, true},
        {"tree", "CASE", Tr::tr("Cluster the documents in a dendrogram, with bootstrap support."),
         with_word_table_options(
             {{"rounds", "N", Tr::tr("How many resamples; by default %1.").arg(usual_bootstrap_rounds)},
              seed_option()}),
         run_tree, true},
        {"roll", "CASE", Tr::tr("Rank the candidates along a long text, to look for a change of hand."),
         with_figure_options({{"doc", "ID", Tr::tr("A questioned or unassigned document.")},
                              model_option(),
                              {"window", "N", Tr::tr("Words in a window; by default up to a quarter of the text.")},
                              {"step", "N", Tr::tr("Words from one window to the next; by default a quarter of it.")}}),
         run_roll, true}};
}

} // namespace ductus
