#pragma once

#include "core/base/save_file.h"
#include "core/workflow/findings/conclusions.h"
#include "core/workflow/import/importing.h"
#include "core/workflow/models/training.h"
#include "tests/support/synthetic_writers.h"
#include "tests/support/test.h"
#include "tests/ui/rest.h"
#include "ui/jobs/open_case.h"

#include <QtWidgets>

namespace ductus::testing::findings {

inline const QString hostile_writer = "<b>Ann</b> & =1+1 '; -- ../x";
inline const QString long_writer = QString("Montgomery").repeated(8);
inline const QString persian_writer = "مریم حسینی";
inline const QString hostile_opening = "👩‍👩‍👧 <i>x</i> &amp; zebra\r\n";

/// A case of synthetic writers with awkward names, open for pages to show.
struct FindingsCase {
    /// "by-ann" and "by-maryam" are theirs, and "short" is too short to judge.
    explicit FindingsCase(int candidates = 4, int reference_writers = 3) {
        const QStringList names{hostile_writer, long_writer, persian_writer, "Plain"};
        SyntheticWriters writers;
        QByteArray lines;
        const auto add = [&](const QJsonObject& fields) {
            lines += QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n';
        };
        for (int writer = 0; writer < candidates + reference_writers; ++writer)
            for (int i = 0; i < (writer < candidates ? 14 : 3); ++i)
                add({{"role", writer < candidates ? "known" : "reference"},
                     {"author", writer < candidates ? names[writer] : writers.name(writer)},
                     {"text", writers.text(writer, 320)}});
        add({{"id", "by-ann"}, {"role", "questioned"}, {"text", hostile_opening + writers.text(0, 390)}});
        add({{"id", "by-maryam"}, {"role", "questioned"}, {"text", writers.text(2, 320)}});
        add({{"id", "short"}, {"role", "questioned"}, {"text", "?!"}});
        save_file(folder.filePath("texts.jsonl"), lines, false);
        import_sources(*workspace, {folder.filePath("texts.jsonl")}, {}, {});
    }

    void train(const QString& label = {}) { train_model(*workspace, {.label = label}, {}); }

    void settle() const {
        wait_for_rest([this] { return jobs.running().isEmpty(); });
    }

    void show(QWidget& page) const {
        page.resize(1220, 690);
        page.show();
        settle();
    }

    QTemporaryDir folder;
    std::shared_ptr<Workspace> workspace = Workspace::create(folder.filePath("case.ductus"));
    JobRunner jobs;
    OpenCase open{workspace, jobs};
};

/// The visible one, where the findings and the scratch copy each have a part of that name.
template <class Widget>
Widget& part_of(QWidget& page, const char* name) {
    const QList<QWidget*> parts = page.findChildren<QWidget*>(name);
    const auto visible = std::ranges::find_if(parts, &QWidget::isVisible);
    return dynamic_cast<Widget&>(*(visible == parts.end() ? parts.at(0) : *visible));
}

inline QString label_text(QWidget& page, const char* name) {
    const QLabel& label = part_of<QLabel>(page, name);
    return label.isVisible() && label.textFormat() == Qt::PlainText ? label.text() : QString();
}

inline QString visible_text(QWidget& page) {
    QStringList texts;
    for (const QLabel* label : page.findChildren<QLabel*>())
        if (label->isVisible())
            texts.append(label->text());
    return texts.join('\n');
}

} // namespace ductus::testing::findings
