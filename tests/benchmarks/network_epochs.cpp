// usage: network_epochs TEXTS.jsonl METHOD [KEY=VALUE]...
// Trains one network, with no validation around it, and prints each epoch's time and figures as a line of JSON.

#include "core/evaluation/known_writing.h"
#include "core/methods/registry.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <ctime>

using namespace ductus;

namespace {

void train_and_print(const QStringList& arguments) {
    QFile file(arguments.value(1));
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    std::vector<Document> documents;
    while (!file.atEnd()) {
        const QJsonDocument line = QJsonDocument::fromJson(file.readLine());
        documents.push_back({.role = Role::Known,
                             .author = line["author"].toString(),
                             .group = line["group"].toString(),
                             .text = line["text"].toString()});
    }
    Settings given;
    for (const QString& setting : arguments.mid(3))
        given[setting.section(u'=', 0, 0)] = setting.section(u'=', 1);
    const Method& method = find_method(arguments.value(2));
    TrainingSet set = gather_known_writing(documents, Layout::Ignored, {}).set;
    set.settings = resolve_settings(method.info().settings, given);

    QElapsedTimer wall;
    wall.start();
    std::clock_t processor = std::clock();
    set.watch.on_epochs = [&](const std::vector<Epoch>& epochs) {
        const std::clock_t before = std::exchange(processor, std::clock());
        const Epoch& last = epochs.back();
        std::printf(R"({"seconds": %.3f, "processor_seconds": %.3f, "loss": %.3f, "accuracy": %.3f, )"
                    R"("held_out_loss": %.3f, "held_out_accuracy": %.3f})"
                    "\n",
                    double(wall.restart()) / 1000, double(processor - before) / CLOCKS_PER_SEC, last.loss,
                    last.accuracy, last.held_out_loss, last.held_out_accuracy);
        std::fflush(stdout);
    };
    method.train(set, {});
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const Outcome outcome = attempt([] { train_and_print(QCoreApplication::arguments()); });
    std::fputs(qPrintable(outcome.message), stderr);
    return outcome.status == Outcome::Status::Done ? 0 : 1;
}
