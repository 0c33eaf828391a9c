#include "core/presentation/wording/model_accounts.h"
#include "core/report/sections/method/account.h"
#include "core/text/tokens.h"

namespace ductus {
namespace {

void compose_origin(Composer& out, const ModelOrigin& origin) {
    out.paragraph(Tr::tr("The model was loaded from a file. Its training and validation were done in another case, "
                         "and are given as that file states them."),
                  Composer::Kind::Caution);
    out.add(block::Facts{{{Tr::tr("Trained in the case"), origin.case_title},
                          {Tr::tr("Its reference"), origin.case_reference},
                          {Tr::tr("Its label there"), origin.label},
                          {Tr::tr("Texts learnt from"), count_cell(origin.texts).text},
                          {Tr::tr("File"), origin.file_name},
                          {Tr::tr("SHA-256 of the file"), origin.file_sha256},
                          {Tr::tr("Loaded"), utc_time_text(origin.loaded)}}});
}

void compose_model_facts(Composer& out, const Report& report, bool is_ensemble) {
    const ModelRecord& model = report.model;
    out.paragraph(
        Tr::tr("The program learns from the known writing which habits set each candidate apart. What it has learnt is "
               "called a model. The model scores a questioned document for each candidate, and that score is set "
               "beside the scores of texts whose authors are known. Nothing is learnt from a questioned document."));
    // The first sentence says what the method is. The rest helps to choose one, and is no fact of this case.
    const std::vector<Span> sentences = split_sentences(report.method.summary);
    out.add(block::Facts{{{Tr::tr("Method"), Tr::tr("%1 (%2)").arg(report.method.title, model.method)},
                          {Tr::tr("In brief"), report.method.summary.left(sentences.empty() ? 0 : sentences[0].end)},
                          {Tr::tr("Citation"), is_ensemble ? QString() : report.method.citation},
                          {Tr::tr("Model"), model.primary ? Tr::tr("%1, the case's primary model").arg(model.label)
                                                          : Tr::tr("%1, not the primary model").arg(model.label)},
                          {Tr::tr("Settings"), given_settings(model.settings, "=").join("; ")},
                          {Tr::tr("Seed"), QString::number(model.seed)},
                          {Tr::tr("Trained"), utc_time_text(model.trained)},
                          {Tr::tr("Trained with"), model.environment},
                          {Tr::tr("Reported with"), report.environment},
                          {Tr::tr("SHA-256 of inputs"), model.inputs_sha256}}});
    if (model.origin)
        compose_origin(out, *model.origin);
}

void describe_model_mask(MethodAccount& account, const QString& mask) {
    if (mask == "distortion") {
        account.say(Tr::tr("For this model, all but the commonest words were then replaced by one symbol."));
        account.credit({{Tr::tr("text distortion"), Publication::Stamatatos}}, {});
    } else if (mask == "posnoise") {
        account.say(Tr::tr("For this model, topic words were then replaced by symbols for their parts of speech. "
                           "Where no tagger suits the language, all but the commonest words are replaced instead."));
        account.credit({{Tr::tr("masking by part of speech"), Publication::Halvani}},
                       Tr::tr("the tagger, and the model-written list of phrases that are kept"));
    }
}

void describe_explanations(MethodAccount& account) {
    account.out.subsection(Tr::tr("Highlighted words"));
    account.say(Tr::tr("Two techniques, LIME and SHAP, show which words and marks moved a score. They describe the "
                       "model, and are no further evidence."));
    account.credit({{"LIME", Publication::Ribeiro}, {"SHAP", Publication::Lundberg}}, {});
}

} // namespace

void compose_method(Composer& out, const Report& report) {
    const bool is_ensemble = report.model.method == "ensemble";
    const bool has_timeline = !current_timelines(report.history).empty();
    const bool has_series = !current_links(report.history).empty();
    const bool has_scores = report.has_model() || has_timeline || has_series;
    if (!has_scores && report.contrasts.empty())
        return;

    out.section(Tr::tr("Method"));
    MethodAccount account(out);
    account.say(Tr::tr("This appendix is technical, so that another expert can rebuild the analysis. Its figures are "
                       "those that this version of the program, Ductus, uses. Notes say what rests on "
                       "published work and what is Ductus's own. The method as a whole has not been published or "
                       "peer-reviewed. Tie-breaks, limits on the number of trials and guards against degenerate data "
                       "are left to the program's source code."));
    if (report.has_model())
        compose_model_facts(out, report, is_ensemble);
    if (has_scores) {
        describe_text_preparation(account);
        describe_model_mask(account, report.model.settings.value("mask"));
    }
    if (is_ensemble || has_timeline || has_series)
        describe_ensemble(account);
    if (is_ensemble && !report.model.settings.value("encoder").isEmpty())
        describe_encoder_view(account);
    if (report.has_model() || has_timeline)
        describe_trials(account);
    if (report.model.earlier_rules)
        out.paragraph(Tr::tr("This model was trained under an earlier version's rules for conclusions. It gives no "
                             "name and no ratio, so those rules are not set out here."),
                      Composer::Kind::Caution);
    else if (report.has_model())
        describe_conclusions(account, is_ensemble);
    if (report.has_model())
        describe_explanations(account);
    if (has_timeline)
        describe_timeline(account);
    if (has_series)
        describe_series(account);
    if (!report.contrasts.empty())
        describe_contrast(account);
    account.list_references();
}

} // namespace ductus
