#include "core/ingest/scans/tesseract.h"

#include <QProcess>

namespace ductus {
namespace {

QString tesseract_output(const QStringList& arguments, const QByteArray& input, const Progress& progress) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Several run side by side, and their own threads would only wait for each other.
    environment.insert("OMP_THREAD_LIMIT", "1");
    process.setProcessEnvironment(environment);
    process.start("tesseract", arguments);
    if (!process.waitForStarted(-1))
        throw Error(Tr::tr("Recognising text needs the program Tesseract, which cannot be started. Install the "
                           "packages tesseract-ocr, tesseract-ocr-deu and tesseract-ocr-fas."));
    process.write(input);
    process.closeWriteChannel();
    try {
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(50))
            progress.check();
    } catch (const Cancelled&) {
        process.kill();
        process.waitForFinished();
        throw;
    }
    // Ctrl-C reaches Tesseract too.
    progress.check();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        throw Error(Tr::tr("Tesseract failed: %1").arg(QString::fromUtf8(process.readAllStandardError()).simplified()));
    return QString::fromUtf8(process.readAllStandardOutput());
}

} // namespace

QString require_tesseract(const QStringList& languages, const Progress& progress) {
    const QStringList installed = tesseract_output({"--list-langs"}, {}, progress).split(u'\n');
    for (const QString& language : languages)
        if (!installed.contains(language))
            throw Error(Tr::tr("Tesseract lacks the language \"%1\". Install the package tesseract-ocr-%1, or choose "
                               "another language.")
                            .arg(language));
    return tesseract_output({"--version"}, {}, progress).section(u'\n', 0, 0);
}

std::vector<RecognisedWord> run_tesseract(const QByteArray& picture, const QString& language,
                                          const Progress& progress) {
    // Mode 1 finds the columns, and turns a page that lies on its side.
    return recognised_words(tesseract_output(
        {"stdin", "stdout", "-l", language, "--psm", "1", "-c", "tessedit_create_tsv=1"}, picture, progress));
}

std::vector<RecognisedWord> recognised_words(const QString& table) {
    enum Column { Level, Block = 2, Paragraph, Line, Confidence = 10, Text };
    std::vector<RecognisedWord> words;
    QList<QStringView> before;
    for (const QStringView row : QStringView(table).split(u'\n')) {
        const QList<QStringView> cells = row.split(u'\t');
        if (cells.size() <= Text || cells[Level] != u"5")
            continue;
        // The direction marks are Tesseract's own.
        const QString text = cells[Text].toString().remove(u'\u200E').remove(u'\u200F').trimmed();
        if (text.isEmpty())
            continue;
        const auto shares = [&](Column column) { return !before.isEmpty() && cells[column] == before[column]; };
        const char* gap = !shares(Block) || !shares(Paragraph) ? "\n\n" : !shares(Line) ? "\n" : " ";
        words.push_back({text, cells[Confidence].toDouble(), gap});
        before = cells;
    }
    return words;
}

} // namespace ductus
