#pragma once

#include "core/ingest/documents/html_text.h"

#include <QXmlStreamEntityResolver>

namespace ductus {

/// Feeds and older TEI files use HTML's entities without declaring them. An unknown one stays as it is written.
class HtmlEntities : public QXmlStreamEntityResolver {
public:
    QString resolveUndeclaredEntity(const QString& name) override {
        return html_text(QString("&%1;").arg(name)).text.toHtmlEscaped();
    }
};

} // namespace ductus
