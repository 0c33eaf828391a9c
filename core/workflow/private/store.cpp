#include "core/workflow/private/store.h"

#include "core/base/parallel.h"
#include "core/base/sha256.h"
#include "core/casefile/audit.h"
#include "core/casefile/case_busy.h"
#include "core/casefile/migrations.h"
#include "core/methods/encoder/encoder_source.h"
#include "core/statistics/blas_kernel.h"
#include "core/text/tokens.h"
#include "core/text/unicode_version.h"
#include "core/workflow/private/codes.h"

#include <QFile>
#include <QRegularExpression>
#include <QSysInfo>

#include <thread>

namespace ductus {
namespace {

constexpr std::size_t most_loaded_models = 3;

QString processor_name() {
    QFile info("/proc/cpuinfo");
    if (info.open(QFile::ReadOnly))
        for (QByteArray line; !(line = info.readLine()).isEmpty();)
            if (line.startsWith("model name"))
                return QString::fromUtf8(line).section(u':', 1).trimmed();
    return QSysInfo::currentCpuArchitecture();
}

void require_sound_records(Workspace::Store& store) {
    Transaction transaction(*store.file);
    const std::int64_t version = transaction.data_version();
    if (store.audited_version == version || store.is_rewound)
        return;
    require_case_schema(transaction.database());
    if (const QStringList mismatches = audit_records(transaction); !mismatches.isEmpty())
        throw Error(
            Tr::tr("The case \"%1\" is damaged or has been altered, so Ductus does not use it. %2 Check the case "
                   "to see all that differs, and go back to an earlier copy.")
                .arg(store.file->path(), mismatches.front()));
    store.audited_version = version;
}

} // namespace

Transaction begin_reading(const Workspace& workspace) {
    require_sound_records(workspace.store());
    return Transaction(*workspace.store().file);
}

Transaction begin_writing(Workspace& workspace) {
    require_sound_records(workspace.store());
    return Transaction(*workspace.store().file, Transaction::Mode::Write);
}

void write_when_free(Workspace& workspace, const Progress& progress, const std::function<void(Transaction&)>& write) {
    for (;;) {
        try {
            Transaction transaction = begin_writing(workspace);
            write(transaction);
            return;
        } catch (const CaseBusy&) {
            progress.part(0, 1, Tr::tr("Waiting for another program"));
            // This program's other jobs get their turn at the case.
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }
}

void log_action(Workspace& workspace, const LoggedAction& action, const QJsonObject& details) {
    Transaction transaction = begin_writing(workspace);
    if (!transaction.leave_out_if_read_only())
        transaction.commit(action, details);
}

void logging_failure(Workspace& workspace, LogAction action, QJsonObject details, const std::function<void()>& work) {
    try {
        work();
    } catch (...) {
        const Outcome outcome = attempt([] { throw; });
        const bool cancelled = outcome.status == Outcome::Status::Cancelled;
        details["message"] = outcome.message;
        // If even this cannot be written, the run's own failure is the one to report; its start is in the log.
        attempt([&] { log_action(workspace, {action, cancelled ? LogStage::Cancelled : LogStage::Failed}, details); });
        throw;
    }
}

QString run_environment() {
    return QString("Ductus " DUCTUS_VERSION "; compiler " __VERSION__ "; %1; %2; BLAS: %3; ICU: %4; threads: %5")
        .arg(QSysInfo::buildCpuArchitecture(), processor_name(), blas_kernel(), icu_version(),
             QString::number(thread_count()));
}

QString training_environment(const Settings& settings) {
    if (encoder_folder(settings).isEmpty())
        return run_environment();
    return run_environment() + "; encoder: " + rounded_arithmetic(settings.value("device", "cpu"));
}

QString scoring_environment(const ModelRecord& model) {
    // Those of earlier rules are not rounded, and a stored model always works on the processor.
    return training_environment({{"encoder", model.earlier_rules ? QString() : encoder_folder(model.settings)}});
}

QString encoder_arithmetic_in(const QString& environment) {
    static const QRegularExpression decisive("^(Ductus|compiler|BLAS:|encoder:) ");
    return environment.contains("; encoder: ") ? environment.split("; ").filter(decisive).join("; ") : QString();
}

QString encoder_folder(const Settings& settings) {
    return settings["parts"] == u"features" ? QString() : settings["encoder"];
}

StoredDocument require_document(Transaction& transaction, const QString& id) {
    std::optional<StoredDocument> document = find_document(transaction, id);
    if (!document)
        throw Error(Tr::tr("The case has no document \"%1\".").arg(id));
    return std::move(*document);
}

std::vector<StoredDocument> require_present_documents(Transaction& transaction, QStringList ids) {
    ids.removeDuplicates();
    std::vector<StoredDocument> documents;
    for (const QString& id : ids)
        if (documents.emplace_back(require_document(transaction, id)).withdrawn)
            throw Error(Tr::tr("The document \"%1\" has been withdrawn.").arg(id));
    return documents;
}

std::vector<Document> load_documents(Transaction& transaction, std::vector<StoredDocument> documents,
                                     const Progress& progress) {
    std::vector<Document> loaded;
    loaded.reserve(documents.size());
    const StoredCodes codes(transaction);
    for (StoredDocument& document : documents) {
        progress.check();
        load_text(transaction, document);
        document.codes = codes.of(document);
        loaded.push_back(std::move(static_cast<Document&>(document)));
    }
    return loaded;
}

std::vector<Document> load_documents(Transaction& transaction, DocumentSet set, const Progress& progress) {
    return load_documents(transaction, stored_documents(transaction, set), progress);
}

StoredDocument load_present_document(Transaction& transaction, const QString& id) {
    StoredDocument document = require_present_documents(transaction, {id}).front();
    load_text(transaction, document);
    document.codes = StoredCodes(transaction).of(document);
    return document;
}

QByteArray measure_text(StoredDocument& document) {
    QByteArray utf8 = document.text.toUtf8();
    document.text_sha256 = sha256(utf8);
    document.words = count_words(analysed_text(document));
    return utf8;
}

bool settle_author(Document& document) {
    if (document.author.isEmpty() && is_undisputed(document.role))
        document.author = document.sender;
    return document.role != Role::Known || !document.author.isEmpty();
}

QString FreeIds::like(Transaction& transaction, const QString& wanted) {
    QString id = wanted;
    while (find_document(transaction, id))
        id = wanted + u'-' + QString::number(++last_suffix_[wanted] + 1);
    return id;
}

StoredModel require_model(Transaction& transaction, const QString& label) {
    QStringList labels;
    for (const StoredModel& model : stored_models(transaction)) {
        if (label.isEmpty() ? model.primary : model.label == label)
            return model;
        labels << model.label;
    }
    if (labels.isEmpty())
        throw Error(Tr::tr("The case \"%1\" has no model yet. Train one first.").arg(transaction.database().path()));
    if (label.isEmpty())
        throw Error(
            Tr::tr("The case's primary model is set aside. Bring it back, make another primary, or train one."));
    throw Error(Tr::tr("The case has no model \"%1\". Its models are: %2.").arg(label, labels.join(", ")));
}

CaseModel load_model(const Workspace& workspace, Transaction& transaction, const StoredModel& model,
                     const Progress& progress) {
    auto& loaded = workspace.store().loaded_models;
    const auto found = std::ranges::find(loaded, model.weights_sha256, &std::pair<QString, CaseModel>::first);
    if (found != loaded.end())
        std::rotate(found, found + 1, loaded.end());
    else
        loaded.emplace_back(model.weights_sha256, CaseModel::load(load_weights(transaction, model, progress)));
    if (loaded.size() > most_loaded_models)
        loaded.erase(loaded.begin());
    return loaded.back().second;
}

} // namespace ductus
