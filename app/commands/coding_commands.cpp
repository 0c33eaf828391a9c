#include "app/code_points.h"
#include "app/commands/search_options.h"
#include "app/commands/shared_output.h"
#include "app/figure_output.h"
#include "core/explore/habit_search.h"
#include "core/presentation/tables/coding_tables.h"
#include "core/workflow/case/contents.h"
#include "core/workflow/explore/coding.h"
#include "core/workflow/explore/exploring.h"

namespace ductus {
namespace {

struct AskedPlaces {
    std::vector<CodedPlace> places;
    Search search;
};

/// A span, or the hits of a search in the document. They are numbered as its concordance lists them, the struck too.
AskedPlaces asked_places(Invocation& call) {
    const QString id = call.required("doc");
    if (!call.has("find")) {
        if (call.has("hit"))
            throw UsageError(Tr::tr("--hit needs --find."));
        return {{{id, stated_span(call)}}};
    }
    if (call.has("start") || call.has("end"))
        throw UsageError(Tr::tr("Give --find, or --start and --end, not both."));
    AskedPlaces asked{.search = asked_habit(call, "find")};
    const ConcordanceLimits all{.lines = std::numeric_limits<int>::max(), .context = 0};
    const TextSet document{selection_term(SelectBy::Document, id)};
    for (const ConcordanceLine& line :
         search_documents(call.workspace(), asked.search, document, call.progress, all).lines_with_struck())
        asked.places.push_back({id, line.span, line.form});
    if (asked.places.empty())
        throw Error(Tr::tr("The document \"%1\" has no \"%2\".").arg(id, search_label(asked.search)));
    if (call.has("hit"))
        asked.places = {asked.places[call.integer("hit", 1, std::ssize(asked.places)) - 1]};
    return asked;
}

void say_places(Invocation& call, const AskedPlaces& asked) {
    call.out.json.member("places", asked.places.size());
    call.out.line(Tr::tr("Done. Places: %L1.").arg(asked.places.size()));
}

void run_tag(Invocation& call) {
    const QString category = call.has("remove") ? call.value("category") : call.required("category");
    const AskedPlaces asked = asked_places(call);
    call.has("remove") ? untag_places(call.workspace(), asked.places, category)
                       : tag_places(call.workspace(), asked.places, category, call.value("note"));
    say_places(call, asked);
}

void run_strike(Invocation& call) {
    const AskedPlaces asked = asked_places(call);
    call.has("remove") ? unstrike_places(call.workspace(), asked.places, asked.search)
                       : strike_places(call.workspace(), asked.places, asked.search, call.value("reason"));
    say_places(call, asked);
}

void write_coded_spans(Invocation& call, const Coding& coding) {
    std::map<QString, CodePoints> code_points;
    for (const CodedSpan& span : coding.spans)
        if (const QString& id = span.line.document; !code_points.contains(id))
            code_points.emplace(id, read_document(call.workspace(), id).text);
    JsonWriter& json = call.out.json;
    json.objects("codes", coding.spans, [&](const CodedSpan& coded) {
        const Span span = code_points.at(coded.line.document).from_units(coded.line.span);
        json.member("document", coded.line.document);
        json.member("start", span.start);
        json.member("end", span.end);
        json.member("text", coded.line.match);
        json.member("category", unless_empty(coded.category));
        json.member("struck", coded.line.struck);
        json.member("note", unless_empty(coded.line.note));
    });
}

void run_codes(Invocation& call) {
    const int shown = call.choice("table", {"categories", "tags", "strikes"}, 0);
    check_table_output(call);
    const Coding coding = case_coding(call.workspace(), call.progress);
    const CaptionedTable table = shown == 0 ? category_table(coding) : coded_span_table(coding, shown == 2);
    output_table(call, table.table, table.caption);
    if (call.wants_json())
        write_coded_spans(call, coding);
}

std::vector<Option> with_place_options(std::vector<Option> own) {
    own.insert(own.begin(), {{"doc", "ID", Tr::tr("The document.")},
                             {"start", "N", Tr::tr("Where the span starts, in code points from 0.")},
                             {"end", "N", Tr::tr("Where it ends.")},
                             {"find", "TEXT...", Tr::tr("In place of a span: each hit of this habit in the document.")},
                             {"hit", "N", Tr::tr("Only the Nth of those hits, counting the struck ones too.")}});
    return with_search_options(std::move(own));
}

} // namespace

Commands coding_commands() {
    return {{"tag", "CASE", Tr::tr("Tag a span with a category of your own."),
             with_place_options({{"category", "NAME", Tr::tr("The category.")},
                                 {"note", "TEXT", Tr::tr("A remark for the report.")},
                                 {"remove", {}, Tr::tr("Remove the tags there.")}}),
             run_tag},
            {"strike", "CASE", Tr::tr("Strike a false hit, so that no count includes it."),
             with_place_options({{"reason", "TEXT", Tr::tr("Why it is false, for the report.")},
                                 {"remove", {}, Tr::tr("Take the strike back.")}}),
             run_strike},
            {"codes", "CASE", Tr::tr("List what was tagged and struck by hand."),
             with_table_options({{"table", "NAME", Tr::tr("One of categories (the default), tags and strikes.")}}),
             run_codes}};
}

} // namespace ductus
