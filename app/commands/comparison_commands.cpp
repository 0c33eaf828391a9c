#include "app/commands/kept_for_report.h"
#include "app/commands/search_options.h"
#include "app/commands/shared_output.h"
#include "app/figure_output.h"
#include "core/presentation/tables/cells.h"
#include "core/workflow/explore/comparisons.h"
#include "core/workflow/explore/explore_json.h"
#include "core/workflow/explore/found_variants.h"

namespace ductus {
namespace {

ComparisonRequest asked_comparison(const Invocation& call) {
    return {asked_set(call, "questioned", whole_role(Role::Questioned)),
            asked_set(call, "known", whole_role(Role::Known))};
}

void run_describe(Invocation& call) {
    ComparisonRequest request = asked_comparison(call);
    const QStringList names{"shared", "unshared", "variants"};
    if (call.has("output") && !call.has("table"))
        throw UsageError(Tr::tr("A file holds one table. Choose it with --table."));
    require_save_for_remark(call);
    const int only = call.choice("table", names, -1);
    check_table_output(call);
    const DescriptiveComparison description =
        describe_documents(call.workspace(), request, call.progress.part(0, call.has("save") ? 0.5 : 1));
    const std::array tables{habit_table(description, true).table, habit_table(description, false).table,
                            variant_table(description)};
    const QStringList sentences{comparison_material(description), comparison_disclaimer()};
    call.out.json.member("title", comparison_title(request));
    call.out.json.member("sentences", sentences);
    call.out.line(comparison_title(request));
    call.out.lines(sentences.join(u'\n'));
    if (only >= 0) {
        call.out.line();
        output_table(call, tables[only].table);
    } else {
        for (int table = 0; table < names.size(); ++table) {
            call.out.json.key(qPrintable(names[table])).object([&] {
                write_table(call.out.json, tables[table].table);
            });
            call.out.captioned(tables[table]);
        }
    }
    if (call.has("save")) {
        take_stated_words(call, "remark", request, &ComparisonRequest::remark, list_comparisons(call.workspace()));
        save_comparison(call.workspace(), request, call.progress.part(0.5, 1));
        call.out.line();
        call.out.line(Tr::tr("This comparison will be in the report."));
    }
}

void run_comparisons(Invocation& call) {
    run_kept<ComparisonRequest>(call,
                                {"comparisons", Tr::tr("Comparison"), Tr::tr("The report has no comparison number %1."),
                                 list_comparisons, remove_comparison, comparison_title});
}

void run_found_variants(Invocation& call) {
    const int kind = call.choice("kind", variant_kind_keys(), -1);
    const auto top = std::size_t(call.integer("top", 1, 100'000, 25));
    check_table_output(call);
    VariantSurvey survey = find_variant_sets(call.workspace(), asked_set(call, "in"), call.progress);
    if (call.has("adopt")) {
        adopt_variant_sets(call.workspace(), survey, call.values("adopt"));
        return;
    }
    std::erase_if(survey.sets,
                  [&](const FoundVariants& found) { return kind >= 0 && found.kind != VariantKind(kind); });
    const std::size_t all = survey.sets.size();
    survey.sets.resize(std::min(all, top));
    call.out.json.member("writers", survey.sides);
    call.out.json.member("total", all);
    call.out.json.objects("found", survey.sets, [&](const FoundVariants& found) {
        call.out.json.members(found.set);
        call.out.json.member("kind", variant_kind_keys()[int(found.kind)]);
        call.out.json.member("counts", found.counts);
        call.out.json.member("doubtful", found.doubtful);
    });
    const CaptionedTable table = found_variants_table(survey).table;
    output_table(call, table.table, table.caption);
    if (all > top)
        call.out.line(Tr::tr("These are the first %L1 of %L2 sets. Ask for more with --top.").arg(top).arg(all));
}

void run_variants(Invocation& call) {
    const Search search = asked_search(call);
    const auto has_any = [&](const QStringList& options) {
        return std::ranges::any_of(options, [&](const QString& option) { return call.has(option); });
    };
    if (has_any({"find", "adopt"})) {
        if (!search.forms.isEmpty() || has_any({"name", "replace", "remove"}))
            throw UsageError(Tr::tr("Either find and adopt sets, or add and remove your own."));
        run_found_variants(call);
        if (!call.has("adopt"))
            return;
    } else if (has_any({"in", "kind", "top", "output"})) {
        throw UsageError(Tr::tr("The options --in, --kind, --top and -o need --find."));
    }
    if (call.has("remove") && !search.forms.isEmpty())
        throw UsageError(Tr::tr("Give either forms to add, or --remove."));
    if (call.has("remove")) {
        remove_variant_set(call.workspace(), call.required("remove"));
    } else if (!search.forms.isEmpty() || call.has("name")) {
        const QString name = call.stated("name").value_or(usual_variant_name(search.forms));
        save_variant_set(call.workspace(), {name, search}, call.has("replace") ? name : QString());
    }
    const std::vector<VariantSet> sets = list_variant_sets(call.workspace());
    call.out.json.member("variant_sets", sets);
    DataTable table{{Tr::tr("Variant set"), Tr::tr("Read as"), Tr::tr("Matches case"), Tr::tr("Forms")}};
    for (const VariantSet& set : sets)
        table.rows.push_back({set.name, json_keys(set.search.kind)[int(set.search.kind)],
                              yes_no_cell(set.search.match_case), set.form_labels().join("  ")});
    call.out.table(std::move(table));
}

} // namespace

Commands comparison_commands() {
    return {{"describe", "CASE", Tr::tr("Compare questioned and known writing by counts alone, with no model."),
             with_table_options({set_option("questioned", Tr::tr("By default every questioned text.")),
                                 {"known", "SET...", Tr::tr("By default every known text.")},
                                 {"table", "NAME", Tr::tr("Only one table: shared, unshared or variants.")},
                                 {"save", {}, Tr::tr("Put this comparison into the report.")},
                                 {"remark", "TEXT", Tr::tr("Your own words, to be printed with it.")}}),
             run_describe},
            {"comparisons",
             "CASE",
             Tr::tr("List the descriptive comparisons that go into the report."),
             {{"remove", "NUMBER", Tr::tr("Take this one out.")}},
             run_comparisons},
            {"variants", "CASE [FORM...]", Tr::tr("List or find variant sets, or add one such as: u you."),
             with_table_options(with_search_options(
                 {{"find", {}, Tr::tr("Propose sets, with each writer's choices.")},
                  set_option("in", Tr::tr("Where to find them; by default the questioned and known texts.")),
                  {"kind", "KIND", Tr::tr("Only one kind: %1.").arg(variant_kind_keys().join(", "))},
                  {"top", "N", Tr::tr("How many sets; by default 25.")},
                  {"adopt", "NAME...", Tr::tr("Make this found set one of the case's.")},
                  {"name", "NAME", Tr::tr("The new set's name; by default its forms.")},
                  {"replace", {}, Tr::tr("Replace a set of that name.")},
                  {"remove", "NAME", Tr::tr("Remove this set.")}})),
             run_variants}};
}

} // namespace ductus
