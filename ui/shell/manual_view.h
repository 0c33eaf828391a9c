#pragma once

#include <QTextBrowser>

namespace ductus {

/// One page of the manual that is built into the program. It reads nothing else, and follows no link out of it.
class ManualView : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualView(QWidget* parent = nullptr);

    /// The file names of the pages, those for newcomers first.
    static QStringList pages();
    static QString markdown_of(const QString& page);

    /// `topic` is a page's file name, and perhaps "#" and a heading as Markdown links write it. False if there is none.
    bool show_topic(const QString& topic);
    const QString& page() const { return page_; }

    QVariant loadResource(int type, const QUrl& name) override;

signals:
    void link_chosen(const QString& topic);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void restyle();
    void fit_pictures();

    QString page_;
};

} // namespace ductus
